package database_test

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"testing"
	"time"

	"boardsight/internal/database"
	"boardsight/internal/store"
	"boardsight/internal/testkit/clocktest"
	"boardsight/internal/testkit/slow"
	"boardsight/internal/testkit/storetest"
)

// A host has a filled file, and keeps its copies for three days.
type host struct {
	program
	t     *testing.T
	path  string
	clock *clocktest.Clock
}

func newHost(t *testing.T) *host {
	h := &host{t: t, path: filepath.Join(t.TempDir(), "club.db"), clock: clocktest.New(monday)}
	h.restart()
	fill(t, h.program)
	check(t, h.Tidy(t.Context()))
	return h
}

func (h *host) restart() {
	h.program = openWith(h.t, h.path, database.Options{BackupDays: 3, Clock: h.clock})
}

func (h *host) backUpAfter(days int) (string, error) {
	h.clock.Advance(time.Duration(days) * 24 * time.Hour)
	return h.BackUp(h.t.Context())
}

func (h *host) inFolder(name string) string {
	return filepath.Join(filepath.Dir(h.path), database.BackupFolder, name)
}

func (h *host) expectCopies(want ...string) {
	h.t.Helper()
	if got := filesBeside(h.inFolder("any")); !slices.Equal(got, want) {
		h.t.Errorf("the folder holds %q, want %q", got, want)
	}
}

func TestEachDayGetsOneCopyThatOnlyItsOwnerCanRead(t *testing.T) {
	slow.Test(t)
	h := newHost(t)
	first := must(h.backUpAfter(0))
	if again := must(h.backUpAfter(0)); again != "" {
		t.Errorf("the same day got %s too", again)
	}
	for path, want := range map[string]fs.FileMode{first: 0o600, filepath.Dir(first): 0o700} {
		if got := must(os.Stat(path)).Mode().Perm(); got != want && runtime.GOOS != "windows" {
			t.Errorf("%s has the mode %v", path, got)
		}
	}
	for _, name := range []string{"club-2020-01-01.txt", "other-2020-01-01.db", "club-2027-01-04.db.123.partial"} {
		check(t, os.WriteFile(h.inFolder(name), nil, 0o600))
	}
	var latest string
	for range 4 {
		latest = must(h.backUpAfter(1))
	}
	h.expectCopies("club-2020-01-01.txt", "club-2027-01-06.db", "club-2027-01-07.db", "club-2027-01-08.db", "other-2020-01-01.db")
	if found := must(h.Inspect(t.Context())).LatestBackup; found.Path != latest || !found.Made.Equal(h.clock.Now()) {
		t.Errorf("the latest is %+v", found)
	}
	restored := open(t, storetest.SQLite(t))
	must(open(t, latest).CopyTo(t.Context(), restored))
	if !slices.Equal(dump(t, restored), dump(t, h.program)) {
		t.Error("the copy is not whole")
	}
}

func TestABadOrEmptyCopyNeverPushesOutAGoodOne(t *testing.T) {
	slow.Test(t)
	for name, spoil := range map[string]func(h *host){
		"a damaged table": func(h *host) { storetest.ZeroRootPage(t, h.path, "attempts") },
		"a damaged index": func(h *host) { storetest.ZeroRootPage(t, h.path, "results_by_guild") },
		"no bytes":        func(h *host) { check(t, os.Truncate(h.path, 0)) },
		"no rows": func(h *host) {
			empty := open(t, storetest.SQLite(t))
			must(empty.Open(t.Context()))
			check(t, errors.Join(empty.Close(), os.Rename(empty.Name(), h.path)))
		},
	} {
		t.Run(name, func(t *testing.T) {
			h := newHost(t)
			must(h.backUpAfter(0))
			check(t, h.Close())
			spoil(h)
			h.restart()
			if made, err := h.backUpAfter(30); made != "" || err == nil && name != "no rows" {
				t.Errorf("it made %q, with the error %v", made, err)
			}
			h.expectCopies("club-2027-01-04.db")
		})
	}
}

func TestACopyOfAFreshDatabaseDoesNotPushOutTheClubs(t *testing.T) {
	slow.Test(t)
	h := newHost(t)
	must(h.backUpAfter(0))
	fresh := open(t, storetest.SQLite(t))
	saveLine(t, fresh, "queen d4", monday)
	check(t, errors.Join(h.Close(), fresh.Close(), os.Rename(fresh.Name(), h.path)))
	h.restart()
	must(h.backUpAfter(30))
	must(h.backUpAfter(30))
	h.expectCopies("club-2027-01-04.db", "club-2027-03-05.db")
}

func TestCopiesStillGoAfterTheLastRecordIsDeleted(t *testing.T) {
	slow.Test(t)
	h := newHost(t)
	must(h.backUpAfter(0))
	must(h.Expire(t.Context(), monday.AddDate(1, 0, 0), monday.AddDate(1, 0, 0)))
	must(h.backUpAfter(2))
	h.expectCopies("club-2027-01-04.db")
	must(h.backUpAfter(1))
	h.expectCopies()
}

func TestNoCopyIsMadeOfPostgresOrAgainstTheHostsWish(t *testing.T) {
	storetest.Each(t, func(t *testing.T, url string) {
		check(t, copyOfFormat(t, url, 4).Close())
		s := openWith(t, url, database.Options{BackupDays: map[bool]int{true: 7}[storetest.IsPostgres(url)]})
		dump(t, s)
		if made := must(s.BackUp(t.Context())); made != "" || s.DB.BackupDays() != 0 || must(s.Inspect(t.Context())).LatestBackup.Path != "" {
			t.Errorf("it made %q, or a copy before the upgrade", made)
		}
	})
}

func TestAMissingFileIsRestoredAndNotBegunAfresh(t *testing.T) {
	slow.Test(t)
	h := newHost(t)
	must(h.backUpAfter(0))
	latest := must(h.backUpAfter(1))
	check(t, errors.Join(h.Close(), os.Remove(h.path)))
	expectRefusal(t, h.path, "DATABASE_URL="+latest+" boardsight copy "+h.path)
	expectRefusal(t, latest, "one of the bot's backups")
	expectError(t, open(t, h.path).Check(t.Context()), "is missing")
	if _, err := os.Stat(h.path); err == nil {
		t.Fatal("an empty file was made")
	}
	must(open(t, latest).CopyTo(t.Context(), open(t, h.path)))
	must(open(t, h.path).Club(t.Context(), "1"))
}

func TestACopyReplacesAnEarlierBackupButNoDatabaseInUse(t *testing.T) {
	slow.Test(t)
	storetest.Each(t, func(t *testing.T, url string) {
		ctx, s, backup := t.Context(), open(t, url), storetest.SQLite(t)
		fill(t, s)
		first := must(s.CopyTo(ctx, open(t, backup)))
		saveLine(t, s, "queen d4", monday)
		if second := must(s.CopyTo(ctx, open(t, backup))); second.Rows != first.Rows+1 || second.Moved {
			t.Errorf("%+v, and then %+v", first, second)
		}
		_, err := open(t, backup).CopyTo(ctx, open(t, backup))
		expectError(t, err, "already holds data")

		inUse := open(t, backup)
		must(inUse.Question(ctx, "", store.IDFor("queen d4"), monday))
		check(t, inUse.Close())
		_, err = s.CopyTo(ctx, open(t, backup))
		expectError(t, err, "already holds data")
	})
}
