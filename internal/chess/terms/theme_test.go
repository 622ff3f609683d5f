package terms

import (
	"slices"
	"testing"

	"boardsight/internal/chess/pgn"
	"boardsight/internal/testkit/outsidedata/puzzles"
)

// Lichess gives a puzzle several labels, and has two for what we call removing the defender.
var lichessLabels = map[Theme][]string{
	Mate2Theme: {"mateIn2"}, Mate3Theme: {"mateIn3"}, ForkTheme: {"fork"}, PinTheme: {"pin"}, SkewerTheme: {"skewer"},
	DiscoveredTheme: {"discoveredAttack", "discoveredCheck"}, TrappedTheme: {"trappedPiece"},
	DefenderTheme: {"capturingDefender", "deflection"}, PromotionTheme: {"promotion"},
	BackRankTheme: {"backRankMate"}, DoubleCheckTheme: {"doubleCheck"},
}

// labelledAs reports whether Lichess has given a puzzle a label for a theme.
func labelledAs(theme Theme, p puzzles.Puzzle) bool {
	return slices.ContainsFunc(lichessLabels[theme], func(label string) bool { return slices.Contains(p.Themes, label) })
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
			labelled := labelledAs(theme, puzzle)
			if named == theme {
				tally.named++
			}
			if named == theme && labelled {
				tally.agreed++
			}
			// A mate is named as a mate, whatever else it has in it.
			if labelled && (named == theme || theme.Mates() || !puzzle.Line.Last().Checkmate()) {
				tally.labelled++
			}
		}
	}
	for _, theme := range Themes() {
		n := tallies[theme]
		agreed, found := 100*n.agreed/n.named, 100*n.agreed/n.labelled
		t.Logf("%-12s named %4d, of which Lichess agrees with %3d%%; that is %3d%% of its own %d", theme, n.named, agreed, found, n.labelled)
		if agreed < 70 || theme == PinTheme && found < 70 {
			t.Errorf("%s is too often not what Lichess calls so", theme)
		}
	}
}

func TestALinesTheme(t *testing.T) {
	for line, want := range map[string]Theme{
		"3r2k1/5ppp/8/8/8/4R3/4RPPP/6K1 w 1. Re8+ Rxe8 2. Rxe8#": BackRankTheme,
		// The king is not shut in by its own pieces.
		"7k/8/8/8/8/8/8/RR4K1 w 1. Ra7 Kg8 2. Rb8#":                                                  Mate2Theme,
		"e4 c6 d4 d5 Nc3 dxe4 Nxe4 Nf6 Qd3 e5 dxe5 Qa5+ Bd2 Qxe5 O-O-O Nxe4 Qd8+ Kxd8 Bg5+ Kc7 Bd8#": DoubleCheckTheme,
		"4k3/7q/8/8/4B3/8/8/4R1K1 w 1. Bg6+ Kd8 2. Bxh7":                                             DoubleCheckTheme,
		"4k3/7q/8/8/4B3/8/8/4R1K1 w 1. Bd3+ Kd8 2. Bxh7":                                             DiscoveredTheme,
		// The pawn on f7 is pinned, so the fork works. Without the bishop, it is only a blunder.
		"5qk1/5pp1/8/4N3/2B4r/8/6P1/6K1 w 1. Ng6 Qd6 2. Nxh4": PinTheme,
		"5qk1/5pp1/8/4N3/7r/8/6P1/6K1 w 1. Ng6 Qd6 2. Nxh4":   "",
		"6k1/5ppp/5n2/6Bb/8/8/8/6KR w 1. Bxf6 gxf6 2. Rxh5":   DefenderTheme,
		// The knight moves away of its own accord.
		"6k1/5ppp/5n2/7b/8/8/P7/6KR w 1. a3 Nd5 2. Rxh5": "",
	} {
		g, err := pgn.Read(line)
		if err != nil {
			t.Fatal(line, err)
		}
		if got := ThemeOf(g); got != want {
			t.Errorf("%s: got %q, want %q", line, got, want)
		}
	}
}
