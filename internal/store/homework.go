package store

import (
	"cmp"
	"context"
	"time"

	"boardsight/internal/progress"
)

// A Workload counts a server's homework that is neither cancelled nor due.
type Workload struct {
	Open, Waiting int
}

// An Admit decides whether a server has room for one more homework, given its others. It returns an error to refuse.
type Admit func(others Workload) error

// withRoomFor runs work unless admit refuses. No other homework of the server is added or moved meanwhile.
func (s *Store) withRoomFor(ctx context.Context, homework Series, now time.Time, owners []owner, admit Admit, work func(*batch)) error {
	var objection error
	err := s.addForAll(ctx, owners, now, func(b *batch) {
		b.lock("series " + homework.Guild)
		var others Workload
		b.scan([]any{&others.Open, &others.Waiting}, `
			SELECT COUNT(*) FILTER (WHERE starts_at <= $3), COUNT(*) FILTER (WHERE starts_at > $3) FROM series
			WHERE guild_id = $1 AND source = $2 AND closed_at = 0 AND due_at >= $3 AND id <> $4`,
			homework.Guild, Homework, millisOf(now), homework.ID)
		if b.err == nil {
			objection = admit(others)
			b.err = objection
		}
		work(b)
	})
	return cmp.Or(objection, err)
}

// AddHomework stores a homework with its notices. If its ID is already taken, the stored homework is kept and this one is
// ignored.
func (s *Store) AddHomework(ctx context.Context, homework Series, admit Admit, notices ...Notice) error {
	owners := []owner{{homework.Guild, homework.Author}, {homework.Guild, homework.Member}}
	return s.withRoomFor(ctx, homework, homework.Created, owners, admit, func(b *batch) {
		if b.addSeries(homework) {
			b.addNotices(notices)
		}
	})
}

// MoveDue stores a homework's new due time, and replaces any reminder that has not been sent.
func (s *Store) MoveDue(ctx context.Context, homework Series, now time.Time, admit Admit, reminders ...Notice) error {
	return s.withRoomFor(ctx, homework, now, []owner{{guild: homework.Guild}}, admit, func(b *batch) {
		b.require("series", `id = $1 AND closed_at = 0`, homework.ID)
		b.exec(`UPDATE series SET due_at = $2 WHERE id = $1`, homework.ID, millisOf(homework.Due))
		b.exec(`DELETE FROM notices WHERE guild_id = $1 AND series_id = $2 AND reminder = 1 AND sent = 0 AND doubt_since = 0`, homework.Guild, homework.ID)
		b.addNotices(reminders)
	})
}

// Homework lists a server's homework that is not cancelled and had opened by openedBy. It leaves out any that was due
// before dueAfter, unless somebody finished it after that time. The latest due comes first. The tasks are only outlines.
func (s *Store) Homework(ctx context.Context, guild string, openedBy, dueAfter time.Time) ([]Series, error) {
	return s.selectOutlines(ctx, guild, `source = $2 AND closed_at = 0 AND created_at <= $3 AND starts_at <= $3
		AND (due_at >= $4 OR EXISTS (SELECT 1 FROM runs WHERE series_id = series.id AND finished_at > $4))
		ORDER BY due_at DESC, created_at DESC, id`,
		Homework, millisOf(openedBy), millisOf(dueAfter))
}

// WaitingHomework lists a server's homework that is not cancelled and has not opened yet. The next to open comes first.
// The tasks are only outlines.
func (s *Store) WaitingHomework(ctx context.Context, guild string, now time.Time) ([]Series, error) {
	return s.selectOutlines(ctx, guild, `source = $2 AND closed_at = 0 AND due_at > $3 AND starts_at > $3
		ORDER BY starts_at, due_at, id`, Homework, millisOf(now))
}

// A StepResult is how one member did with one puzzle of a series.
type StepResult struct {
	User string
	Step int
	progress.Result
}

// StepResults returns every member's result for each puzzle of a series in which everybody has the same puzzles.
func (s *Store) StepResults(ctx context.Context, series string) ([]StepResult, error) {
	return selectAll(ctx, s, func(r *StepResult) []any { return append(resultFields(&r.Result), &r.User, &r.Step) }, `
		SELECT `+joinedResult+`, r.user_id, p.step FROM runs
		JOIN puzzles p ON p.series_id = $1 AND p.series_id <> ''
		JOIN results r ON r.user_id = runs.user_id AND r.puzzle_id = p.id
		WHERE runs.series_id = $1`, series)
}
