package database

import (
	"context"
	"database/sql"
)

// The tests are outside this package, because they read and write through the store, which imports it.

const (
	CurrentFormat    = currentFormat
	VersionTable     = versionTable
	BackupFolder     = backupFolder
	WaitingNoteEvery = waitingNoteEvery
)

var (
	Migrations   = migrations
	Migrate      = migrate
	FirstFormats = firstFormats
)

func (t Table) Format() int { return t.format }

func (d *DB) Open(ctx context.Context) (*sql.DB, error) { return d.open(ctx) }

func (d *DB) CheckIntegrity(ctx context.Context) error { return d.checkIntegrity(ctx) }

func CopyRows(ctx context.Context, from, to *sql.DB, format int) (int, error) {
	return snapshot{DB: from, format: format}.copyRows(ctx, to)
}
