package database

import (
	"fmt"
	"io"

	"boardsight/internal/clock"
)

// DefaultBackupDays is for a host who has not chosen.
const DefaultBackupDays = 7

// Options say how a database is looked after.
type Options struct {
	// BackupDays is how long copies of a SQLite file are kept. With 0, none is made.
	BackupDays int
	// Announce, if set, is told when an upgrade begins and when it is done.
	Announce func(news string)
	// Waiting, if set, makes every call wait for as long as an upgrade takes, and is told that it
	// is waiting. Otherwise a call fails after a few seconds, while the upgrade goes on.
	Waiting io.Writer
	// Clock defaults to the real one.
	Clock clock.Clock
}

func (o Options) announce(format string, args ...any) {
	if o.Announce != nil {
		o.Announce(fmt.Sprintf(format, args...))
	}
}
