package review

import (
	"testing"

	"boardsight/internal/chess/engine"
	"boardsight/internal/chess/rules"
	"boardsight/internal/testkit/slow"
)

func TestOnlyAClearSolutionIsFound(t *testing.T) {
	slow.Test(t)
	engines := engine.NewRunner(engine.Config{})
	defer engines.Close()
	for _, c := range []struct {
		name, fen, first string
		plies            int
	}{
		{"a mate", "4r2k/6pp/7N/3Q4/8/8/6PP/6K1 w - - 0 1", "d5g8", 3},
		{"a fork", "8/pp3kpp/2q5/8/8/5N2/PP3PPP/3R2K1 w - - 0 1", "f3e5", 3},
		{"a level position", rules.Start().FEN(), "", 0},
		{"two ways to take a queen", "1r4k1/5pp1/7p/3q4/2P1P3/7P/5PP1/R5K1 w - - 0 1", "", 0},
		{"a lost position", "rr4k1/5ppp/8/8/8/8/5PPP/6K1 w - - 0 1", "", 0},
	} {
		p, err := rules.ParseFEN(c.fen)
		if err != nil {
			t.Fatal(err)
		}
		line, err := Solve(t.Context(), engines, p)
		if err != nil || line.Plies() != c.plies || c.plies > 0 && line.Move(1).String() != c.first {
			t.Errorf("%s: got %q, %v", c.name, line.UCI(), err)
		}
	}
}
