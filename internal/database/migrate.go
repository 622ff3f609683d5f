package database

import (
	"context"
	"database/sql"
	"embed"
	"fmt"
	"io/fs"

	"github.com/pressly/goose/v3"
	"github.com/pressly/goose/v3/database"
	"github.com/pressly/goose/v3/lock"
)

//go:embed migrations/*.sql
var migrations embed.FS

// currentFormat is the number of the last migration.
const currentFormat = 12

// versionTable lists the migrations that have run. Its name tells our databases from those of other programs that use
// goose.
const versionTable = "boardsight_version"

// migrate brings a database up to a format in one transaction. goose would commit each
// migration by itself, and a failure would then leave a format that no release can use.
// So goose only keeps the table of versions, which the earlier releases read too.
func migrate(ctx context.Context, db *sql.DB, dialect goose.Dialect, format int) error {
	paths, err := fs.Glob(migrations, "migrations/*.sql")
	if err != nil {
		return err
	}
	versions, err := database.NewStore(dialect, versionTable)
	if err != nil {
		return err
	}
	return inTransaction(ctx, db, nil, func(tx *sql.Tx) error {
		reached, err := beginMigrating(ctx, tx, dialect, versions)
		for next := reached + 1; next <= int64(format) && err == nil; next++ {
			err = applyMigration(ctx, tx, paths[next-1])
			if err == nil {
				err = versions.Insert(ctx, tx, database.InsertRequest{Version: next})
			}
		}
		return err
	})
}

// beginMigrating waits for any other process that is migrating, and returns the format that has been reached.
func beginMigrating(ctx context.Context, tx *sql.Tx, dialect goose.Dialect, versions database.Store) (int64, error) {
	hasTable := `SELECT EXISTS (SELECT 1 FROM sqlite_master WHERE name = $1)`
	if dialect == goose.DialectPostgres {
		hasTable = `SELECT EXISTS (SELECT 1 FROM pg_tables WHERE tablename = $1 AND schemaname = ANY (current_schemas(FALSE)))`
		if _, err := tx.ExecContext(ctx, `SELECT pg_advisory_xact_lock($1)`, lock.DefaultLockID); err != nil {
			return 0, err
		}
	}
	var begun bool
	if err := tx.QueryRowContext(ctx, hasTable, versionTable).Scan(&begun); err != nil {
		return 0, err
	}
	if begun {
		return versions.GetLatestVersion(ctx, tx)
	}
	if err := versions.CreateVersionTable(ctx, tx); err != nil {
		return 0, err
	}
	return 0, versions.Insert(ctx, tx, database.InsertRequest{Version: 0})
}

func applyMigration(ctx context.Context, tx *sql.Tx, path string) error {
	statements, err := migrations.ReadFile(path)
	if err == nil {
		_, err = tx.ExecContext(ctx, string(statements))
	}
	if err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	return nil
}

// readFormat returns the database's format, and refuses one that is too new. The version table must exist.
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
