package store

import (
	"context"
	"database/sql"
	"errors"
	"sync"
	"time"
)

const logRetryEvery = 250 * time.Millisecond

// A logCleaner empties SQLite's write-ahead log, which keeps the old pages of
// whatever was deleted. It cannot while a backup is reading, and waiting for
// that would hold up every other member. So it tries again in the background.
type logCleaner struct {
	mu sync.Mutex
	// cancel ends the retries, if any are running.
	cancel  context.CancelFunc
	retries sync.WaitGroup
}

func (s *Store) emptyLog(ctx context.Context, db *sql.DB) {
	if _, isFile := s.backend.(*sqliteFile); !isFile || db == nil || truncateLog(ctx, db) == nil {
		return
	}
	s.log.mu.Lock()
	defer s.log.mu.Unlock()
	if s.log.cancel != nil {
		s.log.cancel()
	}
	retrying, cancel := context.WithCancel(context.Background())
	s.log.cancel = cancel
	s.log.retries.Go(func() {
		for tick := time.Tick(logRetryEvery); ; {
			select {
			case <-retrying.Done():
				return
			case <-tick:
			}
			if truncateLog(retrying, db) == nil {
				return
			}
		}
	})
}

func (c *logCleaner) stop() {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.cancel != nil {
		c.cancel()
	}
	c.retries.Wait()
}

var errLogInUse = errors.New("another process is reading the log")

// truncateLog never waits for another process.
func truncateLog(ctx context.Context, db *sql.DB) error {
	conn, err := db.Conn(ctx)
	if err != nil {
		return err
	}
	defer conn.Close() //nolint:errcheck // that only hands it back to the pool
	// Once the time-out is changed, nothing may keep it from being put back.
	ctx = context.WithoutCancel(ctx)
	if _, err := conn.ExecContext(ctx, `PRAGMA busy_timeout = 0`); err != nil {
		return err
	}
	var busy bool
	err = conn.QueryRowContext(ctx, `PRAGMA wal_checkpoint(TRUNCATE)`).Scan(&busy, new(int), new(int))
	if busy {
		err = errLogInUse
	}
	_, restoreErr := conn.ExecContext(ctx, `PRAGMA busy_timeout = `+busyTimeout)
	return errors.Join(err, restoreErr)
}
