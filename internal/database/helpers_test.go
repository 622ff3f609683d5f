package database_test

import (
	"bytes"
	"context"
	"database/sql"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/pressly/goose/v3"

	"boardsight/internal/database"
	"boardsight/internal/store"
	"boardsight/internal/testkit/storetest"
)

// These are the members in the fixtures, and the day on which they played.
const ada, ben = "700000000000000001", "700000000000000002"

var monday = time.Date(2027, 1, 4, 19, 0, 0, 0, time.UTC)

// A program is a database together with the store that uses it, as one process has them.
type program struct {
	*database.DB
	*store.Store
}

func (p program) Close() error { return p.DB.Close() }

func (p program) CopyTo(ctx context.Context, to program) (database.Copied, error) {
	return p.DB.CopyTo(ctx, to.DB)
}

func open(t testing.TB, url string) program {
	return openWith(t, url, database.Options{BackupDays: database.DefaultBackupDays})
}

func openWith(t testing.TB, url string, options database.Options) program {
	db := database.NewWith(url, options)
	t.Cleanup(func() { check(t, db.Close()) })
	return program{db, store.On(db)}
}

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// fill gives every table a row, by copying the latest fixture.
func fill(t testing.TB, s program) {
	ctx, fixture := t.Context(), storetest.Connect(t, storetest.Fixture(t, database.CurrentFormat))
	must(database.CopyRows(ctx, fixture, must(s.Open(ctx)), database.CurrentFormat))
	// A restore marks unsent notices, so a restored copy would differ from its source.
	execute(t, s, `UPDATE notices SET sent = 1`)
}

func saveLine(t testing.TB, s program, line string, now time.Time) {
	t.Helper()
	check(t, s.SaveQuestions(t.Context(), "", []string{line}, now))
}

func execute(t testing.TB, s program, statements string) {
	must(must(s.Open(t.Context())).Exec(statements))
}

func dump(t testing.TB, s program) []string { return storetest.Dump(t, must(s.Open(t.Context()))) }

// expectNoRowWith fails if any line of the dump holds one of the texts.
func expectNoRowWith(t *testing.T, s program, texts ...string) {
	t.Helper()
	for _, row := range dump(t, s) {
		if slices.ContainsFunc(texts, func(text string) bool { return strings.Contains(row, text) }) {
			t.Errorf("left behind: %q", row)
		}
	}
}

// createAt gives an empty database an older format.
func createAt(t *testing.T, url string, format int) *sql.DB {
	db, dialect := storetest.Connect(t, url), goose.DialectPostgres
	if !storetest.IsPostgres(url) {
		dialect = goose.DialectSQLite3
		must(db.Exec(`PRAGMA journal_mode = WAL`))
	}
	check(t, database.Migrate(t.Context(), db, dialect, format))
	return db
}

// copyOfFormat returns a database that holds a fixture, and has not been upgraded.
func copyOfFormat(t *testing.T, url string, format int) *sql.DB {
	db := createAt(t, url, format)
	must(database.CopyRows(t.Context(), storetest.Connect(t, storetest.Fixture(t, format)), db, format))
	return db
}

func filesBeside(path string) (names []string) {
	for _, entry := range must(os.ReadDir(filepath.Dir(path))) {
		names = append(names, entry.Name())
	}
	return names
}

func expectError(t *testing.T, err error, want string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), want) {
		t.Errorf("got %v, want %q", err, want)
	}
}

func expectRefusal(t *testing.T, url, reason string) {
	t.Helper()
	before, _ := os.ReadFile(url)
	s := open(t, url)
	err := s.SaveQuestions(t.Context(), "", []string{"queen d4"}, monday)
	after, _ := os.ReadFile(url)
	refusal, ok := errors.AsType[*database.UnusableError](err)
	if !ok || refusal.Name != s.Name() || !strings.Contains(refusal.Reason, reason) || strings.Contains(err.Error(), "hunter2") || !bytes.Equal(before, after) {
		t.Errorf("got %v, want %q and an untouched file", err, reason)
	}
}

// lastWrite is the last thing that an older program does before it is stopped.
func lastWrite(t *testing.T, older *sql.DB, statements string) {
	must(older.Exec(statements))
	check(t, older.Close())
}
