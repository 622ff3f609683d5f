package club_test

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	ct "boardsight/commands/internal/commandtest"
	"boardsight/internal/say"
	"boardsight/internal/testkit/storetest"
)

// millionAttempts returns SQL that gives one club a million attempts, over the year before the test's clock.
// Each member plays five kinds, and a third of the answers are wrong. The running totals are filled in to match.
func millionAttempts(members int) []string {
	const now, year = 1_799_064_000_000, 365 * 86_400_000
	each := 1_000_000 / members
	return []string{
		`CREATE TABLE n AS WITH RECURSIVE up(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM up WHERE i < 20000) SELECT CAST(i AS BIGINT) AS i, CAST(i AS TEXT) AS id FROM up`,
		`INSERT INTO puzzles (id, guild_id, author_id, source, kind, level, day, title, summary, next_line, body, channel_id, message_id)
			SELECT id, '1', '', 'daily', CASE i % 5 WHEN 0 THEN 'mate' WHEN 1 THEN 'fork' WHEN 2 THEN 'pins' WHEN 3 THEN 'win' ELSE 'count' END,
				1, '', '', 'Question ' || id, '', '', '', '' FROM n`,
		fmt.Sprintf(
			`INSERT INTO attempts SELECT u.id, p.id, '9', '1', %d - (p.i * %d - u.i) * %d, 1, CASE (u.i + p.i) %% 3 WHEN 0 THEN 0 ELSE 1 END, 0, 1 + (u.i * p.i / 7) %% 2, 0
			FROM n u, n p WHERE u.i <= %d AND p.i <= %d`,
			now,
			members,
			year/1_000_000,
			members,
			each,
		),
		`INSERT INTO standings SELECT user_id, '1', 'all', SUM(points), COUNT(*), MAX(made_at) FROM attempts GROUP BY user_id`,
		`INSERT INTO day_tallies SELECT '1', made_at / 86400000, user_id, kind, COUNT(*), SUM(correct), SUM(correct), 0, 1, 3, 0, 3
			FROM attempts a JOIN puzzles p ON p.id = a.puzzle_id GROUP BY made_at / 86400000, user_id, kind`,
		`INSERT INTO tallies SELECT user_id, '1', kind, SUM(begun), SUM(first_try), SUM(solved), 0 FROM day_tallies GROUP BY user_id, kind`,
		`ANALYZE`,
	}
}

// Each measurement covers a whole reply, with its chart and file. Members' names need no call to Discord.
func BenchmarkAMillionAttempts(b *testing.B) {
	sqlite := func(t testing.TB) string { return filepath.Join(t.TempDir(), "club.db") }
	for driver, database := range map[string]func(testing.TB) string{"sqlite": sqlite, "pgx": storetest.Postgres} {
		for _, members := range []int{200, 20_000} {
			b.Run(fmt.Sprint(driver, "/", members), func(b *testing.B) {
				url := database(b)
				m := ct.MemberOn(b, url)
				m.Ask("leaderboard")
				fill(b, url, millionAttempts(members))
				for _, line := range []string{"leaderboard all", "club report", "club report period:last-month", "club report period:all", "stats"} {
					b.Run(line, func(b *testing.B) {
						for b.Loop() {
							reply := m.Ask(line)
							if reply.Picture != nil {
								reply.Picture.Encode(say.English)
							}
							if strings.Contains(ct.Words(reply), "Nobody") || strings.Contains(reply.Title.English(), "No practice") {
								b.Fatal(ct.Words(reply))
							}
						}
					})
				}
			})
		}
	}
}

func fill(t testing.TB, database string, statements []string) {
	db := storetest.Connect(t, database)
	for _, statement := range statements {
		if _, err := db.ExecContext(t.Context(), statement); err != nil {
			t.Fatal(err)
		}
	}
}
