package store

import (
	"context"
	"database/sql"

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
	err = s.each(ctx, func(rows *sql.Rows) error {
		line := Standing{Place: len(leaders) + 1}
		err := rows.Scan(&line.User, &line.Points, &line.Solved, &line.Streak.Days, &line.Streak.LastDay)
		if last := len(leaders) - 1; last >= 0 && leaders[last].Points == line.Points {
			line.Place = leaders[last].Place
		}
		leaders = append(leaders, line)
		return err
	}, selectStandings+` ORDER BY s.points DESC, s.reached_at, s.user_id LIMIT $3`, r.Guild, r.Period, limit)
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
