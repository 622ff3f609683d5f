// Package homework holds /club homework and /homework: setting it, posting it on time, doing it and changing it.
package homework

import (
	"log/slog"
	"math/rand/v2"

	"boardsight/commands/internal/dealing"
	"boardsight/commands/internal/play"
	"boardsight/commands/internal/series"
	"boardsight/commands/internal/server"
	"boardsight/internal/clock"
	"boardsight/internal/daily"
	"boardsight/internal/store"
)

// Commands holds what they need.
type Commands struct {
	Store    *store.Store
	Clock    clock.Clock
	Log      *slog.Logger
	Clubs    daily.Clubs
	Player   *play.Player
	Series   *series.Keeper
	Dealer   *dealing.Dealer
	Captions *server.Captions
	Random   func() *rand.Rand
}
