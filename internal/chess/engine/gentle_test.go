package engine

import (
	"testing"

	"boardsight/internal/testkit/slow"
	"boardsight/solver"
)

func TestTheGentleOpponentLosesToAShortSearch(t *testing.T) {
	slow.Test(t)
	for _, opening := range []string{"e4", "d4", "Nf3", "a3"} {
		g, white := read(t, opening), Builtin()
		for len(g.Last().Moves()) > 0 && g.Plies() < 160 {
			if g.Last().Turn() == solver.Black {
				g = g.Then(GentleMove(g))
				continue
			}
			j, _ := white.Judge(t.Context(), g, Ask{Nodes: 500})
			g = g.Then(j.Line[0])
		}
		if end := g.Last(); !end.Checkmate() || end.Turn() != solver.Black {
			t.Errorf("White did not mate: %s", g)
		}
	}
}
