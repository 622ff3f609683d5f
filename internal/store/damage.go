package store

import (
	"context"
	"errors"
	"slices"
	"strings"

	"github.com/jackc/pgx/v5/pgconn"
	sqlitecodes "modernc.org/sqlite/lib"
)

// isDamage reports whether an error shows that stored data is corrupt, or a table is gone.
func isDamage(err error) bool {
	const dataCorrupted, indexCorrupted, undefinedTable, undefinedFile = "XX001", "XX002", "42P01", "58P01"
	if fault, ok := errors.AsType[*pgconn.PgError](err); ok {
		return slices.Contains([]string{dataCorrupted, indexCorrupted, undefinedTable, undefinedFile}, fault.Code)
	}
	switch sqliteCode(err) {
	case sqlitecodes.SQLITE_CORRUPT, sqlitecodes.SQLITE_NOTADB:
		return true
	case sqlitecodes.SQLITE_ERROR:
		return strings.Contains(err.Error(), "no such table")
	}
	return false
}

// noteDamage makes every later [Store.Check] fail, since its trial write may well miss the damaged part.
func (s *Store) noteDamage(evidence string) error {
	damage := &UnusableError{Name: s.Name(), Reason: "is damaged (" + evidence + "): restore it from a backup, and restart"}
	s.damage.CompareAndSwap(nil, damage)
	return damage
}

// checkIntegrity reads the whole database, however long that takes. PostgreSQL has no
// check of its own, but fails when it reads a page that makes no sense.
func (s *Store) checkIntegrity(ctx context.Context) error {
	db, err := s.backend.openReadOnly(ctx)
	if err != nil {
		return err
	}
	defer db.Close() //nolint:errcheck // nothing was written
	// Counting whole rows keeps PostgreSQL from reading only an index.
	count := `COUNT(t.*)`
	if s.isFile() {
		var verdict string
		if err := db.QueryRowContext(ctx, `PRAGMA integrity_check(1)`).Scan(&verdict); err != nil {
			return err
		}
		if verdict != "ok" {
			return s.noteDamage(strings.TrimPrefix(verdict, "*** in database main ***\n"))
		}
		count = `COUNT(*)`
	}
	for _, t := range tables {
		if t.format > db.format {
			continue
		}
		if err := db.QueryRowContext(ctx, `SELECT `+count+` FROM `+t.name+` t`).Scan(new(int)); err != nil {
			return err
		}
	}
	return nil
}
