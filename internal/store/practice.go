package store

import (
	"context"
	"database/sql"
	"time"

	"boardsight/internal/progress"
)

const selectExperience = `
	SELECT (SELECT COALESCE(SUM(begun), 0) FROM tallies WHERE user_id = $1 AND kind = $2), COUNT(*), COALESCE(SUM(level), 0)
	FROM forms WHERE user_id = $1`

// Experience returns what bears on a member's level in a kind, besides their skill in it.
func (s *Store) Experience(ctx context.Context, user, kind string) (e progress.Experience, err error) {
	err = s.one(ctx, []any{&e.Played, &e.Kinds, &e.LevelSum}, selectExperience, user, kind)
	return e, err
}

// Seen returns the fingerprints of a member's latest puzzles of a kind, newest first.
func (s *Store) Seen(ctx context.Context, user, kind string, limit int) ([]string, error) {
	return s.texts(ctx, `SELECT fingerprint FROM puzzles WHERE author_id = $1 AND kind = $2 ORDER BY created_at DESC LIMIT $3`, user, kind, limit)
}

// OldestMiss returns the puzzle that a member missed, has not since solved
// cleanly, and has gone longest without seeing. It passes over a club's puzzle
// that they have not finished, and any of a race that is still on, since
// trying it again would show its solution. It looks in one server or, if guild is
// empty, everywhere.
func (s *Store) OldestMiss(ctx context.Context, guild, user string) (Assignment, error) {
	var missedIn, id string
	err := s.one(ctx, []any{&missedIn, &id}, `
		SELECT p.guild_id, p.id FROM results r JOIN puzzles p ON p.id = r.puzzle_id
		WHERE r.user_id = $1 AND ($4 = '' OR p.guild_id = $4) AND p.retry_of = '' AND r.tries + 2 * r.shown > r.solved
		AND (p.source = $2 OR p.source <> $3 AND r.solved + r.shown > 0 OR EXISTS (SELECT 1 FROM series WHERE id = p.series_id AND closed_at > 0))
		AND NOT EXISTS (
			SELECT 1 FROM puzzles again JOIN results a ON a.puzzle_id = again.id AND a.user_id = $1
			WHERE again.retry_of = p.id AND again.retry_of <> '' AND a.solved = 1 AND a.tries = 1 AND a.hinted + a.shown = 0)
		ORDER BY COALESCE((SELECT MAX(created_at) FROM puzzles again WHERE again.retry_of = p.id AND again.retry_of <> '' AND again.author_id = $1), p.created_at), p.id
		LIMIT 1`, user, Drill, Race, guild)
	if err != nil {
		return Assignment{}, err
	}
	return s.Assignment(ctx, missedIn, id)
}

// Stages returns a member's progress in the course, by stage.
func (s *Store) Stages(ctx context.Context, user string) (map[string]progress.StageRecord, error) {
	stages := make(map[string]progress.StageRecord)
	return stages, s.each(ctx, func(rows *sql.Rows) error {
		var id string
		var stage progress.StageRecord
		err := rows.Scan(&id, &stage.Done, &stage.Clean, &stage.Stars)
		stages[id] = stage
		return err
	}, `SELECT stage, done, clean, stars FROM stages WHERE user_id = $1`, user)
}

// LastStage returns the stage of a member's latest puzzle in the course, or "".
func (s *Store) LastStage(ctx context.Context, user string) (stage string, err error) {
	err = s.one(ctx, []any{&stage}, `SELECT stage FROM puzzles WHERE author_id = $1 AND stage <> '' ORDER BY created_at DESC LIMIT 1`, user)
	return stage, orZero(err)
}

// OpenStep returns a puzzle that a member was given at a step of the course, in
// that server, and has not finished.
func (s *Store) OpenStep(ctx context.Context, guild, user, stage string, step int) (Assignment, error) {
	var id string
	err := s.one(ctx, []any{&id}, `
		SELECT id FROM puzzles p WHERE author_id = $1 AND guild_id = $2 AND stage = $3 AND step = $4
		AND NOT EXISTS (SELECT 1 FROM results WHERE user_id = $1 AND puzzle_id = p.id AND solved + shown > 0) LIMIT 1`, user, guild, stage, step)
	if err != nil {
		return Assignment{}, err
	}
	return s.Assignment(ctx, guild, id)
}

// RestartStage keeps the stars.
func (s *Store) RestartStage(ctx context.Context, user, stage string) error {
	return s.exec(ctx, `UPDATE stages SET done = 0, clean = 0 WHERE user_id = $1 AND stage = $2`, user, stage)
}

// Weeks counts a member's first tries in each week of a span, in one server or, if
// guild is empty, everywhere.
func (s *Store) Weeks(ctx context.Context, guild, user string, span Span) ([]progress.Tally, error) {
	weekOf := func(date time.Time) int64 { return (dayNumber(date) - dayNumber(span.First)) / 7 }
	weeks := make([]progress.Tally, weekOf(span.Last)+1)
	earliest, _ := span.widest()
	return weeks, s.each(ctx, func(rows *sql.Rows) error {
		var at, day int64
		var correct int
		err := rows.Scan(&at, &day, &correct)
		// Another club's date may be ahead of this one's.
		if date := span.dateOfAttempt(at, day); !date.Before(span.First) {
			week := &weeks[min(weekOf(date), weekOf(span.Last))]
			week.Begun, week.FirstTry = week.Begun+1, week.FirstTry+correct
		}
		return err
	}, `
		SELECT made_at, day, correct FROM attempts WHERE user_id = $1 AND ($2 = '' OR guild_id = $2) AND made_at >= $3
			AND (try = 0 OR try = 1 AND answer <> '' AND NOT EXISTS (
				SELECT 1 FROM attempts earlier WHERE user_id = $1 AND puzzle_id = attempts.puzzle_id AND try = 0))`, user, guild, earliest)
}
