package store

import (
	"context"
	"time"

	"boardsight/internal/progress"
)

// A MemberRun is one member's progress through a series.
type MemberRun struct {
	User string
	progress.Run
}

const runColumns = `done, clean, gave_up, untried, finished_at, took`

func runFields(r *progress.Run) []any {
	took := intColumn(func(millis int64) { r.Took = time.Duration(millis) * time.Millisecond })
	return []any{&r.Done, &r.Clean, &r.GaveUp, &r.Untried, timeColumn(&r.Finished), took}
}

// BeginRun starts a member's run through a series. It does nothing if they have already begun.
func (s *Store) BeginRun(ctx context.Context, series Series, user string, now time.Time) error {
	return s.addFor(ctx, owner{series.Guild, user}, now, func(b *batch) {
		b.require("series", `id = $1`, series.ID)
		b.exec(`INSERT INTO runs (user_id, series_id, guild_id) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING`, user, series.ID, series.Guild)
	})
}

// Run returns a member's progress through a series, or ErrNotFound if they have not begun.
func (s *Store) Run(ctx context.Context, series, user string) (run progress.Run, err error) {
	err = s.one(ctx, runFields(&run), `SELECT `+runColumns+` FROM runs WHERE user_id = $1 AND series_id = $2`, user, series)
	return run, err
}

// Runs lists the runs of a series, in the order of the members' IDs.
func (s *Store) Runs(ctx context.Context, series string) ([]MemberRun, error) {
	return selectAll(ctx, s, func(r *MemberRun) []any { return append(runFields(&r.Run), &r.User) },
		`SELECT `+runColumns+`, user_id FROM runs WHERE series_id = $1 ORDER BY user_id`, series)
}

// CountRuns counts the members who have begun a series, and those who have finished it.
func (s *Store) CountRuns(ctx context.Context, series string) (begun, finished int, err error) {
	err = s.one(ctx, []any{&begun, &finished}, `SELECT COUNT(*), COUNT(NULLIF(finished_at, 0)) FROM runs WHERE series_id = $1`, series)
	return begun, finished, err
}

// BestOtherRun returns the most puzzles that the player of a rush has solved in any other rush with the same tasks.
func (s *Store) BestOtherRun(ctx context.Context, rush Series) (best int, err error) {
	err = s.one(ctx, []any{&best}, `
		SELECT COALESCE(MAX(r.clean), 0) FROM series s JOIN runs r ON r.series_id = s.id
		WHERE s.author_id = $1 AND s.source = $2 AND s.id <> $3 AND s.tasks = (SELECT tasks FROM series WHERE id = $3)`, rush.Author, Rush, rush.ID)
	return best, err
}
