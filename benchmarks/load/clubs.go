package main

import (
	"errors"
	"fmt"
	"strconv"
	"time"

	dt "boardsight/internal/testkit/discordtest"
)

const membersPerClub, racingClubs = 25, 20

// raceMinutes is the longest that a race can be. A long run outlasts it.
const raceMinutes = 10

// A club has a challenge whose answer is 26, a homework, and perhaps a race.
type club struct {
	guild                     string
	challenge, homework, race *dt.Message
	// raceUntil is the last moment at which a visit to the race is sure to find it open.
	raceUntil time.Time
}

func (c club) coach() dt.Member {
	return dt.Member{ID: c.guild + "99", Guild: c.guild, Channel: c.guild, Manager: true}
}

func answered(x *dt.Exchange, err error) (*dt.Message, error) {
	if err != nil {
		return nil, err
	}
	answer, err := x.Wait()
	if err == nil && isRefusal(answer.Message) {
		err = fmt.Errorf("a refusal: %q", answer.Text())
	}
	return answer.Message, err
}

func (r *run) foundClubs() (clubs []club, err error) {
	for n := range r.clubs {
		c := club{guild: strconv.Itoa(1000 + n)}
		var failed [3]error
		c.challenge, failed[0] = answered(r.discord.Command(c.coach(), "challenge", dt.With("question", "queen d4 obstacles:d8")))
		c.homework, failed[1] = answered(r.discord.Command(c.coach(), "club homework", dt.With("task", "tactics 2, checks 2, route 2, pins 2")))
		if n < racingClubs {
			c.raceUntil = time.Now().Add((raceMinutes - 1) * time.Minute)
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
	post, err := answered(r.discord.Command(c.coach(), "club race", dt.With("kind", "checks"), dt.With("minutes", raceMinutes)))
	if err != nil {
		return nil, err
	}
	return answered(r.discord.Tap(c.coach(), post, "Start the race"))
}
