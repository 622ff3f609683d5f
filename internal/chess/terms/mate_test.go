package terms

import (
	"slices"
	"testing"

	"boardsight/internal/chess/pgn"
	"boardsight/internal/testkit/outsidedata/puzzles"
)

func TestForcedMatesAreAsLongAsLichessSays(t *testing.T) {
	if testing.Short() {
		t.Skip("it goes through Lichess's puzzles")
	}
	for _, puzzle := range puzzles.Read(t)[:600] {
		want := slices.IndexFunc([]string{"mateIn1", "mateIn2", "mateIn3"}, func(label string) bool { return slices.Contains(puzzle.Themes, label) })
		line, found := ForcedMate(puzzle.Line.After(0), LongestMate)
		if found != (want >= 0) || found && (line.Plies() != 2*want+1 || !line.Last().Checkmate()) {
			t.Errorf("%s is %v, but got %q", puzzle.ID, puzzle.Themes, line.UCI())
		}
	}
}

func TestASearchForMateIsBounded(t *testing.T) {
	// Proving this mate in three takes over three million moves.
	g, err := pgn.Read("1r1r1n1k/1np2ppr/pn4p1/5Q2/Q3Q2Q/2Q5/3Q3Q/K3Q1Q1 w")
	if err != nil {
		t.Fatal(err)
	}
	if line, found := ForcedMate(g.Last(), LongestMate); found {
		t.Errorf("it went on until it had %q", line.UCI())
	}
}
