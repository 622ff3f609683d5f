package main

import (
	"errors"
	"strconv"

	dt "boardsight/internal/testkit/discordtest"
)

const clubCount, membersPerClub, racingClubs = 200, 25, 20

// A club has a challenge whose answer is 26, a homework, and perhaps a race.
type club struct {
	guild                     string
	challenge, homework, race *dt.Message
}

func (c club) coach() dt.Member {
	return dt.Member{ID: c.guild + "99", Guild: c.guild, Channel: c.guild, Manager: true}
}

func answered(x *dt.Exchange, err error) (*dt.Message, error) {
	if err != nil {
		return nil, err
	}
	answer, err := x.Wait()
	return answer.Message, err
}

func (r *run) foundClubs() (clubs []club, err error) {
	for n := range clubCount {
		c := club{guild: strconv.Itoa(1000 + n)}
		var failed [3]error
		c.challenge, failed[0] = answered(r.discord.Command(c.coach(), "challenge", dt.With("question", "queen d4 obstacles:d8")))
		c.homework, failed[1] = answered(r.discord.Command(c.coach(), "club homework", dt.With("task", "tactics 2, checks 2, route 2, pins 2")))
		if n < racingClubs {
			c.race, failed[2] = r.startRace(c)
		}
		if err := errors.Join(failed[:]...); err != nil {
			return nil, err
		}
		clubs = append(clubs, c)
	}
	return clubs, nil
}

func (r *run) startRace(c club) (*dt.Message, error) {
	post, err := answered(r.discord.Command(c.coach(), "club race", dt.With("kind", "checks"), dt.With("minutes", 10)))
	if err != nil {
		return nil, err
	}
	return answered(r.discord.Tap(c.coach(), post, "Start the race"))
}
