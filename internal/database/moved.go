package database

import (
	"context"
	"errors"
	"fmt"
	"os"
	"strings"
)

// movedNote returns the path of the note that says which PostgreSQL database has replaced this file. The note is a
// separate file, so that the old database is not changed, whatever its format.
func (f *sqliteFile) movedNote() string { return f.path + ".moved" }

// moveTo copies the file's records to PostgreSQL, and marks the file as moved. It keeps every other process out of the
// file meanwhile, since whatever a running bot wrote after the copy would be lost.
func (f *sqliteFile) moveTo(ctx context.Context, to *DB, format int) (rows int, err error) {
	db, err := f.openAlone(ctx)
	if errors.Is(err, errInUse) {
		return 0, &UnusableError{Name: f.label, Reason: "is in use, so what is written next would be lost in a move to PostgreSQL: stop the bot first"}
	} else if err != nil {
		return 0, f.explain(err)
	}
	defer db.Close() //nolint:errcheck // nothing was written
	if rows, err = to.receive(ctx, snapshot{DB: db, format: format}); err != nil {
		return 0, to.describe(err)
	}
	if f.markMoved(to) != nil {
		return rows, fmt.Errorf("all was copied, but no .moved file could be written beside %s, so delete that database", f.label)
	}
	return rows, nil
}

func (f *sqliteFile) markMoved(to *DB) error {
	return os.WriteFile(f.movedNote(), []byte(to.Name()+"\n"), 0o644)
}

func (f *sqliteFile) checkNotMoved() error {
	to, err := os.ReadFile(f.movedNote())
	if err != nil {
		return nil // a fault with the folder is reported when the database is opened
	}
	return &UnusableError{Name: f.label, Reason: fmt.Sprintf("was moved to %s, so it is out of date. Set DATABASE_URL to that database. "+
		"To use the old file after all, delete the .moved file beside it", strings.TrimSpace(string(to)))}
}

// NoteMoveFrom marks the SQLite file at path as moved, if d is a PostgreSQL database that holds that file's puzzles.
// [DB.CopyTo] marks the file itself, but earlier releases and other tools do not.
func (d *DB) NoteMoveFrom(ctx context.Context, path string) (marked bool, err error) {
	file := &sqliteFile{path: path, label: path}
	if d.IsFile() || file.vacant() || file.checkNotMoved() != nil {
		return false, nil
	}
	old, err := file.openReadOnly(ctx)
	if err != nil {
		return false, nil // a file that cannot be opened cannot be used by mistake
	}
	var ids []string
	if old.format > 0 {
		ids, err = Collect(ctx, old, OneColumn[string], `SELECT id FROM puzzles ORDER BY rowid DESC LIMIT 1000`)
	}
	if err := errors.Join(err, old.Close()); err != nil {
		return false, err
	}
	err = d.Use(ctx, func(ctx context.Context, pool Pool) error {
		return pool.QueryRowContext(ctx, `SELECT EXISTS (SELECT 1 FROM puzzles WHERE id = ANY ($1::text[]))`, ids).Scan(&marked)
	})
	if err != nil || !marked {
		return false, err
	}
	return true, file.markMoved(d)
}
