package store

import (
	"os"
	"testing"

	"boardsight/internal/testkit/storetest"
)

// zeroRootPage damages a closed SQLite file.
func zeroRootPage(t *testing.T, path, name string) {
	db := must((&sqliteFile{path: path}).connect(""))
	var number, size int64
	check(t, db.QueryRow(`SELECT rootpage, page_size FROM sqlite_master, pragma_page_size WHERE name = $1`, name).Scan(&number, &size))
	check(t, db.Close())
	file := must(os.OpenFile(path, os.O_WRONLY, 0))
	must(file.WriteAt(make([]byte, size), (number-1)*size))
	check(t, file.Close())
}

func expectDamageToBeReported(t *testing.T, url string) {
	t.Helper()
	s := open(t, url)
	check(t, s.Check(t.Context()))
	_, err := s.Assignment(t.Context(), "1", "daily")
	expectError(t, err, "is damaged")
	expectError(t, s.Check(t.Context()), "restore it from a backup")
	_, err = open(t, url).Inspect(t.Context())
	expectError(t, err, "is damaged")
}

func TestADamagedFileIsNotHealthy(t *testing.T) {
	for _, name := range []string{"puzzles", "sqlite_autoindex_puzzles_1"} {
		path := storetest.SQLite(t)
		s := open(t, path)
		fill(t, s)
		must(s.Inspect(t.Context()))
		check(t, s.Close())
		zeroRootPage(t, path, name)
		expectDamageToBeReported(t, path)
	}
}

func TestADatabaseThatHasLostATableIsNotHealthy(t *testing.T) {
	storetest.Each(t, func(t *testing.T, url string) {
		s := open(t, url)
		fill(t, s)
		must(s.Inspect(t.Context()))
		check(t, s.exec(t.Context(), `DROP TABLE puzzles`))
		expectDamageToBeReported(t, url)
	})
}
