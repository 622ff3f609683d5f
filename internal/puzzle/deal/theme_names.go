package deal

import (
	"slices"
	"strings"

	"boardsight/internal/chess/terms"
	"boardsight/internal/lazy"
	"boardsight/internal/puzzle/kinds"
)

// themeNames holds what may be typed for each theme besides its ID. The first is the one that is offered for a task, where
// "fork" and "pin" alone would mean the kinds.
var themeNames = map[terms.Theme][]string{
	terms.Mate2Theme:       {"mate in two"},
	terms.Mate3Theme:       {"mate in three"},
	terms.ForkTheme:        {"tactics fork", "double attack"},
	terms.PinTheme:         {"tactics pin"},
	terms.SkewerTheme:      {"skewer"},
	terms.DiscoveredTheme:  {"discovered", "discovered attack", "discovered check", "discovery", "discoveries"},
	terms.TrappedTheme:     {"trapped", "trapped piece", "trapping pieces", "trap"},
	terms.DefenderTheme:    {"defender", "removing the defender", "remove the defender", "removal of the defender", "capturing the defender", "removing the guard"},
	terms.PromotionTheme:   {"promotion", "pawn promotion"},
	terms.BackRankTheme:    {"back rank mate", "back row mate"},
	terms.DoubleCheckTheme: {"double check"},
	kinds.HangingTheme:     {"hanging piece"},
	kinds.DeflectionTheme:  {"deflection"},
	kinds.AttractionTheme:  {"attraction", "decoy"},
	kinds.SacrificeTheme:   {"sacrifice", "piece sacrifice", "sac"},
	kinds.QuietTheme:       {"quiet move"},
	kinds.OpeningTheme:     {"opening", "opening trap"},
	kinds.PawnEndingTheme:  {"pawn ending", "pawn endgame"},
	kinds.RookEndingTheme:  {"rook ending", "rook endgame"},
}

// TaskThemes lists some themes as a task may name them.
func TaskThemes(themes []terms.Theme) (names []string) {
	for _, theme := range themes {
		names = append(names, themeNames[theme][0])
	}
	return names
}

// ThemeNamed reads a theme's ID or one of its usual names, whether or not it needs an import.
func ThemeNamed(name string) (_ terms.Theme, known bool) {
	key := themeKey(name)
	for _, theme := range kinds.AllThemes() {
		if key == themeKey(string(theme)) || slices.ContainsFunc(themeNames[theme], func(name string) bool { return key == themeKey(name) }) {
			return theme, true
		}
	}
	return "", false
}

var nameWord = lazy.Compile(`[\pL\d]+`)

// themeKey drops what does not change a name's meaning: capitals, spaces, hyphens, plurals and small words.
func themeKey(name string) (key string) {
	for _, word := range nameWord.FindAllString(inTaskWords(name), -1) {
		if word = strings.TrimSuffix(word, "s"); !slices.Contains([]string{"tactic", "the", "of", "a"}, word) {
			key += word
		}
	}
	return key
}
