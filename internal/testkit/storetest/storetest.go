// Package storetest gives tests empty databases of both kinds.
package storetest

import (
	"context"
	"crypto/rand"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/jackc/pgx/v5"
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

// Each runs a test on each kind of database.
func Each(t *testing.T, test func(t *testing.T, url string)) {
	t.Run("sqlite", func(t *testing.T) { test(t, SQLite(t)) })
	t.Run("postgres", func(t *testing.T) { test(t, Postgres(t)) })
}
