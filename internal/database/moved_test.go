package database_test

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
	_, err := open(t, path).CopyTo(ctx, server)
	expectError(t, err, "stop the bot first")
	if check(t, old.Close()); !must(open(t, path).CopyTo(ctx, server)).Moved {
		t.Error("the move is not reported")
	}
	expectMoved := func() {
		t.Helper()
		expectRefusal(t, path, "was moved to "+server.Name())
		_, copyErr := open(t, path).CopyTo(ctx, open(t, storetest.SQLite(t)))
		_, backupErr := open(t, path).BackUp(ctx)
		_, doctorErr := open(t, path).Inspect(ctx)
		for _, err := range []error{copyErr, backupErr, doctorErr} {
			expectError(t, err, "was moved to")
		}
	}
	expectMoved()
	check(t, os.Remove(path))
	expectMoved()

	must(server.CopyTo(ctx, open(t, path)))
	must(open(t, path).Club(ctx, "1"))
}

func TestABackupThatIsRestoredToPostgresIsNotMoved(t *testing.T) {
	ctx, live, backup := t.Context(), open(t, storetest.SQLite(t)), storetest.SQLite(t)
	fill(t, live)
	must(live.CopyTo(ctx, open(t, backup)))
	for range 2 {
		must(open(t, backup).CopyTo(ctx, open(t, storetest.Postgres(t))))
	}
}

func TestAFileThatAnEarlierReleaseMovedIsMarkedLater(t *testing.T) {
	ctx, path, server, stranger := t.Context(), storetest.SQLite(t), open(t, storetest.Postgres(t)), open(t, storetest.Postgres(t))
	check(t, copyOfFormat(t, path, 9).Close())
	must(open(t, path).CopyTo(ctx, server))
	check(t, errors.Join(os.Remove(path+".moved"), stranger.Check(ctx)))
	if must(stranger.NoteMoveFrom(ctx, path)) || !must(server.NoteMoveFrom(ctx, path)) {
		t.Error("it is marked by a database that lacks its records, or not by the one that has them")
	}
	expectRefusal(t, path, "was moved to")
}
