package terms

import (
	"slices"
	"testing"

	"boardsight/internal/testkit/outsidedata/puzzles"
)

// Lichess gives a puzzle several labels, and has two for what we call removing the defender.
var lichessLabels = map[Theme][]string{
	Mate2Theme: {"mateIn2"}, Mate3Theme: {"mateIn3"}, ForkTheme: {"fork"}, PinTheme: {"pin"}, SkewerTheme: {"skewer"},
	DiscoveredTheme: {"discoveredAttack", "discoveredCheck"}, TrappedTheme: {"trappedPiece"},
	DefenderTheme: {"capturingDefender", "deflection"}, PromotionTheme: {"promotion"},
}

func TestThemesAgreeWithLichess(t *testing.T) {
	if testing.Short() {
		t.Skip("it goes through Lichess's puzzles")
	}
	type tally struct{ named, agreed, labelled int }
	tallies := make(map[Theme]*tally)
	for _, theme := range Themes() {
		tallies[theme] = new(tally)
	}
	for _, puzzle := range puzzles.Read(t) {
		named := ThemeOf(puzzle.Line)
		for theme, tally := range tallies {
			labelled := slices.ContainsFunc(lichessLabels[theme], func(label string) bool { return slices.Contains(puzzle.Themes, label) })
			if named == theme {
				tally.named++
			}
			if named == theme && labelled {
				tally.agreed++
			}
			if labelled && (named == theme || !puzzle.Line.Last().Checkmate()) {
				tally.labelled++
			}
		}
	}
	for _, theme := range Themes() {
		n := tallies[theme]
		t.Logf("%-10s named %4d, of which Lichess agrees with %3d%%; that is %3d%% of its own", theme, n.named, 100*n.agreed/n.named, 100*n.agreed/n.labelled)
		if 100*n.agreed/n.named < 50 {
			t.Errorf("%s is mostly not what Lichess calls so", theme)
		}
	}
}
