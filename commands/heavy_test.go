package commands

import (
	"context"
	"strings"
	"testing"

	"boardsight/internal/chat"
)

// withTheTurnTaken asks while the member's own line is full, so that work which
// needs a turn is refused at once.
func (m member) withTheTurnTaken(ask func()) {
	ctx, cancel := context.WithCancel(m.t.Context())
	defer cancel()
	full := make(chan struct{}, 1)
	fill := func() {
		err := m.trainer.pieces.Heavy.Do(ctx, m.origin.Guild, m.origin.User, func(context.Context) error {
			<-ctx.Done()
			return nil
		})
		if chat.Explain(err).Cause == chat.Busy {
			full <- struct{}{}
		}
	}
	const oneTooMany = 4
	for range oneTooMany {
		go fill()
	}
	<-full
	ask()
}

func TestHeavyWorkTakesTurnsAndTheRestDoesNot(t *testing.T) {
	m := newMember(t)
	m.solve(m.ask("drill mate"))
	longGame := strings.Repeat("Nf3 Nf6 Ng1 Ng8 ", 60) + "e4 d5"
	review := m.line(m.ask("position "+longGame), "Where did it go wrong?")
	reviewed := "position " + scholarsMate + " review:1"
	m.ask(reviewed)
	m.withTheTurnTaken(func() {
		for _, line := range []string{
			"rook a1 b2 board:1000", "rook a1 map:true board:1000", "challenge rook a1 b2 board:1000", "club results", "club report", "worksheet mate 1", review,
			"position " + strings.Repeat("1. e4 e5 1-0 ", 2000), "drill captures from:" + longGame, "club homework captures 1 from:" + longGame,
		} {
			if _, err := m.try(line); chat.Explain(err).Cause != chat.Busy {
				t.Errorf("%s: got %v", chat.Clip(line, 50), err)
			}
		}
		for _, line := range []string{
			"rook a1 h8", "knight 0,0 50,50 board:inf obstacles:2,1", reviewed, "drill captures from:" + scholarsMate, "leaderboard",
		} {
			m.ask(line)
		}
	})
}
