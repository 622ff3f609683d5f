package database

import (
	"fmt"
	"io"

	"boardsight/internal/clock"
)

// DefaultBackupDays is how many days backups are kept unless the host chooses otherwise.
const DefaultBackupDays = 7

// Options say how a database is looked after.
type Options struct {
	// BackupDays is how many days the daily copies of a SQLite file are kept. With 0, no copy is made.
	BackupDays int
	// Announce, if set, is told when an upgrade begins and when it is done.
	Announce func(news string)
	// Waiting, if set, makes every call wait for as long as an upgrade takes, and gets a line about the wait every few
	// seconds. Otherwise a call fails after a few seconds, while the upgrade goes on.
	Waiting io.Writer
	// Clock defaults to the real one.
	Clock clock.Clock
}

func (o Options) announce(format string, args ...any) {
	if o.Announce != nil {
		o.Announce(fmt.Sprintf(format, args...))
	}
}
