package main

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"strconv"
	"strings"

	dt "boardsight/internal/discordtest"
	"boardsight/internal/progress"
	"boardsight/internal/store"
)

const clubCount, membersPerClub = 200, 25

// A club has one challenge, whose answer is 26.
type club struct {
	guild     string
	challenge *dt.Message
}

func (r *run) foundClubs() (clubs []club, err error) {
	for n := range clubCount {
		guild := strconv.Itoa(1000 + n)
		x, err := r.discord.Command(dt.Member{ID: guild + "99", Guild: guild, Channel: guild}, "challenge", dt.With("question", "queen d4 obstacles:d8"))
		if err != nil {
			return nil, err
		}
		posted, err := x.Wait()
		if err != nil {
			return nil, err
		}
		clubs = append(clubs, club{guild, posted.Message})
	}
	return clubs, nil
}

// A visit is one member doing one thing, which may take several interactions.
type visit struct {
	*run
	rng    *rand.Rand
	club   club
	member dt.Member
}

func (r *run) play(seed int, clubs []club, total int) {
	rng := rand.New(rand.NewPCG(uint64(seed), 2))
	for r.progress.Load() < int64(total) {
		c := clubs[rng.IntN(len(clubs))]
		v := visit{r, rng, c, dt.Member{ID: fmt.Sprintf("%s%02d", c.guild, rng.IntN(membersPerClub)), Guild: c.guild, Channel: c.guild}}
		switch roll := rng.IntN(100); {
		case roll < 25:
			v.command("queen", dt.With("square", v.square()+" obstacles:"+v.square()+","+v.square()))
		case roll < 50:
			v.exploreRoute()
		case roll < 55:
			v.command("knight", dt.With("from", fmt.Sprintf("(0,0) (%d,%d) board:infinite obstacles:(2,1)", rng.IntN(60), rng.IntN(60))))
		case roll < 60:
			v.command("knight", dt.With("from", "f3 "+v.square()), dt.With("fen", "r1b1k2r/pp3ppp/2n5/3q4/3P4/5N2/PP3PPP/R2QKB1R"))
		case roll < 61:
			v.command("knight", dt.With("from", v.square()+" "+v.square()), dt.With("animate", true))
		case roll < 76:
			v.timed(func() (*dt.Exchange, error) {
				return r.discord.Type(v.member, "queen", dt.With("square", v.square()+" o"))
			})
		case roll < 88:
			v.drill()
		case roll < 94:
			v.solveChallenge()
		default:
			v.command([]string{"leaderboard", "stats", "daily"}[roll%3])
		}
	}
}

func (v visit) square() string { return fmt.Sprintf("%c%d", 'a'+v.rng.IntN(8), 1+v.rng.IntN(8)) }

func (v visit) command(name string, options ...dt.Option) (dt.Answer, bool) {
	return v.timed(func() (*dt.Exchange, error) { return v.discord.Command(v.member, name, options...) })
}

func (v visit) tap(on *dt.Message, label string) (dt.Answer, bool) {
	return v.timed(func() (*dt.Exchange, error) { return v.discord.Tap(v.member, on, label) })
}

func (v visit) exploreRoute() {
	if route, ok := v.command("knight", dt.With("from", v.square()+" "+v.square())); ok && len(route.Buttons) > 0 && v.rng.IntN(2) == 0 {
		v.tap(route.Message, []string{"Flip", "Distance map"}[v.rng.IntN(2)])
	}
}

func (v visit) drill() {
	if puzzle, ok := v.command("drill", dt.With("kind", "distance"), dt.With("level", 1+v.rng.IntN(5))); ok && len(puzzle.Buttons) > 0 {
		v.tap(puzzle.Message, strconv.Itoa(2+v.rng.IntN(4)))
	}
}

func (v visit) solveChallenge() {
	opened, ok := v.tap(v.club.challenge, "Answer")
	if !ok || opened.Form == nil {
		return
	}
	verdict, ok := v.timed(func() (*dt.Exchange, error) {
		x, err := v.discord.Submit(v.member, opened.Form, "26")
		return x, v.sometimesRepeat(x, err)
	})
	if ok && strings.Contains(verdict.Text(), "Correct!") {
		v.mu.Lock()
		defer v.mu.Unlock()
		v.earned[[2]string{v.member.Guild, v.member.ID}] = 2
	}
}

// audit compares the points in the database with those that members were shown.
func (r *run) audit(database string) (lost, excess int, err error) {
	db := store.New(database)
	for who, points := range r.earned {
		standing, failed := db.Standing(context.Background(), store.Ranking{Guild: who[0], Period: progress.AllTime}, who[1])
		err = errors.Join(err, failed)
		if standing.Points < points {
			lost++
		} else if standing.Points > points {
			excess++
		}
	}
	return lost, excess, errors.Join(err, db.Close())
}
