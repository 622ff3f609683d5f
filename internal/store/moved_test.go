package store

import (
	"errors"
	"os"
	"testing"

	"boardsight/internal/testkit/storetest"
)

func TestAFileThatWasMovedIsNeitherServedNorCopied(t *testing.T) {
	ctx, path, server := t.Context(), storetest.SQLite(t), open(t, storetest.Postgres(t))
	old := open(t, path)
	fill(t, old)
	_, err := New(path).CopyTo(ctx, server)
	expectError(t, err, "stop the bot first")
	if check(t, old.Close()); !must(New(path).CopyTo(ctx, server)).Moved {
		t.Error("the move is not reported")
	}
	expectMoved := func() {
		t.Helper()
		expectRefusal(t, path, "was moved to "+server.Name())
		_, copyErr := New(path).CopyTo(ctx, New(storetest.SQLite(t)))
		_, backupErr := New(path).BackUp(ctx)
		_, doctorErr := New(path).Inspect(ctx)
		for _, err := range []error{copyErr, backupErr, doctorErr} {
			expectError(t, err, "was moved to")
		}
	}
	expectMoved()
	check(t, os.Remove(path))
	expectMoved()

	must(server.CopyTo(ctx, New(path)))
	must(open(t, path).Club(ctx, "1"))
}

func TestABackupThatIsRestoredToPostgresIsNotMoved(t *testing.T) {
	ctx, live, backup := t.Context(), open(t, storetest.SQLite(t)), storetest.SQLite(t)
	fill(t, live)
	must(live.CopyTo(ctx, New(backup)))
	for range 2 {
		must(New(backup).CopyTo(ctx, open(t, storetest.Postgres(t))))
	}
}

func TestAFileThatAnEarlierReleaseMovedIsMarkedLater(t *testing.T) {
	ctx, path, server, stranger := t.Context(), storetest.SQLite(t), open(t, storetest.Postgres(t)), open(t, storetest.Postgres(t))
	check(t, copyOfFormat(t, path, 9).Close())
	must(New(path).CopyTo(ctx, server))
	check(t, errors.Join(os.Remove(path+".moved"), stranger.Check(ctx)))
	if must(stranger.NoteMoveFrom(ctx, path)) || !must(server.NoteMoveFrom(ctx, path)) {
		t.Error("it is marked by a database that lacks its records, or not by the one that has them")
	}
	expectRefusal(t, path, "was moved to")
}
