package store

import (
	"context"
	"database/sql"
	"embed"
	"fmt"
	"io/fs"
	"strings"

	"github.com/pressly/goose/v3"
)

// A backend is all that differs between the two databases.
type backend interface {
	name() string
	// exists is false if open would create the database.
	exists() bool
	// open returns a database with the current schema.
	open(context.Context) (*sql.DB, error)
}

func backendFor(url string) backend {
	switch scheme, _, isURL := strings.Cut(url, "://"); {
	case !isURL:
		return sqliteFile(url)
	case scheme == "postgres" || scheme == "postgresql":
		return newPostgres(url)
	default:
		return unusable{&UnusableError{scheme + "://…", "is neither the path of a SQLite file nor a postgres:// URL"}}
	}
}

type unusable struct{ err *UnusableError }

func (u unusable) name() string                          { return u.err.Name }
func (u unusable) exists() bool                          { return true }
func (u unusable) open(context.Context) (*sql.DB, error) { return nil, u.err }

//go:embed migrations/*.sql
var migrations embed.FS

// The name sets our databases apart from those of other programs that use goose.
const versionTable = "boardsight_version"

func migrate(ctx context.Context, db *sql.DB, dialect goose.Dialect, options ...goose.ProviderOption) error {
	files, err := fs.Sub(migrations, "migrations")
	if err != nil {
		return err
	}
	provider, err := goose.NewProvider(dialect, db, files, append(options, goose.WithTableName(versionTable))...)
	if err != nil {
		return err
	}
	_, err = provider.Up(ctx)
	return err
}

// checkVersion only reads. It needs the version table to exist.
func checkVersion(ctx context.Context, db *sql.DB, name string) error {
	files, err := migrations.ReadDir("migrations")
	if err != nil {
		return err
	}
	var version int
	if err := db.QueryRowContext(ctx, `SELECT COALESCE(MAX(version_id), 0) FROM `+versionTable).Scan(&version); err != nil {
		return err
	}
	if version > len(files) {
		return &UnusableError{name, fmt.Sprintf(
			"was written by a newer Boardsight (format %d; this one reads up to %d): upgrade the program", version, len(files))}
	}
	return nil
}
