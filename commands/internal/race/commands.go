// Package race holds /rush and /club race: the coach's buttons, the racers' puzzles and the live post.
package race

import (
	"log/slog"
	"math/rand/v2"

	"boardsight/commands/internal/dealing"
	"boardsight/commands/internal/play"
	"boardsight/commands/internal/series"
	"boardsight/commands/internal/server"
	"boardsight/internal/clock"
	"boardsight/internal/store"
)

// Commands holds what this package's commands need.
type Commands struct {
	Store    *store.Store
	Clock    clock.Clock
	Log      *slog.Logger
	Player   *play.Player
	Series   *series.Keeper
	Dealer   *dealing.Dealer
	Captions *server.Captions
	Random   func() *rand.Rand
}
