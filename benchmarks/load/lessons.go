package main

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"
	"time"

	dt "boardsight/internal/testkit/discordtest"
)

// askTheClass opens a lesson on the starting position, and returns its board with a vote open.
func (v visit) askTheClass() (board *dt.Message, ok bool) {
	opened, ok := v.picture("club lesson")
	if !ok {
		return nil, false
	}
	asked, ok := v.tap(opened.Message, "Ask the class")
	return asked.Message, ok
}

// tapAll taps each label in turn, and returns the time that the slowest answer took.
func (v visit) tapAll(on *dt.Message, labels ...string) (last *dt.Message, slowest time.Duration, ok bool) {
	for _, label := range labels {
		start := time.Now()
		answer, ok := v.tap(on, label)
		if !ok {
			return nil, 0, false
		}
		on, slowest = answer.Message, max(slowest, time.Since(start))
	}
	return on, slowest, true
}

// giveLesson has a coach ask for a move, a pupil vote, and the coach play it.
func (v visit) giveLesson() {
	coach := v
	coach.member = v.club.coach()
	if board, ok := coach.askTheClass(); ok {
		if _, _, ok := v.tapAll(board, "Vote", "♙e2", "e4"); ok {
			coach.tapAll(board, "Show votes", "Play e4")
		}
	}
}

// voteAtOnce has a whole class tap each key of a vote at the same moment, and then change their votes, five times over.
func (r *run) voteAtOnce(voters int) error {
	const rounds = 5
	c := club{guild: "1000"}
	member := func(n int) visit {
		return visit{run: r, club: c, member: dt.Member{ID: fmt.Sprint(5000 + n), Guild: c.guild, Channel: c.guild, Manager: n == voters}}
	}
	coach := member(voters)
	board, ok := coach.askTheClass()
	if !ok {
		return errors.New("the lesson did not open")
	}
	ballots := [][]string{{"Vote", "♙e2", "e4"}, {"Vote", "♘g1", "f3"}}
	slowest := make([]time.Duration, voters)
	for round := range rounds {
		var class sync.WaitGroup
		for n := range voters {
			class.Go(func() {
				_, took, _ := member(n).tapAll(board, ballots[min((n+round)%4, 1)]...)
				slowest[n] = max(slowest[n], took)
			})
		}
		class.Wait()
	}
	if _, err := r.discord.AwaitText(board, fmt.Sprintf("**%d** votes", voters)); err != nil {
		return err
	}
	votes, err := r.db.Votes(context.Background(), strings.Fields(board.Buttons[0].CustomID)[1])
	counted, _, ok := coach.tapAll(board, "Show votes")
	forE4 := (voters + 3) / 4
	if want := fmt.Sprintf("**Nf3** (%d), **e4** (%d)", voters-forE4, forE4); err != nil || !ok || !strings.Contains(counted.Text(), want) {
		return errors.Join(err, fmt.Errorf("the board does not say %s", want))
	}
	state := r.discord.State()
	fmt.Printf("%d voters, %d times: the slowest answer took %v; %d votes counted; %d edits of the post, %d refused with a 429\n",
		voters, rounds, slices.Max(slowest).Round(time.Millisecond), len(votes), state.Requests[dt.EditPost], state.RateLimited)
	if slices.Max(slowest) > time.Second || state.RateLimited > 0 {
		return errors.New("an answer took over a second, or an edit drew a 429")
	}
	return nil
}
