package store

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"boardsight/internal/puzzle/deal"
	"boardsight/internal/puzzle/kinds"
	"boardsight/internal/puzzle/stored"
	"boardsight/internal/testkit/storetest"
)

// addAnsweredDrills gives a club a year of drills, each answered once, with IDs that
// begin with their day as the bot's do. Its members take turns at sittings of ten, and play sixteen kinds.
func addAnsweredDrills(t testing.TB, s *Store, guild string, members, drills int) {
	randomID := `SUBSTR(MD5(RANDOM()::text), 1, 16)`
	statements := []string{`ANALYZE`}
	if s.db.IsFile() {
		randomID, statements = `LOWER(HEX(RANDOMBLOB(8)))`, []string{`PRAGMA cache_size = -2000`, `PRAGMA wal_checkpoint(TRUNCATE)`}
	}
	randomID = `CAST(100 + i * 360 / ` + fmt.Sprint(drills) + ` AS TEXT) || SUBSTR(` + randomID + `, 4)`
	body := must(stored.EncodeBody(must(deal.Deal(rand.New(rand.NewPCG(1, 1)), deal.Spec{Kind: kinds.Find("checks"), Level: 3}))))
	ofClub := ` WHERE guild_id = '` + guild + `'`
	statements = slices.Insert(
		statements,
		0,
		fmt.Sprintf(`
		WITH RECURSIVE up(i) AS (SELECT CAST(1 AS BIGINT) UNION ALL SELECT i + 1 FROM up WHERE i < %d)
		INSERT INTO puzzles (id, guild_id, author_id, source, kind, level, day, title, summary, next_line, body, channel_id, message_id, created_at, fingerprint)
		SELECT %s, '%s', CAST(710000000000000000 + i / 10 %% %d AS TEXT), 'drill', 'kind' || CAST((i / 10 * 7 + i / 10 %% 3 / 2 * i) %% 8191 %% 16 AS TEXT), 3, '', '',
			'White to move. Find every check. r1b1k2r/pp3ppp/2n5/3q4/3P4/5N2/PP3PPP/R2QKB1R w KQkq - 0 1', 'drill kind:mixed', '%s', '', '',
			%d + i * %d, '1y2p0ij32e8e7' FROM up`,
			drills, randomID, guild, members, body, monday.AddDate(-1, 0, 0).UnixMilli(), 360*secondsPerDay*1000/drills),
		`INSERT INTO results (user_id, puzzle_id, guild_id, tries, solved) SELECT author_id, id, guild_id, 1, 1 FROM puzzles`+ofClub,
		`INSERT INTO attempts SELECT author_id, id, 'Qd8+ Bb5+', guild_id, created_at, 1, CASE WHEN id < '5' THEN 0 ELSE 1 END, 0, 0, created_at / 86400000 FROM puzzles`+ofClub,
		`INSERT INTO day_tallies SELECT guild_id, created_at / 86400000, author_id, kind, COUNT(*), 1, 1, 0, 1, 3, 0, 3 FROM puzzles`+
			ofClub+` GROUP BY 1, 2, 3, 4`,
		`INSERT INTO tallies SELECT user_id, guild_id, kind, SUM(begun), 1, 1, 0 FROM day_tallies`+ofClub+` GROUP BY 1, 2, 3`,
		`INSERT INTO forms SELECT user_id, kind, 3, 0 FROM tallies`+ofClub,
		`INSERT INTO memberships SELECT DISTINCT user_id, guild_id FROM tallies`+ofClub,
		`INSERT INTO members SELECT user_id, 1, 1 FROM memberships`+ofClub,
		`INSERT INTO servers VALUES ('`+guild+`', 1)`,
	)
	if s.db.IsFile() {
		statements = slices.Insert(statements, 0, `PRAGMA cache_size = -1000000`)
	}
	db := poolOf(t, s)
	for _, statement := range statements {
		must(db.ExecContext(t.Context(), statement))
	}
}

// practise deals and answers a drill 20 times a second until ctx ends, with the queries
// that the commands make, and returns how long each deal and each answer took.
func practise(ctx context.Context, b *testing.B, s *Store) (times []time.Duration) {
	const guild, user = "2", "720000000000000001"
	puzzle := must(deal.Deal(rand.New(rand.NewPCG(1, 1)), deal.Spec{Kind: kinds.Find("count"), Level: 1}))
	timed := func(work func(ctx context.Context)) {
		began := time.Now()
		work(b.Context())
		check(b, s.NoteActivity(b.Context(), guild, user, monday))
		times = append(times, time.Since(began))
	}
	for tick := time.Tick(50 * time.Millisecond); ctx.Err() == nil; <-tick {
		id := IDFor(fmt.Sprint(len(times)))
		timed(func(ctx context.Context) {
			must(s.Skill(ctx, user, "count"))
			must(s.Experience(ctx, user, "count"))
			must(s.Seen(ctx, user, "count", 100))
			addPuzzle(b, s, Assignment{Puzzle: puzzle, ID: id, Guild: guild, Purpose: Drill, Author: user})
		})
		timed(func(ctx context.Context) {
			a := must(s.Assignment(ctx, guild, id))
			_, err := s.Club(ctx, guild)
			check(b, ignoreNotFound(err))
			must(s.LatestDate(ctx, guild, monday))
			answer(b, s, a, user, 0, 0)
		})
	}
	return times
}

// Run it with -benchtime 1x.
func BenchmarkDeletingAClub(b *testing.B) {
	ways := map[string]func(context.Context, *Store) error{
		"erase": func(ctx context.Context, s *Store) error { return s.EraseServer(ctx, "1") },
		"expiry": func(ctx context.Context, s *Store) error {
			_, err := s.Expire(ctx, monday, monday.AddDate(0, 0, -2))
			return err
		},
	}
	for database, newURL := range map[string]func(testing.TB) string{"sqlite": storetest.SQLite, "postgres": storetest.Postgres} {
		for way, remove := range ways {
			for _, drills := range []int{100_000, 1_000_000} {
				b.Run(fmt.Sprint(database, "/", way, "/", drills), func(b *testing.B) {
					for range b.N {
						b.StopTimer()
						s := open(b, newURL(b))
						addAnsweredDrills(b, s, "1", 200, drills)
						timeDeletion(b, s, remove)
					}
				})
			}
		}
	}
}

func timeDeletion(b *testing.B, s *Store, remove func(context.Context, *Store) error) {
	deleting, done := context.WithCancel(b.Context())
	var err error
	b.StartTimer()
	go func() {
		defer done()
		err = remove(deleting, s)
	}()
	times := practise(deleting, b, s)
	b.StopTimer()
	if left := must(s.texts(b.Context(), `SELECT id FROM puzzles WHERE guild_id = '1' LIMIT 1`)); err != nil || len(left) > 0 {
		b.Fatal(err, left)
	}
	slices.Sort(times)
	b.ReportMetric(times[len(times)*99/100].Seconds()*1000, "p99-ms")
	b.ReportMetric(times[len(times)-1].Seconds()*1000, "max-ms")
}
