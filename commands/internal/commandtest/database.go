package commandtest

import (
	"database/sql"
	"net/url"
	"strings"
	"testing"
)

// NoDatabase is a path at which no database can be made.
const NoDatabase = "/no/database/is/needed.db"

// SQL opens a database for the test's own statements, and closes it when the test ends.
func SQL(t testing.TB, database string) *sql.DB {
	t.Helper()
	driver := "pgx"
	if !strings.HasPrefix(database, "postgres") {
		driver, database = "sqlite", "file:"+url.PathEscape(database)
	}
	db, err := sql.Open(driver, database)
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
