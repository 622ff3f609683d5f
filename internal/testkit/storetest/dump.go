package storetest

import (
	"database/sql"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"modernc.org/sqlite"
)

// notRecords are the tables that are about the database itself. The store's tests check that they name nobody.
var notRecords = []string{"boardsight_version", "housekeeping", "recent_deletions"}

// Dump returns a sorted line for every row of the tables that hold records, and a line for each
// table that says whether it is used. It asks the database which tables there are.
func Dump(t testing.TB, db *sql.DB) (lines []string) {
	t.Helper()
	list := `SELECT tablename FROM pg_tables WHERE schemaname = 'public'`
	if _, isFile := db.Driver().(*sqlite.Driver); isFile {
		list = `SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT LIKE 'sqlite%'`
	}
	for _, table := range rowsOf(t, db, list) {
		if slices.Contains(notRecords, table) {
			continue
		}
		rows := rowsOf(t, db, `SELECT * FROM `+table)
		lines = append(lines, fmt.Sprintf("%s is used: %v", table, len(rows) > 0))
		for _, row := range rows {
			lines = append(lines, table+": "+row)
		}
	}
	slices.Sort(lines)
	return lines
}

func rowsOf(t testing.TB, db *sql.DB, query string) (lines []string) {
	t.Helper()
	rows, err := db.QueryContext(t.Context(), query)
	if err != nil {
		t.Fatal(err)
	}
	columns, err := rows.Columns()
	values, dest := make([]string, len(columns)), make([]any, len(columns))
	for i := range values {
		dest[i] = &values[i]
	}
	for err == nil && rows.Next() {
		err = rows.Scan(dest...)
		lines = append(lines, strings.Join(values, "|"))
	}
	if err := errors.Join(err, rows.Err(), rows.Close()); err != nil {
		t.Fatal(err)
	}
	return lines
}
