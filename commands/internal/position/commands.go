// Package position holds /position, /games and Show position: looking at a whole position or a game.
package position

import (
	"log/slog"

	"boardsight/commands/internal/games"
	"boardsight/commands/internal/saved"
	"boardsight/internal/calendar"
	"boardsight/internal/clock"
	"boardsight/internal/fair"
	"boardsight/internal/store"
)

// Commands holds what the commands of this package need.
type Commands struct {
	Store    *store.Store
	Clock    clock.Clock
	Log      *slog.Logger
	Clubs    calendar.Clubs
	Games    *games.Reader
	Saved    *saved.Lines
	Heavy    *fair.Queue
	Reviewer *games.Reviewer
}
