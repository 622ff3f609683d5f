package endgame

import (
	"testing"

	"boardsight/internal/chess/rules"
	"boardsight/internal/testkit/slow"
)

func TestAPlanFitsItsPosition(t *testing.T) {
	slow.Test(t)
	for fen, want := range map[string]Plan{
		"8/K7/P7/8/8/6k1/8/8 w":   MakeWay,
		"8/8/8/P7/8/6k1/8/7K w":   Run,
		"8/4P3/3K4/8/8/8/8/k7 w":  Promote,
		"8/k1P5/2K5/8/8/8/8/8 w":  Underpromote,
		"8/8/8/4k3/8/5KP1/8/8 w":  Lead,
		"8/8/4k3/8/8/3K4/4P3/8 w": Oppose,
		"8/8/4k3/8/4K3/8/4P3/8 w": Push,
		"8/8/1K6/8/kP6/8/8/8 w":   GuardPiece,
		"8/1K5k/8/8/3P4/8/8/8 w":  Escort,
		"6k1/8/8/8/8/8/2K3P1/8 w": JoinPawn,
		"8/8/8/8/8/8/1k6/3R3K w":  Confine,
		"k7/8/2K5/8/8/8/8/1Q6 w":  Mate,
		"k7/3Q4/8/2K5/8/8/8/8 w":  Approach,
		"8/8/8/8/8/1k6/R7/7K w":   SavePiece,
	} {
		p, err := rules.ParseFEN(fen + " - - 0 1")
		if err != nil {
			t.Fatal(err)
		}
		g := rules.NewGame(p, nil)
		for _, p := range []rules.Position{p, g.Swapped().Last()} {
			if got := PlanOf(p); got != want {
				t.Errorf("%s: %s has plan %d, want %d", p.FEN(), p.SAN(Best(p)), got, want)
			}
		}
	}
}
