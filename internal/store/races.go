package store

import (
	"context"
	"time"
)

// StartRace does nothing to a race that has started or closed.
func (s *Store) StartRace(ctx context.Context, id string, started, due time.Time) error {
	return s.exec(ctx, `UPDATE series SET starts_at = $2, due_at = $3, live = 1 WHERE id = $1 AND starts_at = 0 AND closed_at = 0`,
		id, started.UnixMilli(), due.UnixMilli())
}

// LiveRaces lists the races whose posts may need an edit, and which nobody holds.
// It creates no database.
func (s *Store) LiveRaces(ctx context.Context, now time.Time) ([]Series, error) {
	if s.db.NotCreated() {
		return nil, nil
	}
	return s.selectSeries(ctx, "tasks", `live = 1 AND held_until <= $1`, now.UnixMilli())
}

// HoldRace reports whether the caller alone may edit a race's post until then.
func (s *Store) HoldRace(ctx context.Context, id string, now, until time.Time) (bool, error) {
	changed, err := s.write(ctx, `UPDATE series SET held_until = $3 WHERE id = $1 AND live = 1 AND held_until <= $2`, id, now.UnixMilli(), until.UnixMilli())
	return err == nil && changed > 0, err
}

// ReleaseRace notes what its post says, when the next edit may be, and whether there is to be one.
func (s *Store) ReleaseRace(ctx context.Context, id, shown string, next time.Time, live bool) error {
	return s.exec(ctx, `UPDATE series SET shown = $2, held_until = $3, live = $4 WHERE id = $1`, id, shown, next.UnixMilli(), flag(live))
}
