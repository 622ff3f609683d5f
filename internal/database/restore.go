package database

import (
	"context"
	"database/sql"
	"errors"
)

// A backup does not know what was sent after it was made. So a restore puts every unsent notice
// in doubt, and the store then clears those whose time is still to come.
const doubtUnsentNotices = `UPDATE notices SET restored = 1 WHERE sent = 0`

// noteRestore is for a copy that is about to be used for the first time.
func (f *sqliteFile) noteRestore(ctx context.Context) error {
	db, err := f.connect("mode=rw")
	if err != nil {
		return err
	}
	_, err = db.ExecContext(ctx, doubtUnsentNotices)
	return errors.Join(err, db.Close())
}

// noteAnyRestore notices a dump that has been restored, since that makes each table afresh.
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
