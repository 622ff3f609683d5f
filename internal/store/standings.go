package store

import (
	"context"
	"time"

	"boardsight/internal/progress"
)

// A Standing is one member's line on a leaderboard.
type Standing struct {
	User string
	// Place is shared by members with equal points.
	Place, Points, Solved int
	Streak                progress.Streak
}

func (s *Standing) fields() []any {
	return []any{&s.User, &s.Points, &s.Solved, &s.Streak.Days, &s.Streak.LastDay}
}

// A Ranking picks one leaderboard.
type Ranking struct {
	Guild, Period string
}

const selectStandings = `
	SELECT s.user_id, s.points, s.solved, COALESCE(k.days, 0), COALESCE(k.last_day, '') FROM standings s
	LEFT JOIN streaks k ON k.user_id = s.user_id AND k.guild_id = s.guild_id
	WHERE s.guild_id = $1 AND s.period = $2`

// Leaders returns the top of a leaderboard. Among equals, whoever got there first leads.
func (s *Store) Leaders(ctx context.Context, r Ranking, limit int) (leaders []Standing, err error) {
	leaders, err = selectAll(ctx, s, (*Standing).fields, selectStandings+` ORDER BY s.points DESC, s.reached_at, s.user_id LIMIT $3`, r.Guild, r.Period, limit)
	return withPlaces(leaders), err
}

// Standing returns one member's line on a leaderboard. Its Place is 0 if they have no points.
func (s *Store) Standing(ctx context.Context, r Ranking, user string) (line Standing, err error) {
	err = s.one(ctx, line.fields(), selectStandings+` AND s.user_id = $3`, r.Guild, r.Period, user)
	if err == nil {
		err = s.one(ctx, []any{&line.Place},
			`SELECT COUNT(*) + 1 FROM standings WHERE guild_id = $1 AND period = $2 AND points > $3`, r.Guild, r.Period, line.Points)
	}
	return line, orZero(err)
}

// StandingsSince ranks everybody who has scored since a span's first date. The span must end on the Sunday of that week.
// Points within the span come from single attempts, and later points from the weekly totals.
func (s *Store) StandingsSince(ctx context.Context, guild string, days Span) (all []Standing, err error) {
	earliest, latest := days.widest()
	from, to := days.Bounds()
	all, err = selectApart(ctx, s, (*Standing).fields, `
		SELECT s.user_id, SUM(points), SUM(solved), COALESCE(MAX(k.days), 0), COALESCE(MAX(k.last_day), '') FROM (
			SELECT user_id, points, solved, reached_at FROM standings WHERE guild_id = $1 AND LENGTH(period) = 10 AND period > $2
			UNION ALL SELECT user_id, points, 1, made_at FROM attempts WHERE guild_id = $1 AND points > 0 AND made_at BETWEEN $3 AND $4
				AND CASE day WHEN 0 THEN made_at BETWEEN $5 AND $6 ELSE day BETWEEN $7 AND $8 END
		) AS s LEFT JOIN streaks k ON k.user_id = s.user_id AND k.guild_id = $1
		GROUP BY s.user_id ORDER BY SUM(points) DESC, MAX(reached_at), s.user_id`,
		guild, days.Last.Format(time.DateOnly), earliest, latest, millisOf(from), millisOf(to), dayNumber(days.First), dayNumber(days.Last))
	return withPlaces(all), err
}

// withPlaces fills in the Place of each line. The lines must be sorted by points, the highest first.
func withPlaces(lines []Standing) []Standing {
	for i := range lines {
		lines[i].Place = i + 1
		if i > 0 && lines[i-1].Points == lines[i].Points {
			lines[i].Place = lines[i-1].Place
		}
	}
	return lines
}
