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

// LiveRaces lists the races whose posts may need an edit, apart from those that a process is holding. It creates no
// database.
func (s *Store) LiveRaces(ctx context.Context, now time.Time) ([]Series, error) {
	if s.db.NotCreated() {
		return nil, nil
	}
	return s.selectSeries(ctx, "tasks", `live = 1 AND held_until <= $1`, now.UnixMilli())
}

// HoldRace tries to reserve a race's post until the given time. If it reports true, only the caller may edit the post
// until then.
func (s *Store) HoldRace(ctx context.Context, id string, now, until time.Time) (bool, error) {
	changed, err := s.write(ctx, `UPDATE series SET held_until = $3 WHERE id = $1 AND live = 1 AND held_until <= $2`, id, now.UnixMilli(), until.UnixMilli())
	return err == nil && changed > 0, err
}

// ReleaseRace ends a hold. shown is a hash of the post's content, next is the earliest time for another edit, and live
// says whether more edits are expected.
func (s *Store) ReleaseRace(ctx context.Context, id, shown string, next time.Time, live bool) error {
	return s.exec(ctx, `UPDATE series SET shown = $2, held_until = $3, live = $4 WHERE id = $1`, id, shown, next.UnixMilli(), flag(live))
}
