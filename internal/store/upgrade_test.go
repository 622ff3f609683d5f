package store

import (
	"database/sql"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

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
	if !slices.Equal(dump(t, open(t, kept)), upgraded) {
		t.Error("the copy lacks something")
	}
}
