package store

import (
	"context"
	"database/sql"
	"fmt"
	"io"
	"time"

	"boardsight/internal/clock"
)

// WaitForUpgrades makes every call wait for as long as an upgrade of the database takes,
// and tell progress how that is going. Otherwise a call fails after a few seconds,
// while the upgrade goes on. It must come before any other call.
func (s *Store) WaitForUpgrades(progress io.Writer, c clock.Clock) {
	s.patience = &patience{progress, c}
}

type patience struct {
	progress io.Writer
	clock    clock.Clock
}

const progressEvery = 3 * time.Second

// openPatiently reads the progress from the database, since another process may be
// the one that is upgrading it.
func (s *Store) openPatiently(ctx context.Context) (*sql.DB, error) {
	// A failure to print must not stop the upgrade.
	tell := func(format string, args ...any) { _, _ = fmt.Fprintf(s.patience.progress, format+"\n", args...) }
	told, opened := false, s.beginOpening()
	for waited := progressEvery; ; waited += progressEvery {
		select {
		case result := <-opened:
			if told && result.Err == nil {
				tell("The upgrade is done.")
			}
			return result.Val.(*sql.DB), result.Err
		case <-ctx.Done():
			return nil, ctx.Err()
		case <-s.patience.clock.After(progressEvery):
		}
		format := s.formatNow(ctx)
		if format == 0 || format == currentFormat {
			continue
		}
		if !told {
			tell("Upgrading %s. A large one takes some minutes. It is safe to stop, and carries on the next time.", s.Name())
		}
		tell("  format %d of %d, after %v", format+1, currentFormat, waited)
		told = true
	}
}

// formatNow returns 0 if that cannot be read.
func (s *Store) formatNow(ctx context.Context) int {
	ctx, cancel := context.WithTimeout(ctx, operationTimeout)
	defer cancel()
	db, err := s.backend.openReadOnly(ctx)
	if err != nil {
		return 0
	}
	_ = db.Close() // nothing was written
	return db.format
}
