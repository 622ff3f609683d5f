package store

import (
	"context"
	"database/sql"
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
	err = s.each(ctx, collectStandings(&leaders), selectStandings+` ORDER BY s.points DESC, s.reached_at, s.user_id LIMIT $3`, r.Guild, r.Period, limit)
	return leaders, err
}

// Standing returns one member's line, whose Place is 0 if they have no points.
func (s *Store) Standing(ctx context.Context, r Ranking, user string) (line Standing, err error) {
	err = s.one(ctx, []any{&line.User, &line.Points, &line.Solved, &line.Streak.Days, &line.Streak.LastDay},
		selectStandings+` AND s.user_id = $3`, r.Guild, r.Period, user)
	if err == nil {
		err = s.one(ctx, []any{&line.Place},
			`SELECT COUNT(*) + 1 FROM standings WHERE guild_id = $1 AND period = $2 AND points > $3`, r.Guild, r.Period, line.Points)
	}
	return line, orZero(err)
}

// StandingsSince ranks all who have scored from a span's first date on. The span ends on the
// Sunday of that week, after which the weeks' own totals are used.
func (s *Store) StandingsSince(ctx context.Context, guild string, days Span) (all []Standing, err error) {
	earliest, latest := days.widest()
	from, to := days.Bounds()
	err = s.eachApart(ctx, collectStandings(&all), `
		SELECT s.user_id, SUM(points), SUM(solved), COALESCE(MAX(k.days), 0), COALESCE(MAX(k.last_day), '') FROM (
			SELECT user_id, points, solved, reached_at FROM standings WHERE guild_id = $1 AND LENGTH(period) = 10 AND period > $2
			UNION ALL SELECT user_id, points, 1, made_at FROM attempts WHERE guild_id = $1 AND points > 0 AND made_at BETWEEN $3 AND $4
				AND CASE day WHEN 0 THEN made_at BETWEEN $5 AND $6 ELSE day BETWEEN $7 AND $8 END
		) AS s LEFT JOIN streaks k ON k.user_id = s.user_id AND k.guild_id = $1
		GROUP BY s.user_id ORDER BY SUM(points) DESC, MAX(reached_at), s.user_id`,
		guild, days.Last.Format(time.DateOnly), earliest, latest, millisOf(from), millisOf(to), dayNumber(days.First), dayNumber(days.Last))
	return all, err
}

// collectStandings takes the rows in the order of their points.
func collectStandings(ranked *[]Standing) func(*sql.Rows) error {
	return func(rows *sql.Rows) error {
		line := Standing{Place: len(*ranked) + 1}
		err := rows.Scan(&line.User, &line.Points, &line.Solved, &line.Streak.Days, &line.Streak.LastDay)
		if last := len(*ranked) - 1; last >= 0 && (*ranked)[last].Points == line.Points {
			line.Place = (*ranked)[last].Place
		}
		*ranked = append(*ranked, line)
		return err
	}
}
