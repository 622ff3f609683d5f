package store

import (
	"cmp"
	"context"
	"database/sql"
	"encoding/json"
	"fmt"
	"time"

	"boardsight/internal/chess/terms"
	"boardsight/internal/drill"
	"boardsight/internal/progress"
	"boardsight/solver"
)

// A Series is a homework, a race or a rush: puzzles that are dealt as each member reaches them.
type Series struct {
	ID, Guild, Author string
	Source            Source
	// Title and Role, whose holders it is for, may be empty.
	Title, Role string
	Tasks       []drill.Task
	// Minutes is the length of a race.
	Minutes int
	// Started is on Discord's clock. Until then, a race has no Due.
	Created, Started, Due time.Time
	// Closed is when a homework was cancelled, or a race ended.
	Closed time.Time
	// Channel and Message locate its post, once that is known.
	Channel, Message string
	// Shown is a hash of what a race's post last said.
	Shown string
}

// RaceTimes returns when a race runs.
func (s Series) RaceTimes() progress.RaceTimes {
	return progress.RaceTimes{Started: s.Started, Length: time.Duration(s.Minutes) * time.Minute, Ended: !s.Closed.IsZero()}
}

// A storedTask is the JSON in series.tasks. Like a [body], it may only gain fields.
type storedTask struct {
	// Kind is empty for a mix.
	Kind      string         `json:"kind,omitempty"`
	Count     int            `json:"count,omitempty"`
	Level     int            `json:"level,omitempty"`
	Piece     string         `json:"piece,omitempty"`
	Positions []string       `json:"positions,omitempty"`
	Theme     terms.Theme    `json:"theme,omitempty"`
	Scripts   []storedScript `json:"scripts,omitempty"`
}

func encodeTasks(tasks []drill.Task) (string, error) {
	text, err := json.Marshal(convert(tasks, func(t drill.Task) storedTask {
		stored := storedTask{Count: t.Count, Level: t.Level, Positions: t.Positions, Theme: t.Theme, Scripts: convert(t.Puzzles, scriptOf)}
		if t.Kind != nil {
			stored.Kind = t.Kind.ID
		}
		if t.Piece != 0 {
			stored.Piece = letterOf(solver.Piece{Role: t.Piece})
		}
		return stored
	}))
	return string(text), err
}

func decodeTasks(text string) (tasks []drill.Task, err error) {
	var all []storedTask
	if err := json.Unmarshal([]byte(text), &all); err != nil {
		return nil, fmt.Errorf("a stored task is unreadable: %w", err)
	}
	for _, stored := range all {
		var piece solver.Piece
		if stored.Piece != "" {
			piece, err = pieceOf(stored.Piece)
		}
		spec := drill.Spec{Kind: drill.Find(stored.Kind), Level: stored.Level, Piece: piece.Role, Theme: stored.Theme}
		spec.Own = stored.Positions != nil || stored.Scripts != nil
		if err != nil || spec.Kind == nil && stored.Kind != "" {
			return nil, fmt.Errorf("a stored task has the unknown kind %q or piece %q", stored.Kind, stored.Piece)
		}
		puzzles, err := tacticsOf(stored.Scripts)
		if err != nil {
			return nil, err
		}
		tasks = append(tasks, drill.Task{Spec: spec, Count: stored.Count, Positions: stored.Positions, Puzzles: puzzles})
	}
	return tasks, nil
}

// AddSeries stores a new homework or race, unless admit objects. That is told how many
// others of its source are neither closed nor due, and none is added meanwhile.
func (s *Store) AddSeries(ctx context.Context, series Series, admit func(open int) error) error {
	tasks, err := encodeTasks(series.Tasks)
	if err != nil {
		return err
	}
	var objection error
	err = s.addFor(ctx, owner{series.Guild, series.Author}, series.Created, func(b *batch) {
		b.lock("series " + series.Guild)
		var open int
		b.scan([]any{&open}, `SELECT COUNT(*) FROM series WHERE guild_id = $1 AND source = $2 AND closed_at = 0 AND due_at >= $3`,
			series.Guild, series.Source, millisOf(series.Created))
		if b.err == nil && admit != nil {
			objection = admit(open)
			b.err = objection
		}
		b.exec(`
			INSERT INTO series (id, guild_id, author_id, source, title, role_id, tasks, minutes, created_at, due_at, starts_at)
			VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11)`,
			series.ID, series.Guild, series.Author, series.Source, series.Title, series.Role, tasks, series.Minutes,
			millisOf(series.Created), millisOf(series.Due), millisOf(series.Started))
	})
	return cmp.Or(objection, err)
}

func (s *Store) selectSeries(ctx context.Context, condition string, args ...any) (all []Series, err error) {
	err = s.each(ctx, func(rows *sql.Rows) error {
		var one Series
		var tasks string
		var created, started, due, closed int64
		err := rows.Scan(&one.ID, &one.Guild, &one.Author, &one.Source, &one.Title, &one.Role, &tasks, &one.Minutes,
			&created, &started, &due, &closed, &one.Channel, &one.Message, &one.Shown)
		if err != nil {
			return err
		}
		one.Created, one.Started, one.Due, one.Closed = timeOf(created), timeOf(started), timeOf(due), timeOf(closed)
		one.Tasks, err = decodeTasks(tasks)
		all = append(all, one)
		return err
	}, `
		SELECT id, guild_id, author_id, source, title, role_id, tasks, minutes,
			created_at, starts_at, due_at, closed_at, channel_id, message_id, shown
		FROM series WHERE `+condition, args...)
	return all, err
}

// Series returns a homework or a race that was set in the given server.
func (s *Store) Series(ctx context.Context, guild, id string) (Series, error) {
	found, err := s.selectSeries(ctx, `id = $1 AND guild_id = $2`, id, guild)
	if err != nil {
		return Series{}, err
	}
	if len(found) == 0 {
		return Series{}, ErrNotFound
	}
	return found[0], nil
}

// Homework lists what is not cancelled, was set before one moment, and is due or was
// finished by somebody after another, with the latest due first.
func (s *Store) Homework(ctx context.Context, guild string, setBefore, dueAfter time.Time) ([]Series, error) {
	return s.selectSeries(ctx, `guild_id = $1 AND source = $2 AND closed_at = 0 AND created_at <= $3
		AND (due_at >= $4 OR EXISTS (SELECT 1 FROM runs WHERE series_id = series.id AND finished_at > $4))
		ORDER BY due_at DESC, created_at DESC, id`,
		guild, Homework, millisOf(setBefore), millisOf(dueAfter))
}

// OpenSeries lists a server's races that have not ended, and its homework that is
// neither cancelled nor due.
func (s *Store) OpenSeries(ctx context.Context, guild string, now time.Time) ([]Series, error) {
	return s.selectSeries(ctx, `guild_id = $1 AND closed_at = 0 AND (live = 1 OR due_at >= $2)`, guild, now.UnixMilli())
}

// SetSeriesPost notes where a series was posted.
func (s *Store) SetSeriesPost(ctx context.Context, id, channel, message string) error {
	return s.exec(ctx, `UPDATE series SET channel_id = $2, message_id = $3 WHERE id = $1`, id, channel, message)
}

// CloseSeries cancels a homework, or ends a race.
func (s *Store) CloseSeries(ctx context.Context, id string, now time.Time) error {
	return s.exec(ctx, `UPDATE series SET closed_at = $2 WHERE id = $1 AND closed_at = 0`, id, now.UnixMilli())
}

// SeenIn returns the fingerprints of what a series has dealt to a member, or to
// everybody in a race, whose puzzles have no author. The latest is first.
func (s *Store) SeenIn(ctx context.Context, series, author string) ([]string, error) {
	return s.texts(ctx, `SELECT fingerprint FROM puzzles WHERE series_id = $1 AND series_id <> '' AND author_id = $2 ORDER BY step DESC`, series, author)
}
