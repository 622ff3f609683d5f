// Package commands holds what Boardsight can be asked. Each command is a
// definition, and a function from a request to a reply. The function does not know
// whether the request came from Discord or a terminal. Each family of commands is a
// package under internal, and internal/wiring puts them together.
package commands

import (
	"io"
	"log/slog"
	"math/rand/v2"

	"boardsight/commands/internal/wiring"
	"boardsight/internal/chat"
	"boardsight/internal/clock"
)

// Config is what the commands need. The zero Config works.
type Config struct {
	// DatabaseURL is a SQLite file's path or a postgres:// URL. The default is
	// boardsight.db. Nothing is opened until a command needs it.
	DatabaseURL string
	// KeepDays, if above zero, is the number of idle days after which a member or a server is deleted. Unanswered
	// drills and unused saved questions of that age are deleted too.
	KeepDays int
	// BackupDays is how many days of copies of a SQLite file are kept in the folder
	// backups, beside it. The default is 7, and 0 makes none.
	BackupDays *int
	// LichessURL is where games are fetched from. The default is https://lichess.org,
	// and "off" turns that off.
	LichessURL string
	// ChessComURL is the same for https://api.chess.com. Left empty, it is off if LichessURL is.
	ChessComURL string
	// Contact tells those sites how to reach the host. The default is the application's privacy policy URL.
	Contact string
	// Engine is the path of a UCI engine that reviews games, or "builtin". The default is
	// stockfish if that is on the PATH or in /usr/games, and otherwise builtin.
	Engine string
	// UpgradeProgress, if set, receives the progress of a database upgrade, and a command waits
	// until the upgrade is done. Without it, a command gives up after a few seconds.
	UpgradeProgress io.Writer
	// Log defaults to slog's own.
	Log *slog.Logger
	// Clock defaults to the real one.
	Clock clock.Clock
}

// New returns every command, ready to be served by package bot.
func New(config Config) *chat.App {
	return wiring.Join(wiring.Config(config), func() *rand.Rand { return rand.New(rand.NewPCG(rand.Uint64(), rand.Uint64())) }).App
}
