// Package club holds a coach's settings, reports and worksheets, and every way in
// which records are deleted.
package club

import (
	"log/slog"
	"math/rand/v2"

	"boardsight/commands/internal/contest"
	"boardsight/commands/internal/dealing"
	"boardsight/commands/internal/games"
	"boardsight/commands/internal/lesson"
	"boardsight/internal/calendar"
	"boardsight/internal/chat"
	"boardsight/internal/clock"
	"boardsight/internal/fair"
	"boardsight/internal/store"
)

// Commands holds what the package's commands need.
type Commands struct {
	Store  *store.Store
	Clock  clock.Clock
	Log    *slog.Logger
	Clubs  calendar.Clubs
	Dealer *dealing.Dealer
	Heavy  *fair.Queue
	Random func() *rand.Rand
	Games  *games.Reader
	// Contests knows which puzzles a report must not give away.
	Contests *contest.Commands
	Lessons  *lesson.Commands
	// App runs /club homework for a report's button.
	App *chat.App
	// KeepDays is how long idle records are kept. It is 0 if nothing expires.
	KeepDays int
}
