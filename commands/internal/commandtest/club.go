package commandtest

import (
	"slices"
	"strings"

	"boardsight/internal/chat"
)

// Work calls do on each of a homework's next puzzles, and returns the reply to the last.
func (m Member) Work(post chat.Reply, puzzles int, do func(Member, chat.Reply) chat.Reply) (last chat.Reply) {
	m.t.Helper()
	for range puzzles {
		last = do(m, m.Tap(post, "Start"))
	}
	return last
}

// FirstHomework returns the card of the first homework in the coach's list.
func FirstHomework(coach Member) chat.Reply {
	menu := coach.Ask("club homework list").Menus[0]
	return coach.Ask(menu.Line + menu.Choices[0].Value)
}

// HomeworkID returns the ID of the homework on a coach's card.
func HomeworkID(coach Member, card chat.Reply) string {
	return strings.Fields(coach.Line(card, "Cancel it"))[2]
}

// Race sets a race with the given options, starts it, and returns its post.
func (m Member) Race(line string) chat.Reply {
	return m.Tap(m.Ask("club race "+line), "Start the race")
}

// MostMissed is the label of the report's button that leads to the puzzles that the class may be shown.
const MostMissed = "Most missed"

// OffersToShow reports whether a report has the button [MostMissed].
func OffersToShow(report chat.Reply) bool {
	return slices.ContainsFunc(Buttons(report), func(b chat.Button) bool { return b.Label.English() == MostMissed })
}
