package database_test

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"golang.org/x/sync/errgroup"

	"boardsight/internal/database"
	"boardsight/internal/testkit/clocktest"
	"boardsight/internal/testkit/slow"
	"boardsight/internal/testkit/storetest"
)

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
		s := openWith(t, url, database.Options{Clock: clock, Waiting: lines, Announce: func(text string) { news <- text }})
		go func() { done <- s.NoteActivity(t.Context(), "1", ada, monday) }()
		expectLine := func(from lineWriter, want string) {
			t.Helper()
			if got := <-from; !strings.Contains(got, want) {
				t.Errorf("got %q, want %q", got, want)
			}
		}
		expectLine(news, fmt.Sprintf("Upgrading %s from format 1 to %d", s.Name(), database.CurrentFormat))
		// The upgrade cannot end until its last news is taken.
		for tick := range 3 {
			clock.Await(t, database.WaitingNoteEvery, 1)
			clock.Advance(database.WaitingNoteEvery)
			expectLine(lines, fmt.Sprintf("after %ds", 3*(tick+1)))
		}
		expectLine(news, "done")
		check(t, <-done)
	})
}

func formatOf(t *testing.T, url string) (format int) {
	db := storetest.Connect(t, url)
	check(t, errors.Join(db.QueryRow(`SELECT MAX(version_id) FROM `+database.VersionTable).Scan(&format), db.Close()))
	return format
}

func TestADatabaseThatAnOlderProgramHasOpenIsNotUpgraded(t *testing.T) {
	slow.Test(t)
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
	slow.Test(t)
	storetest.Each(t, func(t *testing.T, url string) {
		check(t, copyOfFormat(t, url, 4).Close())
		var all errgroup.Group
		for range 4 {
			s := open(t, url)
			all.Go(func() error { _, err := s.Open(t.Context()); return err })
		}
		check(t, all.Wait())
	})
}

func TestAnUpgradeThatFailsAtItsLastStepChangesNothing(t *testing.T) {
	slow.Test(t)
	storetest.Each(t, func(t *testing.T, url string) {
		lastWrite(t, copyOfFormat(t, url, 4), `ALTER TABLE series ADD COLUMN outline TEXT`)
		expectError(t, open(t, url).Check(t.Context()), "outline")
		if format := formatOf(t, url); format != 4 {
			t.Errorf("it was left at format %d", format)
		}
	})
}

func TestAFileIsCopiedBeforeItIsUpgraded(t *testing.T) {
	slow.Test(t)
	path, news := storetest.SQLite(t), ""
	check(t, copyOfFormat(t, path, 4).Close())
	s := openWith(t, path, database.Options{BackupDays: 7, Clock: clocktest.New(monday), Announce: func(text string) { news = text }})
	upgraded, kept := dump(t, s), must(s.Inspect(t.Context())).LatestBackup.Path
	if !strings.HasSuffix(kept, "-2027-01-04-format4.db") || !strings.Contains(news, kept) || formatOf(t, kept) != 4 {
		t.Fatalf("the copy is %q, and the host was told %q", kept, news)
	}
	restored := open(t, storetest.SQLite(t))
	if must(open(t, kept).CopyTo(t.Context(), restored)); !slices.Equal(dump(t, restored), upgraded) {
		t.Error("the copy lacks something")
	}
}
