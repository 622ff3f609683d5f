package kinds

import (
	"strings"

	"boardsight/internal/chess/terms"
	"boardsight/internal/puzzle"
	"boardsight/internal/say"
)

// themes holds each theme's title, the task for a member who asked for that theme, and the first hint.
var themes = map[terms.Theme]struct{ title, task, hint string }{
	terms.Mate2Theme: {"Mate in two", "Give mate in two.", ""},
	terms.Mate3Theme: {"Mate in three", "Give mate in three.", ""},
	terms.ForkTheme:  {"Fork", "Win material with a fork.", "It is a **fork**. Which two enemy pieces could be attacked at once?"},
	terms.PinTheme:   {"Pin", "Win material with a pin.", "It is a **pin**. Which enemy piece shields its king or queen, or could be made to?"},
	terms.SkewerTheme: {
		"Skewer", "Win material with a skewer.", "It is a **skewer**. Attack one piece, and take what stands behind it.",
	},
	terms.DiscoveredTheme: {
		"Discovered attack", "Win material with a discovered attack.", "It is a **discovered attack**. Which of your pieces is in another's way?",
	},
	terms.TrappedTheme: {
		"Trapped piece", "Trap a piece, and win it.", "It is a **trapped piece**. Which enemy piece is short of safe squares?",
	},
	terms.DefenderTheme: {
		"Removing the defender", "Remove a defender, and win material.",
		"You must **remove a defender**. Which enemy piece has a job to do? Take it, or get it away.",
	},
	terms.PromotionTheme: {"Promotion", "Promote a pawn.", "It is a **promotion**. What is keeping your pawn from the last rank?"},
}

// ThemeTitle names a theme for people.
func ThemeTitle(t terms.Theme) say.Message { return say.Todo(themes[t].title) }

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
	return say.Todo(q.Kind.Title.Todo() + ": " + strings.ToLower(ThemeTitle(q.NamedTheme).Todo()))
}
