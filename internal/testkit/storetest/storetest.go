// Package storetest gives tests databases of both kinds, and ways to look into them.
package storetest

import (
	"context"
	"crypto/rand"
	"database/sql"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/jackc/pgx/v5"
	_ "github.com/jackc/pgx/v5/stdlib" // the driver
	_ "modernc.org/sqlite"             // the driver
)

// SQLite returns the path of a database that does not exist yet.
func SQLite(t testing.TB) string { return filepath.Join(t.TempDir(), "club #1?.db") }

// Postgres returns the URL of a new database, or skips the test.
func Postgres(t testing.TB) string {
	t.Helper()
	server := os.Getenv("BOARDSIGHT_TEST_POSTGRES")
	if server == "" {
		t.Skip("set BOARDSIGHT_TEST_POSTGRES to a postgres:// URL that may create databases")
	}
	address, err := url.Parse(server)
	if err != nil {
		t.Fatal(err)
	}
	run := func(statement string) {
		conn, err := pgx.Connect(context.Background(), server)
		if err == nil {
			defer conn.Close(context.Background()) //nolint:errcheck // the statement has had its effect
			_, err = conn.Exec(context.Background(), statement)
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	name := "boardsight_test_" + strings.ToLower(rand.Text())
	run("CREATE DATABASE " + name)
	t.Cleanup(func() { run("DROP DATABASE " + name + " WITH (FORCE)") })
	address.Path = "/" + name
	return address.String()
}

// Each runs a test once on each kind of database.
func Each(t *testing.T, test func(t *testing.T, url string)) {
	t.Run("sqlite", func(t *testing.T) { test(t, SQLite(t)) })
	t.Run("postgres", func(t *testing.T) { test(t, Postgres(t)) })
}

// Fixture returns the path of a new copy of a SQLite file that was written in one of the released formats.
// It works in the tests of any package directly under internal.
func Fixture(t testing.TB, format int) string {
	t.Helper()
	path := SQLite(t)
	content, err := os.ReadFile(fmt.Sprintf("../store/testdata/format%d.db", format))
	if err == nil {
		err = os.WriteFile(path, content, 0o600)
	}
	if err != nil {
		t.Fatal(err)
	}
	return path
}

// IsPostgres reports whether a location came from [Postgres].
func IsPostgres(location string) bool { return strings.Contains(location, "://") }

// Connect opens a database as another program would, without checking or upgrading it.
func Connect(t testing.TB, location string) *sql.DB {
	t.Helper()
	driver := "pgx"
	if !IsPostgres(location) {
		driver, location = "sqlite", "file:"+url.PathEscape(location)
	}
	db, err := sql.Open(driver, location)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		if err := db.Close(); err != nil {
			t.Error(err)
		}
	})
	return db
}
