package database_test

import (
	"context"
	"errors"
	neturl "net/url"
	"os"
	"strings"
	"testing"
	"time"

	"boardsight/internal/database"
	"boardsight/internal/store"
	"boardsight/internal/testkit/storetest"
)

func TestANewerDatabaseIsRefused(t *testing.T) {
	storetest.Each(t, func(t *testing.T, url string) {
		s := open(t, url)
		execute(t, s, `INSERT INTO `+database.VersionTable+` (version_id, is_applied) VALUES (999, TRUE)`)
		check(t, s.Close())
		expectRefusal(t, url, "newer Boardsight")
	})
}

func TestAFileThatIsNotOursIsRefused(t *testing.T) {
	for _, content := range []string{"x", strings.Repeat("name,points\n", 100)} {
		path := storetest.SQLite(t)
		check(t, os.WriteFile(path, []byte(content), 0o600))
		expectRefusal(t, path, "not a SQLite database")
	}
	path := storetest.SQLite(t)
	db := storetest.Connect(t, path)
	must(db.Exec(`CREATE TABLE recipes (name TEXT)`))
	check(t, db.Close())
	expectRefusal(t, path, "another program's")
}

func TestNoPasswordReachesAMessageOrAFileName(t *testing.T) {
	t.Chdir(t.TempDir())
	for _, location := range []string{
		"mysql://root:hunter2@localhost/club", "postgres:/root:hunter2@localhost/club", "postgres:root:hunter2@localhost", "postgres//root:hunter2@localhost/club",
		"root:hunter2@localhost", "root:hunter2@localhost://club", "Postgres://root:hunter2@localhost/club", "psql 'postgresql://root:hunter2@localhost/club'",
		"jdbc:postgresql://localhost/club?password=hunter2", "host=localhost password=hunter2", "Server=localhost;Pwd=hunter2",
		"PGPASSWORD=hunter2", "user=me sslpassword=hunter2", "u:hunter2@localhost",
	} {
		expectRefusal(t, location, "neither")
	}
	for _, location := range []string{
		"postgres://root:hunter2@localhost:port/club", "postgres://root:1/hunter2@localhost/club", "postgres://root:x@hunter2@localhost/club",
		"postgres://root:x@hunter2,y@localhost/club", "postgres://localhost/club password=hunter2", "postgres://root:hunter2/club",
		"postgres://me:p@hunter2?1=2@localhost/club",
	} {
		expectRefusal(t, location, "cannot be read")
	}
	if files := must(os.ReadDir(".")); len(files) > 0 {
		t.Errorf("it made %v", files)
	}
}

func TestAFileThatTheFirstReleaseNamedAfterAPasswordStillOpens(t *testing.T) {
	released := must(os.ReadFile(storetest.Fixture(t, 1)))
	t.Chdir(t.TempDir())
	const location = "host=db password=hunter2"
	check(t, os.WriteFile(location, released, 0o600))
	s := open(t, location)
	if club := must(s.Club(t.Context(), "1")); club.Channel != "5" || strings.Contains(s.Name(), "hunter2") {
		t.Errorf("%s holds %+v", s.Name(), club)
	}
	cause := errors.New("cannot read " + location)
	err := s.Use(t.Context(), func(context.Context, database.Pool) error { return cause })
	if !errors.Is(err, cause) || strings.Contains(err.Error(), "hunter2") {
		t.Errorf("got %v, want an error that keeps its cause and hides the password", err)
	}
	if err := s.AddToClass(t.Context(), "1", "", []string{ada, ben}, 1, monday); !errors.Is(err, store.ErrListFull) {
		t.Errorf("got %v, want %v", err, store.ErrListFull)
	}
}

func TestAPathThatCanNeverWorkIsRefused(t *testing.T) {
	t.Chdir(t.TempDir())
	check(t, os.WriteFile("notes", nil, 0o600))
	for path, reason := range map[string]string{"nodir/b.db": "folder that does not exist", "notes/b.db": "folder that does not exist", "~/b.db": "begins with ~", ".": "not a SQLite", os.DevNull: "not a SQLite"} {
		expectRefusal(t, path, reason)
		if _, ok := errors.AsType[*database.UnusableError](open(t, path).Check(t.Context())); !ok {
			t.Errorf("%s passes the check", path)
		}
	}
}

func TestAPostgresThatWillNeverLetUsInIsRefused(t *testing.T) {
	url := storetest.Postgres(t)
	expectRefusal(t, url+"_missing", "does not exist")
	stranger := must(neturl.Parse(url))
	stranger.User = neturl.UserPassword("nobody_here", "hunter2")
	expectRefusal(t, stranger.String(), "that user")

	// This built-in role may read everything, and write nothing.
	fill(t, open(t, url))
	reader := open(t, url+"?role=pg_read_all_data")
	_, err := reader.Inspect(t.Context())
	expectError(t, err, "change its tables")
	if _, lasting := errors.AsType[*database.UnusableError](reader.Check(t.Context())); !lasting {
		t.Error("a user who cannot write is taken for a passing fault")
	}
}

func TestTheFileIsCreatedOnFirstNeed(t *testing.T) {
	path := storetest.SQLite(t)
	s := open(t, path)
	check(t, s.Check(t.Context()))
	must(s.ActiveClubs(t.Context(), monday))
	if _, err := os.Stat(path); err == nil {
		t.Error("looking created the file")
	}
	saveLine(t, s, "queen d4", monday)
	must(os.Stat(path))
}

func TestALongReadHasMoreTimeThanOtherWorkButNotForEver(t *testing.T) {
	s := open(t, storetest.SQLite(t))
	var deadlines []time.Time
	note := func(ctx context.Context, _ database.Pool) error {
		deadline, _ := ctx.Deadline()
		deadlines = append(deadlines, deadline)
		return nil
	}
	check(t, s.UseForLongRead(t.Context(), note))
	check(t, s.Use(t.Context(), note))
	if long, usual := deadlines[0], deadlines[1]; usual.IsZero() || !long.After(usual) {
		t.Errorf("a long read may run until %v, and other work until %v", long, usual)
	}
}
