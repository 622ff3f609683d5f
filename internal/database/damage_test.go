package database_test

import (
	"testing"

	"boardsight/internal/testkit/slow"

	"boardsight/internal/testkit/storetest"
)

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
	slow.Test(t)
	for _, name := range []string{"puzzles", "sqlite_autoindex_puzzles_1"} {
		path := storetest.SQLite(t)
		s := open(t, path)
		fill(t, s)
		must(s.Inspect(t.Context()))
		check(t, s.Close())
		storetest.ZeroRootPage(t, path, name)
		expectDamageToBeReported(t, path)
	}
}

func TestADatabaseThatHasLostATableIsNotHealthy(t *testing.T) {
	storetest.Each(t, func(t *testing.T, url string) {
		s := open(t, url)
		fill(t, s)
		must(s.Inspect(t.Context()))
		execute(t, s, `DROP TABLE puzzles`)
		expectDamageToBeReported(t, url)
	})
}
