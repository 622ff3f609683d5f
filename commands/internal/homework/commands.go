// Package homework holds /club homework and /homework: setting it, posting it on time, doing it and changing it.
package homework

import (
	"log/slog"
	"math/rand/v2"

	"boardsight/commands/internal/dealing"
	"boardsight/commands/internal/play"
	"boardsight/commands/internal/series"
	"boardsight/commands/internal/server"
	"boardsight/internal/calendar"
	"boardsight/internal/clock"
	"boardsight/internal/store"
)

// Commands holds what the homework commands need.
type Commands struct {
	Store    *store.Store
	Clock    clock.Clock
	Log      *slog.Logger
	Clubs    calendar.Clubs
	Player   *play.Player
	Series   *series.Keeper
	Dealer   *dealing.Dealer
	Captions *server.Captions
	Random   func() *rand.Rand
}
