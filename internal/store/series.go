package store

import (
	"cmp"
	"context"
	"time"

	"boardsight/internal/progress"
	"boardsight/internal/puzzle/deal"
	"boardsight/internal/puzzle/stored"
)

// A Series is a homework, a race or a rush: puzzles that are dealt as each member reaches them.
type Series struct {
	ID, Guild, Author string
	Source            Purpose
	// Title may be empty. Role is the role whose holders the series is for, and may be empty too.
	Title, Role string
	// Member is set for a homework that is for one pupil.
	Member string
	// Same is set if a homework gives every pupil the same puzzles. Ping is set if its notices mention its role.
	Same, Ping bool
	Tasks      []deal.Task
	// Minutes is the length of a race.
	Minutes int
	// Started is when a race began, by Discord's clock. A race has no Due until then. A homework has a Started only if it
	// was set to open later.
	Created, Started, Due time.Time
	// Closed is when a homework was cancelled, or a race ended.
	Closed time.Time
	// Channel and Message locate its post. A homework has its Channel from the start.
	Channel, Message string
}

// Opens is the time at which the homework is posted.
func (s Series) Opens() time.Time { return cmp.Or(s.Started, s.Created) }

// RaceTimes returns when a race runs.
func (s Series) RaceTimes() progress.RaceTimes {
	return progress.RaceTimes{Started: s.Started, Length: time.Duration(s.Minutes) * time.Minute, Ended: !s.Closed.IsZero()}
}

// AddSeries stores a new race or rush.
func (s *Store) AddSeries(ctx context.Context, series Series) error {
	return s.addFor(ctx, owner{series.Guild, series.Author}, series.Created, func(b *batch) { b.addSeries(series) })
}

func (b *batch) addSeries(s Series) (added bool) {
	tasks, err := stored.EncodeTasks(s.Tasks)
	outline, outlineErr := stored.EncodeOutline(s.Tasks)
	b.err = cmp.Or(b.err, err, outlineErr)
	return 0 < b.exec(`
		INSERT INTO series (id, guild_id, author_id, source, title, role_id, tasks, minutes, created_at, due_at, starts_at,
			channel_id, member_id, same, ping, outline)
		VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15, $16) ON CONFLICT DO NOTHING`,
		s.ID, s.Guild, s.Author, s.Source, s.Title, s.Role, tasks, s.Minutes, millisOf(s.Created), millisOf(s.Due), millisOf(s.Started),
		s.Channel, s.Member, flag(s.Same), flag(s.Ping), outline)
}

// selectSeries lists the series that meet a condition. column says where their tasks are read from, and is "tasks" or
// "outline".
func (s *Store) selectSeries(ctx context.Context, column, condition string, args ...any) (all []Series, err error) {
	type row struct {
		Series
		tasks string
	}
	rows, err := selectAll(ctx, s, func(r *row) []any {
		return []any{
			&r.ID, &r.Guild, &r.Author, &r.Source, &r.Title, &r.Role, &r.tasks, &r.Minutes, timeColumn(&r.Created), timeColumn(&r.Started),
			timeColumn(&r.Due), timeColumn(&r.Closed), &r.Channel, &r.Message, &r.Member, &r.Same, &r.Ping,
		}
	}, `
		SELECT id, guild_id, author_id, source, title, role_id, `+column+`, minutes,
			created_at, starts_at, due_at, closed_at, channel_id, message_id, member_id, same, ping
		FROM series WHERE `+condition, args...)
	// Decoding the tasks replays their puzzles, which is slow. So it is done after the query has released its connection.
	for i := 0; i < len(rows) && err == nil; i++ {
		all = append(all, rows[i].Series)
		all[i].Tasks, err = stored.DecodeTasks(rows[i].tasks)
	}
	return all, err
}

// Series returns a homework or a race that was set in the given server.
func (s *Store) Series(ctx context.Context, guild, id string) (Series, error) {
	found, err := s.selectSeries(ctx, "tasks", `id = $1 AND guild_id = $2`, id, guild)
	if err != nil {
		return Series{}, err
	}
	if len(found) == 0 {
		return Series{}, ErrNotFound
	}
	return found[0], nil
}

// SetSeriesPost notes where a series was posted.
func (s *Store) SetSeriesPost(ctx context.Context, id, channel, message string) error {
	return s.exec(ctx, `UPDATE series SET channel_id = $2, message_id = $3 WHERE id = $1`, id, channel, message)
}

// CloseSeries cancels a homework, or ends a race.
func (s *Store) CloseSeries(ctx context.Context, id string, now time.Time) error {
	return s.exec(ctx, `UPDATE series SET closed_at = $2 WHERE id = $1 AND closed_at = 0`, id, now.UnixMilli())
}

// SeenIn returns the fingerprints of the puzzles that a series has dealt to a member, the latest first. With an empty
// author, it returns those of the puzzles that everybody shares.
func (s *Store) SeenIn(ctx context.Context, series, author string) ([]string, error) {
	return s.texts(ctx, `SELECT fingerprint FROM puzzles WHERE series_id = $1 AND series_id <> '' AND author_id = $2 ORDER BY step DESC`, series, author)
}
