// Package practice holds what a member does alone: /drill, /learn and /stats.
// Its modes are the drill, the retry, the tour and the stage.
package practice

import (
	"math/rand/v2"

	"boardsight/commands/internal/dealing"
	"boardsight/commands/internal/games"
	"boardsight/commands/internal/play"
	"boardsight/commands/internal/saved"
	"boardsight/internal/calendar"
	"boardsight/internal/chat"
	"boardsight/internal/fair"
	"boardsight/internal/store"
)

// Commands holds what this package's commands need.
type Commands struct {
	Store  *store.Store
	Clubs  calendar.Clubs
	Player *play.Player
	Dealer *dealing.Dealer
	Games  *games.Reader
	Saved  *saved.Lines
	Heavy  *fair.Queue
	Random func() *rand.Rand
	// App draws a lesson's picture, and reviews the course's game.
	App *chat.App
}
