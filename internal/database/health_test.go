package database_test

import (
	"os"
	"slices"
	"testing"

	"boardsight/internal/testkit/slow"

	"boardsight/internal/progress"
	"boardsight/internal/store"
	"boardsight/internal/testkit/storetest"
)

func TestTheCheckLeavesNothingBehind(t *testing.T) {
	storetest.Each(t, func(t *testing.T, url string) {
		s := open(t, url)
		fill(t, s)
		before := dump(t, s)
		check(t, s.Check(t.Context()))
		if !slices.Equal(dump(t, s), before) {
			t.Error("the rows have changed")
		}
	})
}

func TestNothingIsStoredInAFileThatIsGone(t *testing.T) {
	slow.Test(t)
	for name, lose := range map[string]func(path string) error{
		"deleted":     os.Remove,
		"log deleted": func(path string) error { return os.Remove(path + "-wal") },
		"replaced": func(path string) error {
			check(t, os.Rename(path, path+".old"))
			return os.WriteFile(path, nil, 0o600)
		},
	} {
		t.Run(name, func(t *testing.T) {
			path := storetest.SQLite(t)
			s := open(t, path)
			fill(t, s)
			daily := must(s.Assignment(t.Context(), "1", "daily"))
			if err := lose(path); err != nil {
				t.Skip("this system does not let a file in use go:", err)
			}
			expectError(t, s.Check(t.Context()), "deleted, moved or replaced")
			_, err := s.Apply(t.Context(), store.Action{Assignment: daily, User: ada}, progress.AfterHint)
			expectError(t, err, "deleted, moved or replaced")
		})
	}
}

func TestAReadOnlyPostgresIsNotHealthy(t *testing.T) {
	url := storetest.Postgres(t)
	fill(t, open(t, url))
	standby := open(t, url+"?default_transaction_read_only=on")
	expectError(t, standby.Check(t.Context()), "read-only")
	_, err := standby.Inspect(t.Context())
	expectError(t, err, "read-only")
}
