package calendar

import (
	"cmp"
	"context"
	"time"

	"boardsight/internal/progress"
	"boardsight/internal/store"
)

// Today returns a club's date, by which its answers, puzzles and reports all go. It
// never goes back: a club that moves its time zone west stays on the date of its
// latest puzzle or answer until its clocks catch up.
func Today(ctx context.Context, db *store.Store, guild string, s Schedule, now time.Time) (time.Time, error) {
	// Zones differ by up to 26 hours. A later date came from a wrong clock.
	const furthestAhead = 2
	local := s.LocalDate(now)
	latest, err := db.LatestDate(ctx, guild, local.AddDate(0, 0, furthestAhead))
	if latest.After(local) {
		return latest, err
	}
	return local, err
}

// Day returns a date as it is stored.
func Day(date time.Time) string { return date.Format(time.DateOnly) }

// Calendar names the periods that a club's date falls in. A streak must include each day on which
// the daily puzzle was really posted, or every day if the club has had no post.
func Calendar(ctx context.Context, db *store.Store, guild string, today time.Time) (progress.Calendar, error) {
	lastPost, err := db.LastPostBefore(ctx, guild, Day(today))
	yesterday := Day(today.AddDate(0, 0, -1))
	return progress.Calendar{
		Today:     Day(today),
		Previous:  cmp.Or(lastPost, yesterday),
		Yesterday: yesterday,
		Week:      weekOf(today).Board,
		Month:     monthOf(today).Board,
	}, err
}
