package database

import (
	"context"
	"errors"
	"fmt"
	"os"
	"strings"
)

// movedNote is the path of a file that names the PostgreSQL which has taken this one's place.
// It is a file of its own, so that the database stays as it was, whatever its format.
func (f *sqliteFile) movedNote() string { return f.path + ".moved" }

func (f *sqliteFile) markMoved(to *DB) error {
	return os.WriteFile(f.movedNote(), []byte(to.Name()+"\n"), 0o644)
}

func (f *sqliteFile) checkNotMoved() error {
	to, err := os.ReadFile(f.movedNote())
	if err != nil {
		return nil // any fault with the folder will be met again, and named, when the database is opened
	}
	return &UnusableError{Name: f.label, Reason: fmt.Sprintf("was moved to %s, so it is out of date. Set DATABASE_URL to that database. "+
		"To use the old file after all, delete the .moved file beside it", strings.TrimSpace(string(to)))}
}

// NoteMoveFrom marks a SQLite file as moved if d is a PostgreSQL that holds its puzzles. [DB.CopyTo]
// does so by itself, but the earlier releases did not, and nor do other tools.
func (d *DB) NoteMoveFrom(ctx context.Context, path string) (marked bool, err error) {
	file := &sqliteFile{path: path, label: path}
	if d.IsFile() || file.vacant() || file.checkNotMoved() != nil {
		return false, nil
	}
	old, err := file.openReadOnly(ctx)
	if err != nil {
		return false, nil // nor could it be used by mistake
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
