package kinds

import (
	"slices"

	"boardsight/internal/chess/terms"
	"boardsight/internal/puzzle"
	"boardsight/internal/say"
	"boardsight/internal/say/msg"
)

// These themes are only in Lichess's puzzles. Like the bank's, they are typed by members and stored, so they never change.
const (
	HangingTheme    terms.Theme = "hanging"
	DeflectionTheme terms.Theme = "deflection"
	AttractionTheme terms.Theme = "attraction"
	SacrificeTheme  terms.Theme = "sacrifice"
	QuietTheme      terms.Theme = "quiet"
	OpeningTheme    terms.Theme = "opening"
	PawnEndingTheme terms.Theme = "pawn-ending"
	RookEndingTheme terms.Theme = "rook-ending"
)

var allThemes = []terms.Theme{
	terms.Mate2Theme, terms.Mate3Theme, terms.ForkTheme, terms.PinTheme, terms.SkewerTheme, terms.DiscoveredTheme, terms.TrappedTheme,
	terms.DefenderTheme, terms.PromotionTheme, terms.BackRankTheme, terms.DoubleCheckTheme,
	HangingTheme, DeflectionTheme, AttractionTheme, SacrificeTheme, QuietTheme, OpeningTheme, PawnEndingTheme, RookEndingTheme,
}

// AllThemes lists the themes in the order in which members see them, including those that need an import.
func AllThemes() []terms.Theme { return slices.Clone(allThemes) }

// NeedsImport reports whether the bank lacks a theme.
func NeedsImport(t terms.Theme) bool { return t != "" && !slices.Contains(terms.Themes(), t) }

// themes holds each theme's title, its name inside a sentence, the task for a member who asked for that theme, and the
// first hint.
var themes = map[terms.Theme]struct{ title, phrase, task, hint say.Message }{
	terms.Mate2Theme:       {msg.ThemeMateInTwoTitle(), msg.ThemeMateInTwoPhrase(), msg.ThemeMateInTwoTask(), say.Message{}},
	terms.Mate3Theme:       {msg.ThemeMateInThreeTitle(), msg.ThemeMateInThreePhrase(), msg.ThemeMateInThreeTask(), say.Message{}},
	terms.ForkTheme:        {msg.ThemeForkTitle(), msg.ThemeForkPhrase(), msg.ThemeForkTask(), msg.ThemeForkHint()},
	terms.PinTheme:         {msg.ThemePinTitle(), msg.ThemePinPhrase(), msg.ThemePinTask(), msg.ThemePinHint()},
	terms.SkewerTheme:      {msg.ThemeSkewerTitle(), msg.ThemeSkewerPhrase(), msg.ThemeSkewerTask(), msg.ThemeSkewerHint()},
	terms.DiscoveredTheme:  {msg.ThemeDiscoveredTitle(), msg.ThemeDiscoveredPhrase(), msg.ThemeDiscoveredTask(), msg.ThemeDiscoveredHint()},
	terms.TrappedTheme:     {msg.ThemeTrappedTitle(), msg.ThemeTrappedPhrase(), msg.ThemeTrappedTask(), msg.ThemeTrappedHint()},
	terms.DefenderTheme:    {msg.ThemeDefenderTitle(), msg.ThemeDefenderPhrase(), msg.ThemeDefenderTask(), msg.ThemeDefenderHint()},
	terms.PromotionTheme:   {msg.ThemePromotionTitle(), msg.ThemePromotionPhrase(), msg.ThemePromotionTask(), msg.ThemePromotionHint()},
	terms.BackRankTheme:    {msg.ThemeBackRankTitle(), msg.ThemeBackRankPhrase(), msg.ThemeBackRankTask(), say.Message{}},
	terms.DoubleCheckTheme: {msg.ThemeDoubleCheckTitle(), msg.ThemeDoubleCheckPhrase(), msg.ThemeDoubleCheckTask(), msg.ThemeDoubleCheckHint()},
	HangingTheme:           {msg.ThemeHangingTitle(), msg.ThemeHangingPhrase(), msg.ThemeHangingTask(), msg.ThemeHangingHint()},
	DeflectionTheme:        {msg.ThemeDeflectionTitle(), msg.ThemeDeflectionPhrase(), msg.ThemeDeflectionTask(), msg.ThemeDeflectionHint()},
	AttractionTheme:        {msg.ThemeAttractionTitle(), msg.ThemeAttractionPhrase(), msg.ThemeAttractionTask(), msg.ThemeAttractionHint()},
	SacrificeTheme:         {msg.ThemeSacrificeTitle(), msg.ThemeSacrificePhrase(), msg.ThemeSacrificeTask(), msg.ThemeSacrificeHint()},
	QuietTheme:             {msg.ThemeQuietTitle(), msg.ThemeQuietPhrase(), msg.ThemeQuietTask(), msg.ThemeQuietHint()},
	OpeningTheme:           {msg.ThemeOpeningTitle(), msg.ThemeOpeningPhrase(), say.Message{}, say.Message{}},
	PawnEndingTheme:        {msg.ThemePawnEndingTitle(), msg.ThemePawnEndingPhrase(), say.Message{}, msg.ThemePawnEndingHint()},
	RookEndingTheme:        {msg.ThemeRookEndingTitle(), msg.ThemeRookEndingPhrase(), say.Message{}, msg.ThemeRookEndingHint()},
}

// ThemeTitle names a theme for a heading or a label, as in "Trapped piece".
func ThemeTitle(t terms.Theme) say.Message { return themes[t].title }

// ThemePhrase names a theme inside a sentence or a list, as in "trapped piece".
func ThemePhrase(t terms.Theme) say.Message { return themes[t].phrase }

// ThemeNames lists some themes as they are typed.
func ThemeNames(themes []terms.Theme) (names []string) {
	for _, t := range themes {
		names = append(names, string(t))
	}
	return names
}

func titleWithTheme(q puzzle.Question) say.Message {
	if q.NamedTheme == "" {
		return q.Kind.Title
	}
	return msg.DrillTacticsTitleWithTheme(ThemePhrase(q.NamedTheme))
}
