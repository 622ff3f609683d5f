package store

import (
	"context"

	"boardsight/internal/progress"
)

// overall is used as the kind in the row of the forms table that holds a member's overall level.
const overall = ""

const selectExperience = `
	SELECT (SELECT COALESCE(SUM(begun), 0) FROM tallies WHERE user_id = $1 AND kind = $2),
		COUNT(NULLIF(kind, '')), COALESCE(SUM(level) FILTER (WHERE kind <> ''), 0),
		COALESCE(SUM(level) FILTER (WHERE kind = ''), 0), COALESCE(SUM(run) FILTER (WHERE kind = ''), 0)
	FROM forms WHERE user_id = $1`

func experienceFields(e *progress.Experience) []any {
	return []any{&e.Played, &e.Kinds, &e.LevelSum, &e.Overall.Level, &e.Overall.Run}
}

// Experience returns the facts, apart from their skill in it, that decide a member's level in a kind.
func (s *Store) Experience(ctx context.Context, user, kind string) (e progress.Experience, err error) {
	err = s.one(ctx, experienceFields(&e), selectExperience, user, kind)
	return e, err
}

// Seen returns the fingerprints of a member's latest puzzles of a kind, newest first.
func (s *Store) Seen(ctx context.Context, user, kind string, limit int) ([]string, error) {
	return s.texts(ctx, `SELECT fingerprint FROM puzzles WHERE author_id = $1 AND kind = $2 ORDER BY created_at DESC LIMIT $3`, user, kind, limit)
}

// History returns the puzzles that a member did not solve at the first try. It also returns the repeats of those puzzles
// that the member was dealt or has tried.
func (s *Store) History(ctx context.Context, user string) ([]progress.Played, error) {
	const notAtOnce = `SELECT puzzle_id FROM results WHERE user_id = $1 AND tries + shown > solved`
	return selectAll(ctx, s, playedFields, `
		SELECT `+playedColumns+` FROM results r JOIN puzzles p ON p.id = r.puzzle_id
		WHERE r.user_id = $1 AND r.tries + r.shown > r.solved AND p.retry_of = '' AND p.body <> ''
		UNION ALL SELECT `+playedColumns+` FROM puzzles p LEFT JOIN results r ON r.user_id = $1 AND r.puzzle_id = p.id
		WHERE p.retry_of <> '' AND p.retry_of IN (`+notAtOnce+`) AND (p.author_id = $1 OR r.user_id IS NOT NULL)`, user)
}

// LatestResults returns the result of the puzzle behind each of a member's latest attempts, newest first.
func (s *Store) LatestResults(ctx context.Context, user string, limit int) ([]progress.Result, error) {
	return selectAll(ctx, s, resultFields, `
		SELECT `+joinedResult+` FROM (
			SELECT puzzle_id, made_at, correct FROM attempts WHERE user_id = $1 ORDER BY made_at DESC, correct LIMIT $2
		) AS latest LEFT JOIN results r ON r.user_id = $1 AND r.puzzle_id = latest.puzzle_id
		ORDER BY latest.made_at DESC, latest.correct`, user, limit)
}

// LatestDrill returns the last puzzle that a member asked for in a server, or ErrNotFound. Those of the course and of
// their own account count wherever they were dealt.
func (s *Store) LatestDrill(ctx context.Context, guild, user string) (Assignment, error) {
	var id string
	err := s.one(ctx, []any{&id, &guild}, `
		SELECT id, guild_id FROM puzzles WHERE author_id = $1 AND source = $3 AND body <> '' AND (guild_id = $2 OR from_account = 1 OR stage <> '')
		ORDER BY created_at DESC LIMIT 1`, user, guild, Drill)
	if err != nil {
		return Assignment{}, err
	}
	return s.Assignment(ctx, guild, id)
}

// DealtAt returns the puzzles that a member was dealt in a server at one step of the course.
func (s *Store) DealtAt(ctx context.Context, guild, user, stage string, step int) ([]progress.Played, error) {
	return selectAll(ctx, s, playedFields, `
		SELECT `+playedColumns+` FROM puzzles p LEFT JOIN results r ON r.user_id = $1 AND r.puzzle_id = p.id
		WHERE p.author_id = $1 AND p.guild_id = $2 AND p.stage = $3 AND p.step = $4`, user, guild, stage, step)
}

const playedColumns = joinedResult + `, p.id, p.guild_id, p.kind, p.retry_of, p.created_at, p.author_id = $1, p.from_account`

func playedFields(p *progress.Played) []any {
	return append(resultFields(&p.Result), &p.ID, &p.Guild, &p.Kind, &p.Original, timeColumn(&p.Created), &p.Own, &p.FromAccount)
}

// Stages returns a member's progress in the course, by stage.
func (s *Store) Stages(ctx context.Context, user string) (map[string]progress.StageRecord, error) {
	return selectMap(ctx, s, func(stage *string, r *progress.StageRecord) []any { return []any{stage, &r.Done, &r.Clean, &r.Stars} },
		`SELECT stage, done, clean, stars FROM stages WHERE user_id = $1`, user)
}

// LastStage returns the stage of a member's latest puzzle in the course, or "".
func (s *Store) LastStage(ctx context.Context, user string) (stage string, err error) {
	err = s.one(ctx, []any{&stage}, `SELECT stage FROM puzzles WHERE author_id = $1 AND stage <> '' ORDER BY created_at DESC LIMIT 1`, user)
	return stage, ignoreNotFound(err)
}

// RestartStage puts a member back at the start of a stage. They keep their stars.
func (s *Store) RestartStage(ctx context.Context, user, stage string) error {
	return s.exec(ctx, `UPDATE stages SET done = 0, clean = 0 WHERE user_id = $1 AND stage = $2`, user, stage)
}

// AttemptsSince returns a member's attempts since a few days before a span begins. It covers one server, or all of them
// if guild is empty.
func (s *Store) AttemptsSince(ctx context.Context, guild, user string, span Span) (attempts []progress.DatedTry, err error) {
	earliest, _ := span.widest()
	type row struct {
		progress.DatedTry
		at, day int64
	}
	rows, err := selectAll(ctx, s, func(r *row) []any { return []any{&r.at, &r.day, &r.Try, &r.Correct, &r.GaveUp, &r.AfterGivingUp} }, `
		SELECT made_at, day, try, correct, answer = '',
			EXISTS (SELECT 1 FROM attempts earlier WHERE user_id = $1 AND puzzle_id = attempts.puzzle_id AND try = 0)
		FROM attempts WHERE user_id = $1 AND ($2 = '' OR guild_id = $2) AND made_at >= $3`, user, guild, earliest)
	for _, r := range rows {
		r.Date = span.dateOfAttempt(r.at, r.day)
		attempts = append(attempts, r.DatedTry)
	}
	return attempts, err
}
