package store

import (
	"database/sql"
	"fmt"
	"maps"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/pressly/goose/v3"
	"golang.org/x/sync/errgroup"

	"boardsight/internal/testkit/clocktest"
	"boardsight/internal/testkit/storetest"
)

// createAt gives an empty database an older format.
func createAt(t *testing.T, url string, format int) *sql.DB {
	db, dialect := must((&sqliteFile{path: url}).connect("_pragma=journal_mode(WAL)")), goose.DialectSQLite3
	if postgresURL.MatchString(url) {
		db, dialect = must(sql.Open("pgx", url)), goose.DialectPostgres
	}
	t.Cleanup(func() { check(t, db.Close()) })
	check(t, migrate(t.Context(), db, dialect, format))
	return db
}

// copyOfFormat returns a database that holds a fixture, and has not been upgraded.
func copyOfFormat(t *testing.T, url string, format int) *sql.DB {
	path := storetest.SQLite(t)
	check(t, os.WriteFile(path, must(os.ReadFile(fmt.Sprintf("testdata/format%d.db", format))), 0o600))
	source, db := must(New(path).backend.openReadOnly(t.Context())), createAt(t, url, format)
	must(source.copyRows(t.Context(), db))
	check(t, source.Close())
	return db
}

// lastWrite is the last thing that an older program does before it is stopped.
func lastWrite(t *testing.T, older *sql.DB, statements string) {
	must(older.Exec(statements))
	check(t, older.Close())
}

func TestTheUpgradeClearsWhatARaceLeftBehindAndNothingElse(t *testing.T) {
	storetest.Each(t, func(t *testing.T, url string) {
		clean := storetest.SQLite(t)
		counts := make(map[string]int)
		for _, table := range tables {
			if table.format <= 4 {
				counts[table.name] = 0
			}
		}
		countRows := func(db *sql.DB) map[string]int {
			for table := range counts {
				var rows int
				check(t, db.QueryRow(`SELECT COUNT(*) FROM `+table).Scan(&rows))
				counts[table] = rows
			}
			return maps.Clone(counts)
		}
		older := copyOfFormat(t, clean, 4)
		before := countRows(older)
		check(t, older.Close())
		after := countRows(must(open(t, clean).open(t.Context())))
		// The fixture has a server with no time of its own.
		before["servers"] = max(before["servers"], after["servers"])
		if !maps.Equal(before, after) {
			t.Errorf("a sound database went from %v to %v", before, after)
		}

		lastWrite(t, copyOfFormat(t, url, 4), `
			INSERT INTO results (user_id, puzzle_id) VALUES ('orphan', 'erased'), ('`+ben+`', 'erased');
			INSERT INTO attempts VALUES ('orphan', 'erased', '1', '8', 1, 1, 1, 0, 0);
			INSERT INTO runs (user_id, series_id, guild_id) VALUES ('orphan', 'erased', '8');
			INSERT INTO puzzles (id, guild_id, author_id, source, kind, level, day, title, summary, next_line, body, channel_id, message_id, series_id)
				VALUES ('p', '8', 'orphan', 'homework', 'count', 1, '', '', '', '', '', '', '', 'erased');
			INSERT INTO members VALUES ('orphan', 1, 1); INSERT INTO servers VALUES ('8', 1); INSERT INTO forms VALUES ('orphan', 'count', 1, 1);
			INSERT INTO stages VALUES ('orphan', 'rook', 1, 1, 1); INSERT INTO tours VALUES ('orphan', 'tour-d5', 1, 1, 1);
			INSERT INTO standings VALUES ('`+ben+`', '8', 'all', 2, 1, 1); INSERT INTO streaks VALUES ('orphan', '8', 1, '');
			INSERT INTO tallies VALUES ('orphan', '8', 'count', 1, 1, 1, 0); INSERT INTO day_tallies VALUES ('8', 1, 'orphan', 'count', 1, 1, 1, 0);
			INSERT INTO misses VALUES ('orphan', '8', 1, 1, 1); INSERT INTO allowances VALUES ('orphan', '8', '', 1);
			INSERT INTO daily_posts VALUES ('8', '2027-01-04', 1, 0, 0, '')`)
		if got, want := dump(t, open(t, url)), dump(t, open(t, clean)); !slices.Equal(got, want) {
			t.Errorf("got\n%s\nwant\n%s", strings.Join(got, "\n"), strings.Join(want, "\n"))
		}
	})
}

func TestTheUpgradeLetsARecordThatLostItsTimeExpire(t *testing.T) {
	storetest.Each(t, func(t *testing.T, url string) {
		lastWrite(t, copyOfFormat(t, url, 4), `DELETE FROM members; DELETE FROM servers`)
		s, later := open(t, url), monday.AddDate(1, 0, 0)
		must(s.Expire(t.Context(), monday, monday))
		must(s.Expire(t.Context(), later, later))
		if left := rowsWith(t, s, "is used: true"); len(left) > 0 {
			t.Errorf("left behind: %q", left)
		}
	})
}

func TestTheUpgradeHidesFromCoachesWhatWasMissedElsewhere(t *testing.T) {
	storetest.Each(t, func(t *testing.T, url string) {
		lastWrite(t, createAt(t, url, 4), `
			INSERT INTO puzzles (id, guild_id, summary, retry_of, author_id, source, kind, level, day, title, next_line, body, channel_id, message_id)
			SELECT column1, column2, column1, column3, 'ada', 'drill', 'count', 1, '', '', '', '', '', '' FROM (VALUES
				('in a DM', '', ''), ('here', '1', ''), ('from here', '1', 'here'), ('from a DM', '1', 'in a DM'), ('from an erased club', '1', 'gone')
			) AS missed;
			INSERT INTO results (user_id, puzzle_id, tries) SELECT author_id, id, 1 FROM puzzles;
			INSERT INTO attempts SELECT author_id, id, '1', guild_id, 1000, 1, 0, 0, 0 FROM puzzles`)
		s := open(t, url)
		exported := convert(must(s.Attempts(t.Context(), "1", AttemptPlace{}, 9)), func(a Attempt) string { return a.Question })
		missed := convert(must(s.Misses(t.Context(), "1", Span{Last: monday, Zone: time.UTC}, 9)), func(m Miss) string { return m.Summary })
		slices.Sort(missed)
		if !slices.Equal(exported, []string{"", "", "from here", "here"}) || !slices.Equal(missed, []string{"from here", "here"}) {
			t.Errorf("the results have %q, and the report %q", exported, missed)
		}
	})
}

// A lineWriter hands over each line as it is written.
type lineWriter chan string

func (w lineWriter) Write(line []byte) (int, error) {
	w <- string(line)
	return len(line), nil
}

func TestAPatientCallWaitsForAnUpgradeAndSaysHowItIsGoing(t *testing.T) {
	storetest.Each(t, func(t *testing.T, url string) {
		check(t, createAt(t, url, 1).Close())
		clock, lines, news, done := clocktest.New(monday), make(lineWriter), make(lineWriter), make(chan error)
		s := openWith(t, url, Options{Clock: clock, Waiting: lines, Announce: func(text string) { news <- text }})
		go func() { done <- s.NoteActivity(t.Context(), "1", ada, monday) }()
		expectLine := func(from lineWriter, want string) {
			t.Helper()
			if got := <-from; !strings.Contains(got, want) {
				t.Errorf("got %q, want %q", got, want)
			}
		}
		expectLine(news, fmt.Sprintf("Upgrading %s from format 1 to %d", s.Name(), currentFormat))
		// The upgrade cannot end until its last news is taken.
		for tick := range 3 {
			clock.Await(t, waitingNoteEvery, 1)
			clock.Advance(waitingNoteEvery)
			expectLine(lines, fmt.Sprintf("after %ds", 3*(tick+1)))
		}
		expectLine(news, "done")
		check(t, <-done)
	})
}

func formatOf(t *testing.T, url string) int {
	db := must(New(url).backend.openReadOnly(t.Context()))
	check(t, db.Close())
	return db.format
}

func TestADatabaseThatAnOlderProgramHasOpenIsNotUpgraded(t *testing.T) {
	storetest.Each(t, func(t *testing.T, url string) {
		older := copyOfFormat(t, url, 4)
		check(t, older.QueryRow(`SELECT COUNT(*) FROM clubs`).Scan(new(int)))
		expectRefusal(t, url, "another program is using it")
		must(older.Exec(`UPDATE clubs SET level = 5`))
		check(t, older.Close())
		if format := formatOf(t, url); format != 4 || must(open(t, url).Club(t.Context(), "1")).Level != 5 {
			t.Errorf("it was left at format %d, or its last write is lost", format)
		}
	})
}

func TestProcessesThatStartTogetherAllGetTheUpgrade(t *testing.T) {
	storetest.Each(t, func(t *testing.T, url string) {
		check(t, copyOfFormat(t, url, 4).Close())
		var all errgroup.Group
		for range 4 {
			s := open(t, url)
			all.Go(func() error { _, err := s.open(t.Context()); return err })
		}
		check(t, all.Wait())
	})
}

func TestAnUpgradeThatFailsAtItsLastStepChangesNothing(t *testing.T) {
	storetest.Each(t, func(t *testing.T, url string) {
		lastWrite(t, copyOfFormat(t, url, 4), `ALTER TABLE series ADD COLUMN outline TEXT`)
		expectError(t, open(t, url).Check(t.Context()), "outline")
		if format := formatOf(t, url); format != 4 {
			t.Errorf("it was left at format %d", format)
		}
	})
}

func TestAFileIsCopiedBeforeItIsUpgraded(t *testing.T) {
	path, news := storetest.SQLite(t), ""
	check(t, copyOfFormat(t, path, 4).Close())
	s := openWith(t, path, Options{BackupDays: 7, Clock: clocktest.New(monday), Announce: func(text string) { news = text }})
	upgraded, kept := dump(t, s), must(s.Inspect(t.Context())).LatestBackup.Path
	if !strings.HasSuffix(kept, "-2027-01-04-format4.db") || !strings.Contains(news, kept) || formatOf(t, kept) != 4 {
		t.Fatalf("the copy is %q, and the host was told %q", kept, news)
	}
	restored := open(t, storetest.SQLite(t))
	if must(New(kept).CopyTo(t.Context(), restored)); !slices.Equal(dump(t, restored), upgraded) {
		t.Error("the copy lacks something")
	}
}

func TestWhatAnOlderProgramWroteAfterAnUpgradeCanBeErased(t *testing.T) {
	storetest.Each(t, func(t *testing.T, url string) {
		lastWrite(t, createAt(t, url, 9), `
			INSERT INTO puzzles (id, guild_id, author_id, source, kind, level, day, title, summary, next_line, body, channel_id, message_id)
				VALUES ('p', '8', 'ada', 'drill', 'count', 1, '', '', '', '', '', '', '');
			INSERT INTO results (user_id, puzzle_id) VALUES ('ada', 'p'), ('ben', 'erased');
			INSERT INTO forms VALUES ('ada', 'count', 1, 1), ('ben', 'count', 1, 1); INSERT INTO members VALUES ('ben', 1, 1)`)
		s := open(t, url)
		check(t, s.EraseServer(t.Context(), "8"))
		if left := rowsWith(t, s, "is used: true"); len(left) > 0 {
			t.Errorf("left behind: %q", left)
		}
	})
}
