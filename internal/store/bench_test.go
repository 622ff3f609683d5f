package store

import (
	"testing"

	"boardsight/internal/progress"
	"boardsight/internal/storetest"
)

// One club holds all of it, which is the worst case: 20,000 members who each
// solved the same 50 puzzles.
var millionAttempts = []string{
	`CREATE TABLE n AS WITH RECURSIVE up(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM up WHERE i < 20000) SELECT i, CAST(i AS TEXT) AS id FROM up`,
	`INSERT INTO attempts SELECT u.id, p.id, '9', '1', u.i * 50 + p.i, 1, 1, 0, 1 + (u.i * p.i / 7) % 2 FROM n u, n p WHERE p.i <= 50`,
	`INSERT INTO results SELECT user_id, puzzle_id, 1, 0, 0, 1, points FROM attempts`,
	`INSERT INTO standings SELECT user_id, '1', 'all', SUM(points), COUNT(*) FROM attempts GROUP BY user_id`,
	`INSERT INTO standings SELECT user_id, '1', puzzle_id, points, 1 FROM attempts`,
	`INSERT INTO streaks SELECT id, '1', 50, '2027-01-04' FROM n`,
	`INSERT INTO tallies SELECT u.id, '1', k.id, 10, 5, 10 FROM n u, n k WHERE k.i <= 5`,
	`INSERT INTO misses SELECT u.id, '1', s.i % 8 + 1, s.i / 8 + 1, 1 FROM n u, n s WHERE s.i < 25`,
	`ANALYZE`,
}

func BenchmarkReportsOnAMillionAttempts(b *testing.B) {
	for name, database := range map[string]func(testing.TB) string{"sqlite": storetest.SQLite, "postgres": storetest.Postgres} {
		b.Run(name, func(b *testing.B) {
			ctx, s := b.Context(), open(b, database(b))
			for _, statement := range millionAttempts {
				must(must(s.open(ctx)).ExecContext(ctx, statement))
			}
			ranking := Ranking{"1", progress.AllTime}
			b.Run("leaderboard", func(b *testing.B) {
				for b.Loop() {
					// The asker is in last place, the costliest to work out.
					if len(must(s.Leaders(ctx, ranking, 10))) != 10 || must(s.Standing(ctx, ranking, "14")).Place < 15_000 {
						b.Fatal("the leaderboard is wrong")
					}
				}
			})
			b.Run("stats", func(b *testing.B) {
				for b.Loop() {
					if len(must(s.Stats(ctx, "1", "14")).Misses) != 24 {
						b.Fatal("the stats are wrong")
					}
				}
			})
		})
	}
}
