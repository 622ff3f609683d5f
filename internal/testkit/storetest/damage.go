package storetest

import (
	"errors"
	"os"
	"testing"
)

// ZeroRootPage damages one table or index of a closed SQLite file.
func ZeroRootPage(t testing.TB, path, name string) {
	t.Helper()
	db := Connect(t, path)
	var number, size int64
	err := db.QueryRow(`SELECT rootpage, page_size FROM sqlite_master, pragma_page_size WHERE name = $1`, name).Scan(&number, &size)
	if err := errors.Join(err, db.Close()); err != nil {
		t.Fatal(err)
	}
	file, err := os.OpenFile(path, os.O_WRONLY, 0)
	if err != nil {
		t.Fatal(err)
	}
	_, err = file.WriteAt(make([]byte, size), (number-1)*size)
	if err := errors.Join(err, file.Close()); err != nil {
		t.Fatal(err)
	}
}
