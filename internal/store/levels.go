package store

import (
	"context"
	"time"

	"boardsight/internal/chess/terms"
	"boardsight/internal/progress"
)

// A KindLevels is how hard one member's puzzles of one kind were.
type KindLevels struct {
	User, Kind string
	progress.Levels
}

// Levels adds up the levels of what was done in a server in a span.
func (s *Store) Levels(ctx context.Context, guild string, span Span) ([]KindLevels, error) {
	// A level has one digit, so the largest value of day*10 + level ends in the level that was reached last.
	return selectApart(ctx, s, func(l *KindLevels) []any { return []any{&l.User, &l.Kind, &l.Puzzles, &l.Sum, &l.Rise, &l.Reached} }, `
		SELECT user_id, kind, SUM(levelled), SUM(level_sum), SUM(rise), COALESCE(MAX(day * 10 + NULLIF(reached, 0)), 0) % 10 FROM day_tallies
		WHERE guild_id = $1 AND day BETWEEN $2 AND $3 AND levelled > 0 GROUP BY user_id, kind`, guild, dayNumber(span.First), dayNumber(span.Last))
}

// A ThemeTally is what one member did in one theme of tactics. It counts only first tries.
type ThemeTally struct {
	User  string
	Theme terms.Theme
	progress.Tally
}

// Themes adds up the tactics that were done in a server in a span.
func (s *Store) Themes(ctx context.Context, guild string, span Span) ([]ThemeTally, error) {
	return selectApart(ctx, s, func(t *ThemeTally) []any { return []any{&t.User, &t.Theme, &t.Begun, &t.FirstTry} }, `
		SELECT user_id, theme, SUM(begun), SUM(first_try) FROM theme_tallies
		WHERE guild_id = $1 AND day BETWEEN $2 AND $3 GROUP BY user_id, theme`, guild, dayNumber(span.First), dayNumber(span.Last))
}

// Weeks returns what a member did in a server in each of count weeks, starting from the date first.
func (s *Store) Weeks(ctx context.Context, guild, user string, first time.Time, count int) ([]progress.Week, error) {
	weeks, firstDay := make([]progress.Week, count), dayNumber(first)
	type dayTally struct {
		day int64
		progress.Week
	}
	days, err := selectAll(ctx, s, func(d *dayTally) []any {
		return []any{&d.day, &d.Tally.Begun, &d.Tally.FirstTry, &d.Levels.Puzzles, &d.Levels.Sum}
	}, `SELECT day, begun, first_try, levelled, level_sum FROM day_tallies WHERE user_id = $1 AND guild_id = $2 AND day >= $3 AND day < $4`,
		user, guild, firstDay, firstDay+7*int64(count))
	for _, d := range days {
		week := &weeks[(d.day-firstDay)/7]
		week.Tally, week.Levels = week.Tally.Plus(d.Tally), week.Levels.Plus(d.Levels)
	}
	return weeks, err
}
