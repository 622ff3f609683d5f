// Package position holds /position, /games and Show position: looking at a whole position or a game.
package position

import (
	"boardsight/commands/internal/games"
	"boardsight/commands/internal/saved"
	"boardsight/internal/clock"
	"boardsight/internal/daily"
	"boardsight/internal/fair"
	"boardsight/internal/store"
)

// Commands holds what they need.
type Commands struct {
	Games *games.Reader
	Saved *saved.Lines
	Heavy *fair.Queue
	// The rest are for the games of an account.
	Store *store.Store
	Clock clock.Clock
	Clubs daily.Clubs
}
