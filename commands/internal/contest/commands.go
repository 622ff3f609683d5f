// Package contest holds the puzzles that a whole club scores on: /daily, /challenge
// and /leaderboard.
package contest

import (
	"log/slog"

	"boardsight/commands/internal/dealing"
	"boardsight/commands/internal/games"
	"boardsight/commands/internal/pieces"
	"boardsight/commands/internal/play"
	"boardsight/commands/internal/position"
	"boardsight/commands/internal/saved"
	"boardsight/commands/internal/server"
	"boardsight/internal/calendar"
	"boardsight/internal/chat"
	"boardsight/internal/clock"
	"boardsight/internal/store"
)

// Commands holds what this package's commands need.
type Commands struct {
	Store    *store.Store
	Clock    clock.Clock
	Log      *slog.Logger
	Clubs    calendar.Clubs
	Player   *play.Player
	Dealer   *dealing.Dealer
	Captions *server.Captions
	Saved    *saved.Lines
	Games    *games.Reader
	Reviewer *games.Reviewer
	// A challenge's question is read as if it were a piece's command, or a board under /position.
	App      *chat.App
	Pieces   *pieces.Commands
	Position *position.Commands
}
