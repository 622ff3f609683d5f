package kinds

import (
	"boardsight/internal/chess/terms"
	"boardsight/internal/puzzle"
	"boardsight/internal/say"
	"boardsight/internal/say/msg"
)

// themes holds each theme's two names, the task for a member who asked for that theme, and the first hint.
var themes = map[terms.Theme]struct{ title, phrase, task, hint say.Message }{
	terms.Mate2Theme:      {msg.ThemeMateInTwoTitle(), msg.ThemeMateInTwoPhrase(), msg.ThemeMateInTwoTask(), say.Message{}},
	terms.Mate3Theme:      {msg.ThemeMateInThreeTitle(), msg.ThemeMateInThreePhrase(), msg.ThemeMateInThreeTask(), say.Message{}},
	terms.ForkTheme:       {msg.ThemeForkTitle(), msg.ThemeForkPhrase(), msg.ThemeForkTask(), msg.ThemeForkHint()},
	terms.PinTheme:        {msg.ThemePinTitle(), msg.ThemePinPhrase(), msg.ThemePinTask(), msg.ThemePinHint()},
	terms.SkewerTheme:     {msg.ThemeSkewerTitle(), msg.ThemeSkewerPhrase(), msg.ThemeSkewerTask(), msg.ThemeSkewerHint()},
	terms.DiscoveredTheme: {msg.ThemeDiscoveredTitle(), msg.ThemeDiscoveredPhrase(), msg.ThemeDiscoveredTask(), msg.ThemeDiscoveredHint()},
	terms.TrappedTheme:    {msg.ThemeTrappedTitle(), msg.ThemeTrappedPhrase(), msg.ThemeTrappedTask(), msg.ThemeTrappedHint()},
	terms.DefenderTheme:   {msg.ThemeDefenderTitle(), msg.ThemeDefenderPhrase(), msg.ThemeDefenderTask(), msg.ThemeDefenderHint()},
	terms.PromotionTheme:  {msg.ThemePromotionTitle(), msg.ThemePromotionPhrase(), msg.ThemePromotionTask(), msg.ThemePromotionHint()},
}

// ThemeTitle names a theme for a heading or a label, as in "Trapped piece".
func ThemeTitle(t terms.Theme) say.Message { return themes[t].title }

// ThemePhrase names a theme inside a sentence or a list, as in "trapped piece".
func ThemePhrase(t terms.Theme) say.Message { return themes[t].phrase }

// ThemeNames lists the themes as they are typed.
func ThemeNames() (names []string) {
	for _, t := range terms.Themes() {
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
