package store

import (
	"context"

	"boardsight/internal/progress"
	"boardsight/solver"
)

// Skill returns a member's skill in one kind of drill. Skills are stored in the table called forms.
func (s *Store) Skill(ctx context.Context, user, kind string) (skill progress.Skill, err error) {
	err = s.one(ctx, []any{&skill.Level, &skill.Run}, `SELECT level, run FROM forms WHERE user_id = $1 AND kind = $2`, user, kind)
	return skill, ignoreNotFound(err)
}

// SkillLevels returns a member's level in each kind that they have played.
func (s *Store) SkillLevels(ctx context.Context, user string) (map[string]int, error) {
	return selectMap(ctx, s, func(kind *string, level *int) []any { return []any{kind, level} },
		`SELECT kind, level FROM forms WHERE user_id = $1 AND kind <> $2`, user, overall)
}

// Streak returns a member's streak in a server, which may have lapsed.
func (s *Store) Streak(ctx context.Context, guild, user string) (streak progress.Streak, err error) {
	err = s.one(ctx, []any{&streak.Days, &streak.LastDay}, `SELECT days, last_day FROM streaks WHERE user_id = $1 AND guild_id = $2`, user, guild)
	return streak, ignoreNotFound(err)
}

// Solved counts the puzzles that a member has solved in one server, or everywhere if guild is empty.
func (s *Store) Solved(ctx context.Context, guild, user string) (solved int, err error) {
	err = s.one(ctx, []any{&solved}, `SELECT COALESCE(SUM(solved), 0) FROM tallies WHERE user_id = $1 AND ($2 = '' OR guild_id = $2)`, user, guild)
	return solved, err
}

// Result returns how far a member has got with a puzzle.
func (s *Store) Result(ctx context.Context, user, puzzle string) (r progress.Result, err error) {
	err = s.one(ctx, resultFields(&r),
		`SELECT tries, hinted, shown, solved, points, line FROM results WHERE user_id = $1 AND puzzle_id = $2`, user, puzzle)
	return r, ignoreNotFound(err)
}

// Tour returns a member's progress on a tour.
func (s *Store) Tour(ctx context.Context, user, kind string) (t progress.Tour, err error) {
	err = s.one(ctx, []any{&t.Legs, &t.Moves, &t.Shown}, `SELECT legs, moves, shown FROM tours WHERE user_id = $1 AND kind = $2`, user, kind)
	return t, ignoreNotFound(err)
}

// RestartTour puts a member back at the start of a tour.
func (s *Store) RestartTour(ctx context.Context, user, kind string) error {
	return s.exec(ctx, `DELETE FROM tours WHERE user_id = $1 AND kind = $2`, user, kind)
}

// HasAnswered reports whether a member has answered any puzzle in a server, or given one up.
func (s *Store) HasAnswered(ctx context.Context, guild, user string) (answered bool, err error) {
	err = s.one(ctx, []any{&answered}, `SELECT EXISTS (SELECT 1 FROM tallies WHERE user_id = $1 AND guild_id = $2)`, user, guild)
	return answered, err
}

// Stats is a member's record.
type Stats struct {
	ByKind map[string]progress.Tally
	// Misses counts wrong answers by the square where they went wrong.
	Misses map[solver.Square]int
}

// Stats returns a member's record in one server, or everywhere if guild is empty.
func (s *Store) Stats(ctx context.Context, guild, user string) (stats Stats, err error) {
	const whose = `WHERE user_id = $1 AND ($2 = '' OR guild_id = $2)`
	stats.ByKind, err = selectMap(ctx, s, func(kind *string, t *progress.Tally) []any {
		return []any{kind, &t.Begun, &t.FirstTry, &t.Solved, &t.GaveUp}
	}, `SELECT kind, SUM(begun), SUM(first_try), SUM(solved), SUM(gave_up) FROM tallies `+whose+` GROUP BY kind`, user, guild)
	if err != nil {
		return Stats{}, err
	}
	stats.Misses, err = selectMap(ctx, s, func(at *solver.Square, times *int) []any { return []any{&at.File, &at.Rank, times} },
		`SELECT x, y, SUM(times) FROM misses `+whose+` GROUP BY x, y`, user, guild)
	return stats, err
}
