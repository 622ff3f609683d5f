package terms

import (
	"slices"
	"testing"

	"boardsight/internal/testkit/outsidedata/puzzles"
)

func TestForcedMatesAreAsLongAsLichessSays(t *testing.T) {
	for _, puzzle := range puzzles.Read(t)[:600] {
		want := slices.IndexFunc([]string{"mateIn1", "mateIn2", "mateIn3"}, func(label string) bool { return slices.Contains(puzzle.Themes, label) })
		line, found := ForcedMate(puzzle.Line.After(0), LongestMate)
		if found != (want >= 0) || found && (line.Plies() != 2*want+1 || !line.Last().Checkmate()) {
			t.Errorf("%s is %v, but got %q", puzzle.ID, puzzle.Themes, line.UCI())
		}
	}
}
