package database

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"github.com/pressly/goose/v3"
)

// Copied describes a finished copy.
type Copied struct {
	Rows int
	// Moved is set if the source has been marked as out of date, since PostgreSQL now holds its records.
	Moved bool
}

// CopyTo copies all records, as they stand at one moment, to a database of either kind. The destination must be new,
// empty or an earlier backup. It copies all or nothing, and does not change the source's records.
func (d *DB) CopyTo(ctx context.Context, destination *DB) (copied Copied, err error) {
	if d.NotCreated() {
		return copied, &UnusableError{Name: d.Name(), Reason: "does not exist, so there is nothing to copy"}
	}
	source, err := d.backend.openReadOnly(ctx)
	if err != nil {
		return copied, d.describe(err)
	}
	defer source.Close() //nolint:errcheck // nothing was written
	switch used, err := source.holdsData(ctx, allTables); {
	case err != nil:
		return copied, d.describe(err)
	case !used:
		return copied, &UnusableError{Name: d.Name(), Reason: "is empty, so there is nothing to copy. If it is a backup, it was cut short: use an earlier one"}
	}
	// A SQLite file that was copied to PostgreSQL is out of date from now on. A backup is not marked, so that it can be
	// restored again.
	if file, isFile := d.backend.(*sqliteFile); isFile && !destination.IsFile() && !source.isCopy {
		if err := errors.Join(source.Close(), d.Close()); err != nil {
			return copied, d.describe(err)
		}
		copied.Rows, err = file.moveTo(ctx, destination, source.format)
		copied.Moved = err == nil
		return copied, err
	}
	copied.Rows, err = destination.receive(ctx, source)
	return copied, destination.describe(err)
}

func (d *DB) receive(ctx context.Context, source snapshot) (int, error) {
	if file, isFile := d.backend.(*sqliteFile); isFile && file.mayBeReplacedBy(ctx, source) {
		return file.create(ctx, source)
	}
	if err := d.checkEmpty(ctx); err != nil {
		return 0, err
	}
	if source.format < currentFormat {
		return d.receiveOutdated(ctx, source)
	}
	db, err := d.open(ctx)
	if err != nil {
		return 0, err
	}
	return source.copyRows(ctx, db)
}

func (d *DB) checkEmpty(ctx context.Context) error {
	db, err := d.backend.openReadOnly(ctx)
	if err != nil {
		return err
	}
	defer db.Close() //nolint:errcheck // nothing was written
	used, err := db.holdsData(ctx, allTables)
	if used {
		return &UnusableError{Name: d.Name(), Reason: "already holds data: copy into a new, empty database"}
	}
	return err
}

// receiveOutdated migrates a temporary copy, since the source must stay as it is.
func (d *DB) receiveOutdated(ctx context.Context, source snapshot) (copied int, err error) {
	folder, err := os.MkdirTemp("", "boardsight")
	if err != nil {
		return 0, err
	}
	between := NewWith(filepath.Join(folder, DefaultFile), Options{})
	defer func() { err = errors.Join(err, between.Close(), os.RemoveAll(folder)) }()
	copied, err = between.receive(ctx, source)
	if err != nil {
		return 0, err
	}
	file := between.backend.(*sqliteFile)
	if err := file.upgrade(ctx, between.options); err != nil {
		return 0, err
	}
	migrated, err := file.openReadOnly(ctx)
	if err != nil {
		return 0, err
	}
	migrated.isCopy = source.isCopy
	_, err = d.receive(ctx, migrated)
	return copied, errors.Join(err, migrated.Close())
}

// vacant reports whether the path holds nothing, or a file of no bytes.
func (f *sqliteFile) vacant() bool {
	info, err := os.Stat(f.path)
	return err != nil || info.Mode().IsRegular() && info.Size() == 0
}

// mayBeReplacedBy reports whether a copy of source may overwrite the file. A vacant file may always be overwritten, and a
// backup only with a database that is in use. A file that is in use never may.
func (f *sqliteFile) mayBeReplacedBy(ctx context.Context, source snapshot) bool {
	if f.vacant() {
		return true
	}
	old, err := f.openReadOnly(ctx)
	return err == nil && old.Close() == nil && old.isCopy && !source.isCopy
}

// create writes a copy that keeps the source's format, so that the version which
// wrote the source can still read it.
func (f *sqliteFile) create(ctx context.Context, source snapshot) (copied int, err error) {
	if _, err := os.Stat(f.logPath()); err == nil {
		return 0, &UnusableError{Name: f.label, Reason: "has an old -wal file beside it, which SQLite would mix into the copy: " +
			"stop the bot, and move that file and the -shm file aside"}
	}
	err = writeWhole(ctx, f.path, func(partial string) (err error) {
		if copied, err = fillFile(ctx, partial, source); err == nil && !f.mayBeReplacedBy(ctx, source) {
			return &UnusableError{Name: f.label, Reason: "was created by something else while the copy ran, and is left as it is"}
		}
		return err
	})
	if err != nil {
		return 0, f.explainFolder(err)
	}
	_ = os.Remove(f.movedNote()) // the note exists only if the clubs are coming back from PostgreSQL
	return copied, nil
}

// writeWhole lets fill write a database to a temporary file that only its owner can read. It renames the file to path
// once the database has been checked and is safely on the disk.
func writeWhole(ctx context.Context, path string, fill func(partial string) error) error {
	file, err := os.CreateTemp(filepath.Dir(path), filepath.Base(path)+".*.partial")
	if err != nil {
		return err
	}
	defer os.Remove(file.Name()) //nolint:errcheck // after the rename there is nothing to remove
	err = fill(file.Name())
	if err == nil {
		err = New(file.Name()).checkIntegrity(ctx)
	}
	if err := errors.Join(err, file.Sync(), file.Close()); err != nil {
		return fmt.Errorf("not written: %w", err)
	}
	if err := os.Rename(file.Name(), path); err != nil {
		return err
	}
	syncFolder(filepath.Dir(path))
	return nil
}

func fillFile(ctx context.Context, path string, source snapshot) (copied int, err error) {
	// The file is thrown away after any failure, so it needs no journal on the disk.
	db, err := (&sqliteFile{path: path}).connect("mode=rw&_pragma=journal_mode(MEMORY)&_pragma=synchronous(OFF)&_pragma=secure_delete(ON)")
	if err != nil {
		return 0, err
	}
	defer func() { err = errors.Join(err, db.Close()) }()
	if err := migrate(ctx, db, goose.DialectSQLite3, source.format); err != nil {
		return 0, err
	}
	return source.copyRows(ctx, db)
}

// syncFolder makes sure that a rename survives a power cut, on the systems that allow it.
func syncFolder(path string) {
	if folder, err := os.Open(path); err == nil {
		_ = folder.Sync()
		_ = folder.Close()
	}
}
