package database

import (
	"context"
	"database/sql"
	"errors"
	"fmt"

	"github.com/pressly/goose/v3"
	sqlitecodes "modernc.org/sqlite/lib"
)

// openAlone takes SQLite's exclusive lock until the database is closed. It returns errInUse if any
// other connection has the file open.
func (f *sqliteFile) openAlone(ctx context.Context) (*sql.DB, error) {
	db, err := f.connect("mode=rw")
	if err != nil {
		return nil, err
	}
	_, err = db.ExecContext(ctx, `PRAGMA busy_timeout = 0; PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE; COMMIT;
		PRAGMA synchronous = FULL; PRAGMA secure_delete = ON`)
	if sqliteCode(err) == sqlitecodes.SQLITE_BUSY {
		err = errInUse
	}
	if err != nil {
		return nil, errors.Join(err, db.Close())
	}
	return db, nil
}

// upgrade copies the file, and then migrates it all the way or not at all.
func (f *sqliteFile) upgrade(ctx context.Context, o Options) (err error) {
	db, err := f.openAlone(ctx)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, db.Close()) }()
	format, err := f.readFormat(ctx, db)
	if err != nil || format == currentFormat {
		return err
	}
	// The copy, the log of the changes and the file's growth can each take about as much as the file.
	if err := f.checkRoom(3); err != nil {
		return f.notUpgraded(err)
	}
	o.announceUpgrade(f.label, format)
	kept, err := f.copyBeforeUpgrade(ctx, db, format, o)
	if err == nil {
		err = migrate(ctx, db, goose.DialectSQLite3, currentFormat)
	}
	switch {
	case err != nil:
		return f.notUpgraded(err)
	case kept == "":
		o.announce("The upgrade is done.")
	default:
		o.announce("The upgrade is done. To go back to the older version, restore %s.", kept)
	}
	return nil
}

// copyBeforeUpgrade makes a backup and returns its path. The path is empty if the host wants no backups, or if the
// database holds no records.
func (f *sqliteFile) copyBeforeUpgrade(ctx context.Context, db *sql.DB, format int, o Options) (path string, err error) {
	source := snapshot{DB: db, format: format}
	if used, err := source.holdsData(ctx, Tables); !used || o.BackupDays == 0 {
		return "", err
	}
	now := o.Clock.Now()
	path = f.backupPath(now, fmt.Sprint("-format", format))
	return path, f.writeBackup(ctx, db, path, now)
}

func (f *sqliteFile) notUpgraded(cause error) error {
	return &UnusableError{Name: f.label, Reason: fmt.Sprintf("could not be upgraded, so it is left as it is, and the older version can still use it: %v", cause)}
}
