package store

import (
	"context"
	"database/sql"
	"embed"
	"fmt"
	"io/fs"

	"github.com/pressly/goose/v3"
)

//go:embed migrations/*.sql
var migrations embed.FS

// currentFormat is the number of the last migration.
const currentFormat = 9

// The name sets our databases apart from those of other programs that use goose.
const versionTable = "boardsight_version"

func migrate(ctx context.Context, db *sql.DB, dialect goose.Dialect, format int, options ...goose.ProviderOption) error {
	files, err := fs.Sub(migrations, "migrations")
	if err != nil {
		return err
	}
	provider, err := goose.NewProvider(dialect, db, files, append(options, goose.WithTableName(versionTable))...)
	if err != nil {
		return err
	}
	_, err = provider.UpTo(ctx, int64(format))
	return err
}

// readFormat refuses a format that is too new. It needs the version table to exist.
func readFormat(ctx context.Context, db *sql.DB, name string) (format int, err error) {
	if err := db.QueryRowContext(ctx, `SELECT COALESCE(MAX(version_id), 0) FROM `+versionTable).Scan(&format); err != nil {
		return 0, err
	}
	if format > currentFormat {
		return 0, &UnusableError{Name: name, Reason: fmt.Sprintf(
			"was written by a newer Boardsight (format %d; this one reads up to %d): upgrade the program", format, currentFormat)}
	}
	return format, nil
}
