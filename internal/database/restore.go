package database

import (
	"context"
	"database/sql"
	"errors"
)

// A backup does not show which notices were sent after it was made. So a restore marks every unsent notice as one that
// may have been sent. The store later removes the mark from those that are not due yet.
const doubtUnsentNotices = `UPDATE notices SET restored = 1 WHERE sent = 0`

// noteRestore marks the unsent notices in a backup that is about to be used as the database.
func (f *sqliteFile) noteRestore(ctx context.Context) error {
	db, err := f.connect("mode=rw")
	if err != nil {
		return err
	}
	_, err = db.ExecContext(ctx, doubtUnsentNotices)
	return errors.Join(err, db.Close())
}

// noteAnyRestore marks the unsent notices if the database was restored from a dump. A restore creates each table again,
// so the housekeeping table then has a new ID.
func (p postgres) noteAnyRestore(ctx context.Context, db *sql.DB) error {
	const tableID = `'housekeeping'::regclass::oid::bigint`
	var known, actual int64
	if err := db.QueryRowContext(ctx, `SELECT table_id, `+tableID+` FROM housekeeping`).Scan(&known, &actual); err != nil || known == actual {
		return err
	}
	statements := `UPDATE housekeeping SET table_id = ` + tableID
	if known != 0 {
		statements += `; ` + doubtUnsentNotices
	}
	_, err := db.ExecContext(ctx, statements)
	return err
}
