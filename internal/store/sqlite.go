package store

import (
	"context"
	"database/sql"
	"errors"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/pressly/goose/v3"
	"modernc.org/sqlite"
	sqlitecodes "modernc.org/sqlite/lib"
)

type sqliteFile string

func (f sqliteFile) name() string { return string(f) }

func (f sqliteFile) exists() bool {
	_, err := os.Stat(string(f))
	return !errors.Is(err, fs.ErrNotExist)
}

func (f sqliteFile) connect(parameters string) (*sql.DB, error) {
	path, err := filepath.Abs(string(f))
	if err != nil {
		return nil, err
	}
	address := url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(path), "/")}
	return sql.Open("sqlite", address.String()+"?_pragma=busy_timeout(4000)&"+parameters)
}

func (f sqliteFile) open(ctx context.Context) (*sql.DB, error) {
	if err := f.vet(ctx); err != nil {
		return nil, err
	}
	// secure_delete makes /forget overwrite what it removes.
	db, err := f.connect("_txlock=immediate&_pragma=journal_mode(WAL)&_pragma=synchronous(FULL)&_pragma=secure_delete(ON)")
	if err != nil {
		return nil, err
	}
	// SQLite has one writer in any case, and each connection has a cache of its own.
	db.SetMaxOpenConns(1)
	// Two processes that create the file at once collide; the loser finds the work done.
	for tries := 1; ; tries++ {
		if err = migrate(ctx, db, goose.DialectSQLite3); err == nil {
			return db, nil
		}
		if tries == 4 || ctx.Err() != nil {
			return nil, errors.Join(err, db.Close())
		}
		time.Sleep(time.Duration(tries) * 25 * time.Millisecond)
	}
}

// vet creates the file for its owner's eyes only, or else looks, without
// writing, at whether it is ours to use.
func (f sqliteFile) vet(ctx context.Context) (err error) {
	file, err := os.OpenFile(string(f), os.O_CREATE|os.O_EXCL|os.O_WRONLY, 0o600)
	if err == nil {
		return file.Close()
	}
	if !errors.Is(err, fs.ErrExist) {
		return err
	}
	notADatabase := &UnusableError{f.name(), "is not a SQLite database: move it, or set DATABASE_URL to another path"}
	// SQLite would take a file of one byte for an empty database.
	const smallestDatabase = 512
	if info, err := os.Stat(string(f)); err == nil && (info.IsDir() || 0 < info.Size() && info.Size() < smallestDatabase) {
		return notADatabase
	}

	db, err := f.connect("mode=ro")
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, db.Close()) }()
	var tables, ours int
	err = db.QueryRowContext(ctx, `SELECT COUNT(*), COALESCE(SUM(name = $1), 0) FROM sqlite_master`, versionTable).Scan(&tables, &ours)
	if e, ok := errors.AsType[*sqlite.Error](err); ok && e.Code() == sqlitecodes.SQLITE_NOTADB {
		return notADatabase
	} else if ok && e.Code() == sqlitecodes.SQLITE_CORRUPT {
		return &UnusableError{f.name(), "is damaged: restore it from a backup"}
	}
	switch {
	case err != nil || tables == 0:
		return err
	case ours == 0:
		return &UnusableError{f.name(), "is another program's database: set DATABASE_URL to another path"}
	}
	return checkVersion(ctx, db, f.name())
}
