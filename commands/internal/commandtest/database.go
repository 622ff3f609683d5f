package commandtest

import (
	"cmp"
	"os"
	"sync"
	"testing"

	"boardsight/internal/testkit/storetest"
)

// NoDatabase is a path at which no database can be made.
const NoDatabase = "/no/database/is/needed.db"

// empty holds a database with its tables and no rows. Copying it is much quicker than running the migrations.
var empty struct {
	once     sync.Once
	snapshot Snapshot
}

// SQLite returns the path of a new, empty database whose tables have been made.
func SQLite(t testing.TB) string {
	t.Helper()
	empty.once.Do(func() {
		empty.snapshot = NewSnapshot(t, func(database string) Member {
			m := MemberOn(t, database)
			// The first query makes the tables.
			if _, err := m.Store.Pupils(t.Context(), "1"); err != nil {
				t.Fatal(err)
			}
			return m
		})
	})
	return empty.snapshot.Copy(t)
}

// EachDatabase runs a test on a new database of each kind.
func EachDatabase(t *testing.T, test func(t *testing.T, database string)) {
	t.Run("sqlite", func(t *testing.T) { test(t, SQLite(t)) })
	t.Run("postgres", func(t *testing.T) { test(t, storetest.Postgres(t)) })
}

// A Snapshot is the content of a SQLite database.
type Snapshot []byte

// NewSnapshot gives fill a new database, closes the member that it returns, and reads the file.
func NewSnapshot(t testing.TB, fill func(database string) Member) Snapshot {
	t.Helper()
	database := storetest.SQLite(t)
	closeErr := fill(database).App.Close()
	content, err := os.ReadFile(database)
	if err := cmp.Or(closeErr, err); err != nil {
		t.Fatal(err)
	}
	return content
}

// Copy returns the path of a new database with the snapshot's content.
func (s Snapshot) Copy(t testing.TB) string {
	t.Helper()
	database := storetest.SQLite(t)
	if err := os.WriteFile(database, s, 0o600); err != nil {
		t.Fatal(err)
	}
	return database
}
