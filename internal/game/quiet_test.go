package game

import (
	"math/rand/v2"
	"testing"

	"boardsight/solver"
)

func TestAQuietMoveIsTheOneThatTheRulesGive(t *testing.T) {
	rng, quiet := rand.New(rand.NewPCG(3, 4)), 0
	for range 6 {
		for _, p := range randomGame(t, rng, 150).positions {
			for to := range solver.StandardBoard().Area().Squares {
				for _, role := range []solver.Role{solver.King, solver.Queen, solver.Rook, solver.Bishop, solver.Knight, solver.Pawn} {
					text := moveText{role: role, to: to}
					if role == solver.Pawn {
						text.from.File = to.File
					}
					got, ok := p.quietMove(text)
					if !ok {
						continue
					}
					quiet++
					if want := p.matching(text); len(want) != 1 || *want[0].rules != *got.rules {
						t.Fatalf("%s: got %v, want %v", p.FEN(), got, want)
					}
				}
			}
		}
	}
	if quiet < 10_000 {
		t.Errorf("only %d moves were quiet", quiet)
	}
}
