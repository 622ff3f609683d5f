package store

import (
	"context"
	"database/sql"
	"time"

	"boardsight/internal/progress"
	"boardsight/solver"
)

// A Step is something that a member does with a puzzle.
type Step struct {
	Assignment Assignment
	User       string
	At         time.Time
	// Answer is in its one printed form, and empty for a hint or the solution.
	Answer string
	// Missed are the squares where the answer went wrong.
	Missed []solver.Square
	// Periods are the leaderboards that any points go to.
	Periods []string
}

// Apply reads the member's record, asks decide what the step does to it, and
// stores all of that or none.
func (s *Store) Apply(ctx context.Context, step Step, decide func(progress.Record) progress.Change) (change progress.Change, err error) {
	err = s.transact(ctx, func(ctx context.Context, tx *sql.Tx) error {
		b := &batch{ctx: ctx, tx: tx}
		before := b.lockRecord(step)
		change = decide(before)
		if change.Result != before.Result {
			b.writeChange(step, change)
		}
		return b.err
	})
	return change, err
}

func (b *batch) lockRecord(step Step) (r progress.Record) {
	a := step.Assignment
	// The upsert locks the row, so that taps at the same moment take turns.
	b.scan([]any{&r.Result.Tries, &r.Result.Hinted, &r.Result.Shown, &r.Result.Solved, &r.Result.Points}, `
		INSERT INTO results (user_id, puzzle_id) VALUES ($1, $2)
		ON CONFLICT (user_id, puzzle_id) DO UPDATE SET tries = results.tries
		RETURNING tries, hinted, shown, solved, points`, step.User, a.ID)
	b.scan([]any{&r.Skill.Level, &r.Skill.Run, &r.Streak.Days, &r.Streak.LastDay, &r.Repeated}, `
		SELECT COALESCE(f.level, 0), COALESCE(f.run, 0), COALESCE(k.days, 0), COALESCE(k.last_day, ''),
			EXISTS (SELECT 1 FROM attempts WHERE user_id = $1 AND puzzle_id = $4 AND answer = $5)
		FROM (SELECT 1) AS member
		LEFT JOIN forms f ON f.user_id = $1 AND f.kind = $2
		LEFT JOIN streaks k ON k.user_id = $1 AND k.guild_id = $3`, step.User, a.Kind.ID, a.Guild, a.ID, step.Answer)
	b.scan([]any{&r.Experience.Played, &r.Experience.Kinds, &r.Experience.LevelSum}, selectExperience, step.User, a.Kind.ID)
	if a.Stage != "" {
		b.scan([]any{&r.Stage.Done, &r.Stage.Clean, &r.Stage.Stars}, `
			SELECT COALESCE(MAX(done), 0), COALESCE(MAX(clean), 0), COALESCE(MAX(stars), 0) FROM stages WHERE user_id = $1 AND stage = $2`, step.User, a.Stage)
	}
	return r
}

// writeChange adds to the totals in SQL. Reading and writing them back would
// lose updates on PostgreSQL.
func (b *batch) writeChange(step Step, c progress.Change) {
	a, user, r := step.Assignment, step.User, c.Result
	b.exec(`UPDATE results SET tries = $3, hinted = $4, shown = $5, solved = $6, points = $7 WHERE user_id = $1 AND puzzle_id = $2`,
		user, a.ID, r.Tries, flag(r.Hinted), flag(r.Shown), flag(r.Solved), r.Points)
	if c.Counted {
		b.addAttempt(step, r)
	}
	if c.MapsMisses {
		b.addMisses(step)
	}
	if c.Leg != nil {
		// A leg moves its tour on only if the tour was waiting for it.
		b.exec(`UPDATE tours SET legs = legs + 1, moves = moves + $4, shown = shown + $5 WHERE user_id = $1 AND kind = $2 AND legs = $3`,
			user, a.Kind.ID, a.Leg-1, c.Leg.Moves, flag(c.Leg.Shown))
	}
	if c.Points > 0 {
		b.addPoints(step, c.Points)
	}
	if c.Streak != nil {
		b.exec(`
			INSERT INTO streaks (user_id, guild_id, days, last_day) VALUES ($1, $2, $3, $4)
			ON CONFLICT (user_id, guild_id) DO UPDATE SET days = $3, last_day = $4`, user, a.Guild, c.Streak.Days, c.Streak.LastDay)
	}
	if c.Tally != (progress.Tally{}) {
		b.exec(`
			INSERT INTO tallies (user_id, guild_id, kind, begun, first_try, solved) VALUES ($1, $2, $3, $4, $5, $6)
			ON CONFLICT (user_id, guild_id, kind) DO UPDATE
			SET begun = tallies.begun + $4, first_try = tallies.first_try + $5, solved = tallies.solved + $6`,
			user, a.Guild, a.Kind.ID, c.Tally.Begun, c.Tally.FirstTry, c.Tally.Solved)
	}
	if c.Skill != nil {
		b.exec(`
			INSERT INTO forms (user_id, kind, level, run) VALUES ($1, $2, $3, $4)
			ON CONFLICT (user_id, kind) DO UPDATE SET level = $3, run = $4`, user, a.Kind.ID, c.Skill.Level, c.Skill.Run)
	}
	if c.Stage != nil {
		b.exec(`
			INSERT INTO stages (user_id, stage, done, clean, stars) VALUES ($1, $2, $3, $4, $5)
			ON CONFLICT (user_id, stage) DO UPDATE SET done = $3, clean = $4, stars = $5`, user, a.Stage, c.Stage.Done, c.Stage.Clean, c.Stage.Stars)
	}
}

func (b *batch) addAttempt(step Step, r progress.Result) {
	a := step.Assignment
	b.exec(`INSERT INTO attempts (user_id, puzzle_id, answer, guild_id, made_at, try, correct, hinted, points) VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9)`,
		step.User, a.ID, step.Answer, a.Guild, step.At.UnixMilli(), r.Tries, flag(r.Solved), flag(r.Hinted), r.Points)
}

func (b *batch) addMisses(step Step) {
	for _, s := range step.Missed {
		b.exec(`
			INSERT INTO misses (user_id, guild_id, x, y, times) VALUES ($1, $2, $3, $4, 1)
			ON CONFLICT (user_id, guild_id, x, y) DO UPDATE SET times = misses.times + 1`, step.User, step.Assignment.Guild, s.File, s.Rank)
	}
}

func (b *batch) addPoints(step Step, points int) {
	for _, period := range step.Periods {
		b.exec(`
			INSERT INTO standings (user_id, guild_id, period, points, solved) VALUES ($1, $2, $3, $4, 1)
			ON CONFLICT (user_id, guild_id, period) DO UPDATE SET points = standings.points + $4, solved = standings.solved + 1`,
			step.User, step.Assignment.Guild, period, points)
	}
}

// A batch is the statements of one transaction. After an error it does nothing more.
type batch struct {
	ctx context.Context
	tx  *sql.Tx
	err error
}

func (b *batch) exec(query string, args ...any) {
	if b.err == nil {
		_, b.err = b.tx.ExecContext(b.ctx, query, args...)
	}
}

func (b *batch) scan(dest []any, query string, args ...any) {
	if b.err == nil {
		b.err = b.tx.QueryRowContext(b.ctx, query, args...).Scan(dest...)
	}
}
