package store

import (
	"context"
	"time"
)

// StartRace stores when a race starts and ends. It does nothing if the race has already started or been closed.
func (s *Store) StartRace(ctx context.Context, id string, started, due time.Time) error {
	return s.exec(ctx, `UPDATE series SET starts_at = $2, due_at = $3, live = 1 WHERE id = $1 AND starts_at = 0 AND closed_at = 0`,
		id, started.UnixMilli(), due.UnixMilli())
}
