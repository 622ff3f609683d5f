package database_test

import (
	"slices"
	"testing"

	"boardsight/internal/testkit/slow"

	"boardsight/internal/store"
	"boardsight/internal/testkit/storetest"
)

// expectRestored looks first when the post's time has passed, and the reminder's is still to come.
func expectRestored(t *testing.T, s program, post bool) {
	t.Helper()
	check(t, s.ClearLaterNotices(t.Context(), monday.AddDate(0, 0, 8)))
	due := slices.DeleteFunc(must(s.DueNotices(t.Context(), monday.AddDate(0, 0, 10))), func(n store.Notice) bool { return n.Series != "later" })
	if len(due) != 2 || due[0].Restored != post || due[1].Restored {
		t.Errorf("the notices are %+v", due)
	}
}

func TestOnlyARestorePutsANoticeInDoubt(t *testing.T) {
	slow.Test(t)
	storetest.Each(t, func(t *testing.T, url string) {
		ctx, older, backup := t.Context(), storetest.SQLite(t), storetest.SQLite(t)
		check(t, copyOfFormat(t, older, 9).Close())
		must(open(t, older).CopyTo(ctx, open(t, backup)))
		must(open(t, backup).CopyTo(ctx, open(t, url)))
		expectRestored(t, open(t, url), true)
		// A backup may also simply be put in the database's place.
		expectRestored(t, open(t, backup), true)

		upgraded := open(t, older)
		expectRestored(t, upgraded, false)
		check(t, upgraded.Close())
		moved := open(t, storetest.Postgres(t))
		must(open(t, older).CopyTo(ctx, moved))
		expectRestored(t, moved, false)
	})
}

func TestARestoredDumpOfPostgresIsNoticed(t *testing.T) {
	url := storetest.Postgres(t)
	check(t, copyOfFormat(t, url, 9).Close())
	s := open(t, url)
	expectRestored(t, s, false)
	// This is what pg_restore does to each table.
	const remake = `ALTER TABLE housekeeping RENAME TO dumped; CREATE TABLE housekeeping AS SELECT * FROM dumped; DROP TABLE dumped`
	execute(t, s, remake)
	check(t, s.Close())
	expectRestored(t, open(t, url), true)
}
