// Package wiring joins the families of commands, and what they share, into one app.
package wiring

import (
	"io"
	"log/slog"

	"boardsight/internal/clock"
)

// Config has the fields of commands.Config, which describes them. The compiler keeps the two alike.
type Config struct {
	DatabaseURL     string
	KeepDays        int
	BackupDays      *int
	LichessURL      string
	ChessComURL     string
	Contact         string
	Engine          string
	UpgradeProgress io.Writer
	Log             *slog.Logger
	Clock           clock.Clock
}
