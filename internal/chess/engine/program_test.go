package engine

import (
	"fmt"
	"os"
	"testing"

	"boardsight/internal/chess/rules"
)

func TestAProgramRanksMovesByItsLastList(t *testing.T) {
	const lists = "info depth 1 multipv 1 score cp 5 pv a2a3\ninfo depth 1 multipv 2 score cp 1 pv h2h3\n" +
		"info depth 2 multipv 1 score cp 30 pv e2e4 e7e5\ninfo depth 2 multipv 2 score cp 20 pv d2d4\n"
	for answer, want := range map[string]string{
		lists + "bestmove d2d4": "[{30 [e2e4 e7e5]} {20 [d2d4]}] d2d4",
		lists + "bestmove":      "the engine chose no legal move",
		"bestmove d2d4":         "the engine gave no line",
	} {
		t.Setenv(fakeVariable, answer)
		program, err := Start(t.Context(), os.Args[0])
		if err != nil {
			t.Fatal(err)
		}
		ranked, played, err := program.Rank(t.Context(), Search{Position: rules.Start(), Depth: 2, Lines: 2})
		program.Close()
		if got := fmt.Sprint(ranked, played); got != want && fmt.Sprint(err) != want {
			t.Errorf("got %s and %v, want %s", got, err, want)
		}
	}
}
