// Package position holds /position and Show position: looking at a whole position or a game.
package position

import (
	"boardsight/commands/internal/games"
	"boardsight/commands/internal/saved"
	"boardsight/internal/fair"
)

// Commands holds what they need.
type Commands struct {
	Games *games.Reader
	Saved *saved.Lines
	Heavy *fair.Queue
	// LargeFiles lets one be fetched at a time.
	LargeFiles *fair.Queue
}
