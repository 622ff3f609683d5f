package store

import (
	"context"
	"database/sql"
	"time"

	"boardsight/internal/practice"
	"boardsight/solver"
)

// An Answer is a graded reply to a puzzle.
type Answer struct {
	Puzzle Puzzle
	User   string
	// Text is the answer in its one printed form, never as it was typed.
	Text    string
	Verdict practice.Verdict
	At      time.Time
	// Ranked is set if solving earns points. Calendar matters only then.
	Ranked   bool
	Calendar Calendar
}

// A Calendar places a moment in a club's own time.
type Calendar struct {
	// Today and the club's previous puzzle day, as YYYY-MM-DD.
	Today, Previous string
	// Week and Month name leaderboard periods.
	Week, Month string
}

// AllTime is the period that never ends.
const AllTime = "all"

// An Outcome is where a member stands with a puzzle after an answer.
type Outcome struct {
	practice.Progress
	// Repeat is set if the answer changed nothing: it was given before, or the
	// puzzle was already solved.
	Repeat bool
	// Earned is the points that the puzzle has brought, now or before.
	Earned int
}

// RecordAnswer stores an answer and all that follows from it, or none of it.
func (s *Store) RecordAnswer(ctx context.Context, a Answer) (outcome Outcome, err error) {
	err = s.change(ctx, a.Puzzle, a.User, func(c *change) {
		if outcome.Repeat = c.before.Solved || c.answered(a.Text); !outcome.Repeat {
			c.after.Tries++
			c.after.Solved = a.Verdict.Correct()
			if a.Ranked {
				c.points = c.after.Points()
			}
			c.addAttempt(a)
		}
		outcome.Progress, outcome.Earned = c.after, c.points
	})
	return outcome, err
}

// RecordHint notes that a member took a hint, and returns their progress.
func (s *Store) RecordHint(ctx context.Context, p Puzzle, user string) (progress practice.Progress, err error) {
	err = s.change(ctx, p, user, func(c *change) {
		c.after.Hinted = c.before.Hinted || !c.before.Solved
		progress = c.after
	})
	return progress, err
}

// RecordShown notes that a member saw the solution. After a solve it is free.
func (s *Store) RecordShown(ctx context.Context, p Puzzle, user string) error {
	return s.change(ctx, p, user, func(c *change) {
		if !c.before.Solved && !c.before.Shown {
			c.after.Shown = true
			c.finishLeg(p.Best, true)
		}
	})
}

// A change is one transaction on one member's progress with one puzzle. After
// its first error it does nothing more.
type change struct {
	ctx           context.Context
	tx            *sql.Tx
	err           error
	puzzle        Puzzle
	user          string
	before, after practice.Progress
	points        int
}

func (s *Store) change(ctx context.Context, p Puzzle, user string, apply func(*change)) error {
	return s.transact(ctx, func(ctx context.Context, tx *sql.Tx) error {
		c := &change{ctx: ctx, tx: tx, puzzle: p, user: user}
		// The upsert locks the row, so that taps at the same moment take turns.
		c.scan([]any{&c.before.Tries, &c.before.Hinted, &c.before.Shown, &c.before.Solved, &c.points}, `
			INSERT INTO results (user_id, puzzle_id) VALUES ($1, $2)
			ON CONFLICT (user_id, puzzle_id) DO UPDATE SET tries = results.tries
			RETURNING tries, hinted, shown, solved, points`, user, p.ID)
		c.after = c.before
		if apply(c); c.after != c.before {
			c.exec(`UPDATE results SET tries = $3, hinted = $4, shown = $5, solved = $6, points = $7 WHERE user_id = $1 AND puzzle_id = $2`,
				user, p.ID, c.after.Tries, flag(c.after.Hinted), flag(c.after.Shown), flag(c.after.Solved), c.points)
			c.addTally()
		}
		return c.err
	})
}

func (c *change) exec(query string, args ...any) {
	if c.err == nil {
		_, c.err = c.tx.ExecContext(c.ctx, query, args...)
	}
}

// scan leaves dest as it is if there is no row.
func (c *change) scan(dest []any, query string, args ...any) {
	if c.err == nil {
		c.err = orZero(c.tx.QueryRowContext(c.ctx, query, args...).Scan(dest...))
	}
}

func (c *change) answered(text string) (before bool) {
	if c.before.Tries > 0 {
		c.scan([]any{&before}, `SELECT 1 FROM attempts WHERE user_id = $1 AND puzzle_id = $2 AND answer = $3`, c.user, c.puzzle.ID, text)
	}
	return before
}

func (c *change) addAttempt(a Answer) {
	p, v := c.puzzle, a.Verdict
	c.exec(`INSERT INTO attempts (user_id, puzzle_id, answer, guild_id, made_at, try, correct, hinted, points) VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9)`,
		c.user, p.ID, a.Text, p.Guild, a.At.UnixMilli(), c.after.Tries, flag(v.Correct()), flag(c.after.Hinted), c.points)
	if p.Finishes(v) {
		c.finishLeg(v.Number, false)
	} else if p.Position.Board == solver.StandardBoard() {
		c.exec(`
			INSERT INTO misses (user_id, guild_id, x, y, times) VALUES ($1, $2, $3, $4, 1)
			ON CONFLICT (user_id, guild_id, x, y) DO UPDATE SET times = misses.times + 1`,
			c.user, p.Guild, v.Square.File, v.Square.Rank)
	}
	if c.points > 0 {
		c.addPoints(a.Calendar)
	}
}

func (c *change) addPoints(calendar Calendar) {
	c.exec(`
		INSERT INTO standings (user_id, guild_id, period, points, solved)
		VALUES ($1, $2, $3, $6, 1), ($1, $2, $4, $6, 1), ($1, $2, $5, $6, 1)
		ON CONFLICT (user_id, guild_id, period) DO UPDATE SET points = standings.points + excluded.points, solved = standings.solved + 1`,
		c.user, c.puzzle.Guild, AllTime, calendar.Month, calendar.Week, c.points)
	if c.puzzle.Day == calendar.Today {
		c.exec(`
			INSERT INTO streaks (user_id, guild_id, days, last_day) VALUES ($1, $2, 1, $3)
			ON CONFLICT (user_id, guild_id) DO UPDATE
			SET days = CASE WHEN streaks.last_day >= $4 THEN streaks.days + 1 ELSE 1 END, last_day = $3
			WHERE streaks.last_day < $3`,
			c.user, c.puzzle.Guild, calendar.Today, calendar.Previous)
	}
}

func (c *change) addTally() {
	begun := c.after.Begun() && !c.before.Begun()
	solved := c.after.Solved && !c.before.Solved && !c.after.Shown
	if !begun && !solved {
		return
	}
	p := c.puzzle
	c.exec(`
		INSERT INTO tallies (user_id, guild_id, kind, begun, first_try, solved) VALUES ($1, $2, $3, $4, $5, $6)
		ON CONFLICT (user_id, guild_id, kind) DO UPDATE
		SET begun = tallies.begun + $4, first_try = tallies.first_try + $5, solved = tallies.solved + $6`,
		c.user, p.Guild, p.Kind, flag(begun), flag(begun && solved), flag(solved))
	if !begun || p.Source != Drill || p.Level == 0 {
		return
	}
	form := practice.Form{Level: 1}
	c.scan([]any{&form.Level, &form.Run}, selectForm, c.user, p.Kind)
	form = form.After(p.Level, solved && !c.after.Hinted)
	c.exec(`
		INSERT INTO forms (user_id, kind, level, run) VALUES ($1, $2, $3, $4)
		ON CONFLICT (user_id, kind) DO UPDATE SET level = $3, run = $4`, c.user, p.Kind, form.Level, form.Run)
}

// finishLeg moves a tour on, if this is the leg that it was waiting for.
func (c *change) finishLeg(moves int, shown bool) {
	if p := c.puzzle; p.Leg > 0 {
		c.exec(`UPDATE tours SET legs = legs + 1, moves = moves + $4, shown = shown + $5 WHERE user_id = $1 AND kind = $2 AND legs = $3`,
			c.user, p.Kind, p.Leg-1, moves, flag(shown))
	}
}
