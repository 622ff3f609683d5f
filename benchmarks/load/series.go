package main

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"
	"time"

	"boardsight/internal/puzzle"
	"boardsight/internal/store"
	dt "boardsight/internal/testkit/discordtest"
	"boardsight/internal/testkit/drilltest"
)

// A place is one member in one homework or race.
type place struct{ series, user string }

// work opens a homework's or a race's next puzzle, and answers it by looking in the database.
func (v visit) work(post *dt.Message, label string) {
	if posed, ok := v.tap(post, label); ok {
		v.solve(posed.Message)
	}
}

func (v visit) playTactic() {
	if posed, ok := v.picture("drill", dt.With("kind", "tactics"), dt.With("level", 1+v.rng.IntN(5))); ok {
		v.solve(posed.Message)
	}
}

// solve plays a puzzle to its end. It returns the verdict, or nil if there was no puzzle or no verdict came.
func (v visit) solve(posed *dt.Message) *dt.Message {
	i := slices.IndexFunc(posed.Buttons, opensForm)
	if i < 0 {
		return nil
	}
	a, assignmentErr := v.db.Assignment(context.Background(), v.member.Guild, strings.Fields(posed.Buttons[i].CustomID)[1])
	result, err := v.db.Result(context.Background(), v.member.ID, a.ID)
	if err := errors.Join(assignmentErr, err); err != nil {
		v.fail("a puzzle that was shown cannot be read from the database: %v", err)
		return nil
	}
	if a.Kind.Flow != puzzle.OneAnswer {
		a.Puzzle = a.After(result.Line)
	}
	verdict := v.submit(posed, drilltest.Right(a.Puzzle))
	switch {
	case verdict == nil:
		return nil
	case strings.Contains(verdict.Text(), " is right."):
		return v.solve(verdict)
	case !strings.Contains(verdict.Text(), "Correct!"):
		return nil
	case a.Series != nil:
		v.mu.Lock()
		defer v.mu.Unlock()
		v.reached[place{a.Series.ID, v.member.ID}] = max(a.Step, v.reached[place{a.Series.ID, v.member.ID}])
	}
	return verdict
}

// auditRuns counts the members whose run is shorter than they were shown, or holds a puzzle twice.
func (r *run) auditRuns() (lost, excess int, err error) {
	for at, step := range r.reached {
		stored, failed := r.db.Run(context.Background(), at.series, at.user)
		if !errors.Is(failed, store.ErrNotFound) {
			err = errors.Join(err, failed)
		}
		if stored.Clean < step {
			lost++
		} else if stored.Clean != stored.Done || stored.Done > step && !r.faults {
			excess++
		}
	}
	return lost, excess, err
}

// raceAtOnce has a whole club send each answer at the same moment, twenty times over.
func (r *run) raceAtOnce(racers int) error {
	const puzzles = 20
	c := club{guild: "1000"}
	post, err := r.startRace(c)
	if err != nil {
		return err
	}
	views, visits := make([]*dt.Message, racers), make([]visit, racers)
	everybody := func(do func(n int)) {
		var all sync.WaitGroup
		for n := range racers {
			all.Go(func() { do(n) })
		}
		all.Wait()
	}
	everybody(func(n int) {
		visits[n] = visit{run: r, club: c, member: dt.Member{ID: fmt.Sprint(5000 + n), Guild: c.guild, Channel: c.guild}}
		if posed, ok := visits[n].tap(post, "Play"); ok {
			views[n] = posed.Message
		}
	})
	var slowest time.Duration
	for range puzzles {
		if slices.Contains(views, nil) {
			return errors.New("a racer got no verdict")
		}
		start := time.Now()
		everybody(func(n int) { views[n] = visits[n].solve(views[n]) })
		slowest = max(slowest, time.Since(start))
	}
	_, err = r.discord.AwaitText(post, fmt.Sprintf("**%d** in", puzzles))
	state := r.discord.State()
	fmt.Printf("%d racers, %d puzzles: all had their verdict and next puzzle within %v; %d edits of the post, %d refused with a 429\n",
		racers, puzzles, slowest.Round(time.Millisecond), state.Requests[dt.EditPost], state.RateLimited)
	return err
}
