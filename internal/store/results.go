package store

import (
	"context"
	"time"

	"boardsight/internal/progress"
	"boardsight/solver"
)

// An Action is something that a member does with a puzzle: an answer, a hint or the solution.
type Action struct {
	Assignment Assignment
	User       string
	At         time.Time
	// Answer is the answer in its standard printed form. It is empty for a hint or the solution.
	Answer string
	// Missed are the squares where the answer went wrong.
	Missed []solver.Square
	// Date is the club's date, as midnight UTC. Periods are the leaderboards that any points go to.
	Date    time.Time
	Periods []string
	// Needs says which parts of the member's record to read.
	Needs progress.Needs
}

// Apply reads the member's record, asks decide how the action changes it, and stores the change, all in one transaction.
// One member's actions run one at a time. It returns ErrNotFound if the puzzle, or the member's run in its series, has
// been deleted.
func (s *Store) Apply(ctx context.Context, act Action, decide func(progress.Record) progress.Change) (change progress.Change, err error) {
	a := act.Assignment
	err = s.addFor(ctx, owner{a.Guild, act.User}, act.At, func(b *batch) {
		b.require("puzzles", `id = $1`, a.ID)
		before := b.readRecord(act)
		change = decide(before)
		if change.Result != before.Result {
			b.writeChange(act, change)
		}
	})
	return change, err
}

func (b *batch) readRecord(act Action) (r progress.Record) {
	a := act.Assignment
	b.scan(resultFields(&r.Result), `
		INSERT INTO results (user_id, puzzle_id, guild_id) VALUES ($1, $2, $3)
		ON CONFLICT (user_id, puzzle_id) DO UPDATE SET tries = results.tries
		RETURNING tries, hinted, shown, solved, points, line`, act.User, a.ID, a.Guild)
	b.scan([]any{
		&r.Skill.Level, &r.Skill.Run, &r.Streak.Days, &r.Streak.LastDay,
		&r.Tour.Legs, &r.Tour.Moves, &r.Tour.Shown, &r.Repeated,
	}, `
		SELECT COALESCE(f.level, 0), COALESCE(f.run, 0), COALESCE(k.days, 0), COALESCE(k.last_day, ''),
			COALESCE(t.legs, 0), COALESCE(t.moves, 0), COALESCE(t.shown, 0),
			EXISTS (SELECT 1 FROM attempts WHERE user_id = $1 AND puzzle_id = $4 AND answer = $5)
		FROM (SELECT 1) AS member
		LEFT JOIN forms f ON f.user_id = $1 AND f.kind = $2
		LEFT JOIN tours t ON t.user_id = $1 AND t.kind = $2
		LEFT JOIN streaks k ON k.user_id = $1 AND k.guild_id = $3`, act.User, a.Kind.ID, a.Guild, a.ID, act.Answer)
	if act.Needs.Skill {
		b.scan(experienceFields(&r.Experience), selectExperience, act.User, a.Kind.ID)
	}
	if act.Needs.Stage {
		b.scan([]any{&r.Stage.Done, &r.Stage.Clean, &r.Stage.Stars}, `
			SELECT COALESCE(MAX(done), 0), COALESCE(MAX(clean), 0), COALESCE(MAX(stars), 0)
			FROM stages WHERE user_id = $1 AND stage = $2`, act.User, a.Stage)
	}
	if a.Series != nil {
		b.scan(runFields(&r.Run), `SELECT `+runColumns+` FROM runs WHERE user_id = $1 AND series_id = $2`, act.User, a.Series.ID)
	}
	if act.Needs.Contest {
		b.scan([]any{&r.Allowance.Day, &r.Allowance.Points}, `
			SELECT COALESCE(MAX(day), ''), COALESCE(MAX(points), 0) FROM allowances WHERE user_id = $1 AND guild_id = $2`, act.User, a.Guild)
		r.OtherPosts = b.readOtherPosts(act)
	}
	return r
}

// joinedResult lists the columns of a result that is LEFT JOINed as r, in the order of resultFields.
const joinedResult = `COALESCE(r.tries, 0), COALESCE(r.hinted, 0), COALESCE(r.shown, 0), COALESCE(r.solved, 0), COALESCE(r.points, 0),
	COALESCE(r.line, '')`

func resultFields(r *progress.Result) []any {
	return []any{&r.Tries, &r.Hinted, &r.Shown, &r.Solved, &r.Points, &r.Line}
}

// readOtherPosts returns the club's other posts of the same question, with the member's result in each. It also matches
// on the summary, which was the key of posts before format 4.
func (b *batch) readOtherPosts(act Action) []progress.OtherPost {
	a := act.Assignment
	return selectIn(b, func(p *progress.OtherPost) []any {
		return append(resultFields(&p.Result), &p.Day, &p.Own, timeColumn(&p.Closed))
	}, `
		SELECT `+joinedResult+`, p.day, p.author_id = $1, p.closed_at
		FROM puzzles p LEFT JOIN results r ON r.user_id = $1 AND r.puzzle_id = p.id
		WHERE p.guild_id = $2 AND p.question_key <> '' AND p.question_key IN ($3, SUBSTR($4, 1, 500)) AND p.id <> $5`,
		act.User, a.Guild, a.questionKey(), a.Summary, a.ID)
}

func (b *batch) writeChange(act Action, c progress.Change) {
	a, user, r := act.Assignment, act.User, c.Result
	var solvedAt time.Time
	if c.Solver {
		solvedAt = act.At
	}
	b.exec(`UPDATE results SET tries = $3, hinted = $4, shown = $5, solved = $6, points = $7, solved_at = $8, line = $9
		WHERE user_id = $1 AND puzzle_id = $2`,
		user, a.ID, r.Tries, flag(r.Hinted), flag(r.Shown), flag(r.Solved), r.Points, millisOf(solvedAt), r.Line)
	if c.Logged {
		b.addAttempt(act, r, c.Points)
	}
	if c.MapsMisses {
		b.addMisses(act)
	}
	if c.Tour != nil {
		b.exec(`
			INSERT INTO tours (user_id, kind, legs, moves, shown) VALUES ($1, $2, $3, $4, $5)
			ON CONFLICT (user_id, kind) DO UPDATE SET legs = $3, moves = $4, shown = $5`, user, a.Kind.ID, c.Tour.Legs, c.Tour.Moves, c.Tour.Shown)
	}
	if c.Points > 0 {
		b.addPoints(act, c.Points)
	}
	if c.Allowance != nil {
		b.exec(`
			INSERT INTO allowances (user_id, guild_id, day, points) VALUES ($1, $2, $3, $4)
			ON CONFLICT (user_id, guild_id) DO UPDATE SET day = $3, points = $4`, user, a.Guild, c.Allowance.Day, c.Allowance.Points)
	}
	if c.Streak != nil {
		b.exec(`
			INSERT INTO streaks (user_id, guild_id, days, last_day) VALUES ($1, $2, $3, $4)
			ON CONFLICT (user_id, guild_id) DO UPDATE SET days = $3, last_day = $4`, user, a.Guild, c.Streak.Days, c.Streak.LastDay)
	}
	if c.Tally != (progress.Tally{}) {
		b.addTally(act, c)
	}
	b.setSkill(user, a.Kind.ID, c.Skill)
	b.setSkill(user, overall, c.Overall)
	if c.Stage != nil {
		b.exec(`
			INSERT INTO stages (user_id, stage, done, clean, stars) VALUES ($1, $2, $3, $4, $5)
			ON CONFLICT (user_id, stage) DO UPDATE SET done = $3, clean = $4, stars = $5`, user, a.Stage, c.Stage.Done, c.Stage.Clean, c.Stage.Stars)
	}
	if run := c.Run; run != nil {
		b.exec(`UPDATE runs SET (`+runColumns+`) = ($3, $4, $5, $6, $7, $8) WHERE user_id = $1 AND series_id = $2`,
			user, a.Series.ID, run.Done, run.Clean, run.GaveUp, run.Untried, millisOf(run.Finished), run.Took.Milliseconds())
	}
}

func (b *batch) setSkill(user, kind string, skill *progress.Skill) {
	if skill != nil {
		b.exec(`
			INSERT INTO forms (user_id, kind, level, run) VALUES ($1, $2, $3, $4)
			ON CONFLICT (user_id, kind) DO UPDATE SET level = $3, run = $4`, user, kind, skill.Level, skill.Run)
	}
}

func (b *batch) addAttempt(act Action, r progress.Result, points int) {
	a := act.Assignment
	b.exec(`
		INSERT INTO attempts (user_id, puzzle_id, answer, guild_id, made_at, try, correct, hinted, points, day)
		VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10)`,
		act.User, a.ID, act.Answer, a.Guild, act.At.UnixMilli(), r.Tries, flag(r.Solved), flag(r.Hinted), points, dayNumber(act.Date))
}

func (b *batch) addMisses(act Action) {
	for _, s := range act.Missed {
		b.exec(`
			INSERT INTO misses (user_id, guild_id, x, y, times) VALUES ($1, $2, $3, $4, 1)
			ON CONFLICT (user_id, guild_id, x, y) DO UPDATE SET times = misses.times + 1`, act.User, act.Assignment.Guild, s.File, s.Rank)
	}
}

func (b *batch) addPoints(act Action, points int) {
	a := act.Assignment
	for _, period := range act.Periods {
		b.exec(`
			INSERT INTO standings (user_id, guild_id, period, points, solved, reached_at) VALUES ($1, $2, $3, $4, 1, $5)
			ON CONFLICT (user_id, guild_id, period) DO UPDATE SET points = standings.points + $4, solved = standings.solved + 1, reached_at = $5`,
			act.User, a.Guild, period, points, act.At.UnixMilli())
	}
}

func (b *batch) addTally(act Action, c progress.Change) {
	const added = `SET begun = t.begun + $4, first_try = t.first_try + $5, solved = t.solved + $6, gave_up = t.gave_up + $7`
	a, t, day := act.Assignment, c.Tally, dayNumber(act.Date)
	values := []any{act.User, a.Guild, a.Kind.ID, t.Begun, t.FirstTry, t.Solved, t.GaveUp}
	b.exec(`
		INSERT INTO tallies AS t (user_id, guild_id, kind, begun, first_try, solved, gave_up) VALUES ($1, $2, $3, $4, $5, $6, $7)
		ON CONFLICT (user_id, guild_id, kind) DO UPDATE `+added, values...)
	if a.Guild == "" {
		return
	}
	var reached int
	if c.Skill != nil {
		reached = c.Skill.Level
	}
	b.exec(`
		INSERT INTO day_tallies AS t (user_id, guild_id, kind, begun, first_try, solved, gave_up, day, levelled, level_sum, rise, reached)
		VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12)
		ON CONFLICT (guild_id, day, user_id, kind) DO UPDATE `+added+`,
			levelled = t.levelled + $9, level_sum = t.level_sum + $10, rise = t.rise + $11, reached = COALESCE(NULLIF($12, 0), t.reached)`,
		append(values, day, t.Begun*min(a.Level, 1), t.Begun*a.Level, c.Rise, reached)...)
	if a.Theme != "" && t.Begun > 0 {
		b.exec(`
			INSERT INTO theme_tallies AS t (guild_id, day, user_id, theme, begun, first_try) VALUES ($1, $2, $3, $4, 1, $5)
			ON CONFLICT (guild_id, day, user_id, theme) DO UPDATE SET begun = t.begun + 1, first_try = t.first_try + $5`,
			a.Guild, day, act.User, a.Theme, t.FirstTry)
	}
}
