package store

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"golang.org/x/sync/errgroup"

	"boardsight/internal/progress"
	"boardsight/internal/storetest"
)

func rowsWith(t *testing.T, s *Store, text string) []string {
	return slices.DeleteFunc(dump(t, s), func(row string) bool { return !strings.Contains(row, text) })
}

func TestForgettingDuringABackupWaitsForNothingAndCleansUpAfterIt(t *testing.T) {
	path := storetest.SQLite(t)
	s := open(t, path)
	fill(t, s)
	backup := must(New(path).backend.openReadOnly(t.Context()))
	reading := must(backup.Begin())
	check(t, reading.QueryRow(`SELECT COUNT(*) FROM attempts`).Scan(new(int)))

	// A wait for the backup would outlast this time-out, and the test with it.
	db := must(s.open(t.Context()))
	must(db.Exec(`PRAGMA busy_timeout = 3600000`))
	check(t, s.Forget(t.Context(), ada, monday, nil))
	must(s.SaveQuestion(t.Context(), "queen d4"))
	if !bytes.Contains(must(os.ReadFile(path+"-wal")), []byte(ada)) {
		t.Fatal("the backup did not hold the log, so this tests nothing")
	}

	check(t, errors.Join(reading.Rollback(), backup.Close()))
	s.log.retries.Wait()
	for _, file := range []string{path + "-wal", path} {
		if bytes.Contains(must(os.ReadFile(file)), []byte(ada)) {
			t.Errorf("the ID is still in %s", file)
		}
	}
}

func TestErasingAServerLeavesNoTraceAndSparesTheRest(t *testing.T) {
	const guild, cleo = "600000000000000001", "700000000000000003"
	eachStore(t, func(t *testing.T, s *Store) {
		ctx := t.Context()
		fill(t, s)
		before := dump(t, s)
		check(t, s.SetClub(ctx, Club{guild, "5", 0, "UTC", 1, Posting, 0}))
		_, _, err := s.ClaimDay(ctx, guild, "2027-01-04", monday)
		check(t, err)
		daily := addPuzzle(t, s, Assignment{ID: "its daily", Guild: guild, Source: Daily, Day: "2027-01-04"})
		for _, user := range []string{ada, cleo} {
			must(s.Enrol(ctx, user, monday))
			check(t, s.NoteActivity(ctx, guild, user, monday))
			answer(t, s, daily, user, 1, 0)
			answer(t, s, daily, user, 0, 0)
		}
		answer(t, s, addPuzzle(t, s, Assignment{ID: "its drill", Guild: guild, Source: Drill, Author: cleo}), cleo, 0, 0)
		race := Series{ID: "its race", Guild: guild, Author: cleo, Source: Race}
		check(t, errors.Join(s.AddSeries(ctx, race), s.BeginRun(ctx, race, ada), s.BeginRun(ctx, race, cleo)))
		check(t, s.StartTour(ctx, cleo, "tour-d5"))

		check(t, s.EraseServer(ctx, guild))
		if after := dump(t, s); !slices.Equal(after, before) {
			t.Errorf("got\n%s\nwant\n%s", strings.Join(after, "\n"), strings.Join(before, "\n"))
		}
	})
}

func TestOnlyWhatIsIdleExpires(t *testing.T) {
	eachStore(t, func(t *testing.T, s *Store) {
		ctx := t.Context()
		day := func(n int) time.Time { return monday.AddDate(0, 0, n) }
		expire := func(n int, want Expired) {
			t.Helper()
			if got := must(s.Expire(ctx, day(n), day(n-30))); got != want {
				t.Errorf("day %d: got %+v, want %+v", n, got, want)
			}
		}
		fill(t, s)
		must(s.Apply(ctx, Step{Assignment: addPuzzle(t, s, Assignment{ID: "unanswered", Guild: "1", Source: Drill, Author: ben}), User: ben}, progress.AfterHint))
		check(t, s.NoteActivity(ctx, "1", ben, day(20)))
		expire(30, Expired{})

		expire(31, Expired{Members: 1, Drills: 1})
		if left := append(rowsWith(t, s, ada), rowsWith(t, s, "unanswered")...); len(left) > 0 {
			t.Errorf("left behind: %q", left)
		}
		if stats := must(s.Stats(ctx, "", ben)); stats.ByKind["count"].Solved != 3 {
			t.Errorf("an active member has %+v", stats)
		}
		must(s.Assignment(ctx, "", "drill2"))

		expire(51, Expired{Servers: 1, Members: 1})
		if left := rowsWith(t, s, ": true"); !slices.Equal(left, []string{"questions is used: true"}) {
			t.Errorf("left behind: %q", left)
		}
	})
}

func TestTheFirstReleasesRecordsExpireFromTheirLastAnswer(t *testing.T) {
	path := storetest.SQLite(t)
	check(t, os.WriteFile(path, must(os.ReadFile("testdata/format1.db")), 0o600))
	s, year := open(t, path), monday.AddDate(1, 0, 0)
	if got := must(s.Expire(t.Context(), year, monday)); got != (Expired{}) {
		t.Errorf("too early: %+v", got)
	}
	// Nobody ever answered in the second server, so its time counts from the first pass.
	if got := must(s.Expire(t.Context(), year, monday.AddDate(0, 0, 1))); got != (Expired{Servers: 1, Members: 2}) {
		t.Errorf("a day later: %+v", got)
	}
}

func TestCoachesWhoRanEachOthersRacesCanBeForgottenAtOnce(t *testing.T) {
	eachStore(t, func(t *testing.T, s *Store) {
		for round := range 5 {
			for author, racer := range map[string]string{ada: ben, ben: ada} {
				race := Series{ID: fmt.Sprint(author, round), Guild: "1", Author: author, Source: Race}
				check(t, errors.Join(s.AddSeries(t.Context(), race), s.BeginRun(t.Context(), race, racer), s.exec(t.Context(), `UPDATE runs SET done = 1`)))
			}
			var both errgroup.Group
			for _, user := range []string{ada, ben} {
				both.Go(func() error { return s.Forget(t.Context(), user, monday, nil) })
			}
			check(t, both.Wait())
		}
	})
}
