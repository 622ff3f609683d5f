package store

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"github.com/pressly/goose/v3"
)

// CopyTo copies everything, as it stands at one moment, into a new or empty
// database of either kind, and returns the number of rows. It copies all or
// nothing, and only reads s.
func (s *Store) CopyTo(ctx context.Context, destination *Store) (int, error) {
	if s.notCreated() {
		return 0, &UnusableError{Name: s.Name(), Reason: "does not exist, so there is nothing to copy"}
	}
	source, err := s.backend.openReadOnly(ctx)
	if err != nil {
		return 0, s.describe(err)
	}
	defer source.Close() //nolint:errcheck // nothing was written
	switch used, err := source.holdsData(ctx); {
	case err != nil:
		return 0, s.describe(err)
	case !used:
		return 0, &UnusableError{Name: s.Name(), Reason: "is empty, so there is nothing to copy. If it is a backup, it was cut short: use an earlier one"}
	}
	copied, err := destination.receive(ctx, source)
	return copied, destination.describe(err)
}

func (s *Store) receive(ctx context.Context, source snapshot) (int, error) {
	file, isFile := s.backend.(*sqliteFile)
	if isFile && file.vacant() {
		return file.create(ctx, source)
	}
	if err := s.checkEmpty(ctx); err != nil {
		return 0, err
	}
	if source.format < currentFormat {
		return s.receiveOutdated(ctx, source)
	}
	db, err := s.open(ctx)
	if err != nil {
		return 0, err
	}
	return source.copyRows(ctx, db)
}

func (s *Store) checkEmpty(ctx context.Context) error {
	db, err := s.backend.openReadOnly(ctx)
	if err != nil {
		return err
	}
	defer db.Close() //nolint:errcheck // nothing was written
	used, err := db.holdsData(ctx)
	if used {
		return &UnusableError{Name: s.Name(), Reason: "already holds data: copy into a new, empty database"}
	}
	return err
}

// receiveOutdated migrates a temporary copy, since the source must stay as it is.
func (s *Store) receiveOutdated(ctx context.Context, source snapshot) (copied int, err error) {
	folder, err := os.MkdirTemp("", "boardsight")
	if err != nil {
		return 0, err
	}
	between := New(filepath.Join(folder, DefaultFile))
	defer func() { err = errors.Join(err, between.Close(), os.RemoveAll(folder)) }()
	copied, err = between.receive(ctx, source)
	if err != nil {
		return 0, err
	}
	migrated, err := between.open(ctx)
	if err != nil {
		return 0, err
	}
	_, err = s.receive(ctx, snapshot{migrated, currentFormat})
	return copied, err
}

// vacant reports whether the path holds nothing, or a file of no bytes.
func (f *sqliteFile) vacant() bool {
	info, err := os.Stat(f.path)
	return err != nil || info.Mode().IsRegular() && info.Size() == 0
}

// create writes a copy under another name, and renames it once it is whole and
// on the disk. The copy keeps the source's format, so that the version which
// wrote the source can still read it.
func (f *sqliteFile) create(ctx context.Context, source snapshot) (int, error) {
	if _, err := os.Stat(f.logPath()); err == nil {
		return 0, &UnusableError{Name: f.label, Reason: "has an old -wal file beside it, which SQLite would mix into the copy: " +
			"stop the bot, and move that file and the -shm file aside"}
	}
	file, err := os.CreateTemp(filepath.Dir(f.path), filepath.Base(f.path)+".*.partial")
	if err != nil {
		return 0, f.explainFolder(err)
	}
	defer os.Remove(file.Name()) //nolint:errcheck // after the rename there is nothing to remove
	copied, err := fillFile(ctx, file.Name(), source)
	if err := errors.Join(err, file.Sync(), file.Close()); err != nil {
		return 0, fmt.Errorf("not written: %w", err)
	}
	if !f.vacant() {
		return 0, &UnusableError{Name: f.label, Reason: "was created by something else while the copy ran, and is left as it is"}
	}
	if err := os.Rename(file.Name(), f.path); err != nil {
		return 0, err
	}
	syncFolder(filepath.Dir(f.path))
	return copied, nil
}

func fillFile(ctx context.Context, path string, source snapshot) (copied int, err error) {
	// A file that is thrown away after any failure needs no journal on the disk.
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

// syncFolder makes a rename outlast a power cut, on the systems that allow it.
func syncFolder(path string) {
	if folder, err := os.Open(path); err == nil {
		_ = folder.Sync()
		_ = folder.Close()
	}
}
