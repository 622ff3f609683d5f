package database

import (
	"context"
	"strings"

	"boardsight/internal/database/pgfault"

	sqlitecodes "modernc.org/sqlite/lib"
)

// isDamage reports whether an error shows that stored data is corrupt, or a table is gone.
func isDamage(err error) bool {
	switch sqliteCode(err) {
	case sqlitecodes.SQLITE_CORRUPT, sqlitecodes.SQLITE_NOTADB:
		return true
	case sqlitecodes.SQLITE_ERROR:
		return strings.Contains(err.Error(), "no such table")
	}
	return pgfault.IsDamage(err)
}

// noteDamage remembers the damage, so that every later [DB.Check] fails. The check's own trial write could easily miss
// the damaged part.
func (d *DB) noteDamage(evidence string) error {
	damage := &UnusableError{Name: d.Name(), Reason: "is damaged (" + evidence + "): restore it from a backup, and restart"}
	d.damage.CompareAndSwap(nil, damage)
	return damage
}

// checkIntegrity reads the whole database, however long that takes. PostgreSQL has no integrity check, but a query fails
// when it reads a corrupt page.
func (d *DB) checkIntegrity(ctx context.Context) error {
	db, err := d.backend.openReadOnly(ctx)
	if err != nil {
		return err
	}
	defer db.Close() //nolint:errcheck // nothing was written
	// Counting whole rows keeps PostgreSQL from reading only an index.
	count := `COUNT(t.*)`
	if d.IsFile() {
		var verdict string
		if err := db.QueryRowContext(ctx, `PRAGMA integrity_check(1)`).Scan(&verdict); err != nil {
			return err
		}
		if verdict != "ok" {
			return d.noteDamage(strings.TrimPrefix(verdict, "*** in database main ***\n"))
		}
		count = `COUNT(*)`
	}
	for _, t := range inFormat(db.format, allTables) {
		if err := db.QueryRowContext(ctx, `SELECT `+count+` FROM `+t.Name+` t`).Scan(new(int)); err != nil {
			return err
		}
	}
	return nil
}
