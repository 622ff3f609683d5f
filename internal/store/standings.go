package store

import (
	"context"
	"time"

	"boardsight/internal/progress"
)

func totalFields(t *progress.Total) []any {
	return []any{&t.User, &t.Points, timeColumn(&t.Reached), &t.Streak.Days, &t.Streak.LastDay}
}

// A Ranking picks one leaderboard.
type Ranking struct {
	Guild, Period string
}

const selectStandings = `
	SELECT s.user_id, s.points, s.reached_at, COALESCE(k.days, 0), COALESCE(k.last_day, '') FROM standings s
	LEFT JOIN streaks k ON k.user_id = s.user_id AND k.guild_id = s.guild_id
	WHERE s.guild_id = $1 AND s.period = $2`

// Leaders returns the top of a leaderboard. It also reads everybody who has as many points as the last of them, since
// [progress.Rank] decides the order of a tie.
func (s *Store) Leaders(ctx context.Context, r Ranking, limit int) ([]progress.Standing, error) {
	totals, err := selectAll(ctx, s, totalFields, selectStandings+` AND s.points >= (
		SELECT MIN(points) FROM (SELECT points FROM standings WHERE guild_id = $1 AND period = $2 ORDER BY points DESC LIMIT $3) AS top)`,
		r.Guild, r.Period, limit)
	return progress.Rank(totals)[:min(limit, len(totals))], err
}

// Standing returns one member's line on a leaderboard. Its Place is 0 if they have no points.
func (s *Store) Standing(ctx context.Context, r Ranking, user string) (progress.Standing, error) {
	var total progress.Total
	if err := s.one(ctx, totalFields(&total), selectStandings+` AND s.user_id = $3`, r.Guild, r.Period, user); err != nil {
		return progress.Standing{}, ignoreNotFound(err)
	}
	var ahead int
	err := s.one(ctx, []any{&ahead}, `SELECT COUNT(*) FROM standings WHERE guild_id = $1 AND period = $2 AND points > $3`, r.Guild, r.Period, total.Points)
	total.Place = progress.PlaceBehind(ahead)
	return total.Standing, err
}

// StandingsSince ranks everybody who has scored since a span's first date. The span must end on the Sunday of that week.
// Points within the span come from single attempts, and later points from the weekly totals.
func (s *Store) StandingsSince(ctx context.Context, guild string, days Span) ([]progress.Standing, error) {
	earliest, latest := days.widest()
	from, to := days.Bounds()
	totals, err := selectApart(ctx, s, totalFields, `
		SELECT s.user_id, SUM(points), MAX(reached_at), COALESCE(MAX(k.days), 0), COALESCE(MAX(k.last_day), '') FROM (
			SELECT user_id, points, reached_at FROM standings WHERE guild_id = $1 AND LENGTH(period) = 10 AND period > $2
			UNION ALL SELECT user_id, points, made_at FROM attempts WHERE guild_id = $1 AND points > 0 AND made_at BETWEEN $3 AND $4
				AND CASE day WHEN 0 THEN made_at BETWEEN $5 AND $6 ELSE day BETWEEN $7 AND $8 END
		) AS s LEFT JOIN streaks k ON k.user_id = s.user_id AND k.guild_id = $1
		GROUP BY s.user_id`,
		guild, days.Last.Format(time.DateOnly), earliest, latest, millisOf(from), millisOf(to), dayNumber(days.First), dayNumber(days.Last))
	return progress.Rank(totals), err
}

// Winnings are the points that a member won in one way, and how many times they scored.
type Winnings struct {
	Points, Times int
}

// Winnings returns what a member's points in a span were for.
func (s *Store) Winnings(ctx context.Context, guild, user string, days Span) (map[Purpose]Winnings, error) {
	from, to := days.Bounds()
	return selectMap(ctx, s, func(purpose *Purpose, w *Winnings) []any { return []any{purpose, &w.Points, &w.Times} }, `
		SELECT p.source, SUM(a.points), COUNT(*) FROM attempts a JOIN puzzles p ON p.id = a.puzzle_id
		WHERE a.user_id = $1 AND p.guild_id = $2 AND a.points > 0
			AND CASE a.day WHEN 0 THEN a.made_at BETWEEN $3 AND $4 ELSE a.day BETWEEN $5 AND $6 END
		GROUP BY p.source`, user, guild, millisOf(from), millisOf(to), dayNumber(days.First), dayNumber(days.Last))
}
