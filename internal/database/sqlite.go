package database

import (
	"cmp"
	"context"
	"database/sql"
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"time"

	"github.com/pressly/goose/v3"
	"modernc.org/sqlite"
	sqlitecodes "modernc.org/sqlite/lib"
)

// busyTimeout is how many milliseconds a statement waits for another process.
const busyTimeout = "4000"

type sqliteFile struct {
	// label is shown in messages instead of path. They differ only if the path may hold a password.
	path, label string
	// opened identifies the file that is in use.
	opened atomic.Pointer[fs.FileInfo]
}

func (f *sqliteFile) name() string { return f.label }

func (f *sqliteFile) exists() bool { return !f.absent() || f.checkNotReplaced() != nil }

func (f *sqliteFile) absent() bool {
	_, err := os.Lstat(f.path)
	return err != nil
}

// checkNotReplaced fails if the clubs' records have moved to PostgreSQL, or if they are now only in a backup.
func (f *sqliteFile) checkNotReplaced() error { return cmp.Or(f.checkNotMoved(), f.checkNotLost()) }

// logPath returns the path of the write-ahead log. If the path is a symbolic link, SQLite keeps the log beside its
// target.
func (f *sqliteFile) logPath() string {
	target, err := filepath.EvalSymlinks(f.path)
	if err != nil {
		target = f.path
	}
	return target + "-wal"
}

func (f *sqliteFile) connect(parameters string) (*sql.DB, error) {
	path, err := filepath.Abs(f.path)
	if err != nil {
		return nil, err
	}
	address := url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(path), "/")}
	db := sql.OpenDB(keepingConnector{address.String() + "?_pragma=busy_timeout(" + busyTimeout + ")&" + parameters})
	// SQLite has one writer in any case, and each connection has a cache of its own.
	db.SetMaxOpenConns(1)
	return db, nil
}

// open waits while another process is creating or upgrading the file.
func (f *sqliteFile) open(ctx context.Context, o Options) (db *sql.DB, err error) {
	for {
		err = whenAlone(f.label, func() error { return f.prepare(ctx, o) })
		if err == nil {
			db, err = f.openPrepared(ctx)
		}
		if sqliteCode(err) != sqlitecodes.SQLITE_BUSY || ctx.Err() != nil {
			return db, err
		}
		time.Sleep(25 * time.Millisecond)
	}
}

// prepare creates or upgrades the file. Afterwards it is either empty or of the current format.
func (f *sqliteFile) prepare(ctx context.Context, o Options) error {
	found, err := f.createOrVet(ctx)
	if err != nil || found.format == 0 {
		return err
	}
	if found.format < currentFormat {
		err = f.upgrade(ctx, o)
	}
	if err == nil && found.isCopy {
		err = f.noteRestore(ctx)
	}
	return err
}

func (f *sqliteFile) openPrepared(ctx context.Context) (*sql.DB, error) {
	// secure_delete makes /forget overwrite what it removes. With mode=rw, a file
	// that is deleted later is not quietly replaced by an empty one.
	db, err := f.connect("mode=rw&_txlock=immediate&_pragma=journal_mode(WAL)&_pragma=synchronous(FULL)&_pragma=secure_delete(ON)")
	if err != nil {
		return nil, err
	}
	format, err := f.readFormat(ctx, db)
	if err == nil && format == 0 {
		err = migrate(ctx, db, goose.DialectSQLite3, currentFormat)
	}
	if err == nil {
		// A statement's own journal would otherwise go to a file, which slows deleting.
		_, err = db.ExecContext(ctx, `PRAGMA temp_store = MEMORY`)
	}
	info, statErr := os.Stat(f.path)
	if err := errors.Join(err, statErr); err != nil {
		return nil, errors.Join(err, db.Close())
	}
	f.opened.Store(&info)
	return db, nil
}

// sqliteCode returns an error's primary result code, or 0 if it is not SQLite's.
func sqliteCode(err error) int {
	if fault, ok := errors.AsType[*sqlite.Error](err); ok {
		return fault.Code() & 0xff
	}
	return 0
}

// createOrVet creates a file that only its owner can read. If the file exists, it checks that this is a Boardsight
// database that can be written. The snapshot that it returns only describes the file, and is closed.
func (f *sqliteFile) createOrVet(ctx context.Context) (snapshot, error) {
	if err := f.checkNotReplaced(); err != nil {
		return snapshot{}, err
	}
	file, err := os.OpenFile(f.path, os.O_CREATE|os.O_EXCL|os.O_WRONLY, 0o600)
	if err == nil {
		return snapshot{}, file.Close()
	}
	if !errors.Is(err, fs.ErrExist) {
		return snapshot{}, f.explainFolder(err)
	}
	found, err := f.openReadOnly(ctx)
	if err != nil {
		return found, err
	}
	if err := found.Close(); err != nil {
		return found, err
	}
	return found, f.checkWritable(ctx)
}

func (f *sqliteFile) openReadOnly(ctx context.Context) (snapshot, error) {
	if err := f.checkNotReplaced(); err != nil {
		return snapshot{}, err
	}
	// SQLite would take a file of one byte for an empty database.
	const smallestDatabase = 512
	info, err := os.Stat(f.path)
	switch {
	case err != nil:
		return snapshot{}, f.explainFolder(err)
	case !info.Mode().IsRegular(), 0 < info.Size() && info.Size() < smallestDatabase:
		return snapshot{}, f.notADatabase()
	}
	db, err := f.connect(f.readingMode())
	if err != nil {
		return snapshot{}, err
	}
	var journal string
	format, err := f.readFormat(ctx, db)
	if err == nil {
		err = db.QueryRowContext(ctx, `PRAGMA journal_mode`).Scan(&journal)
	}
	if err != nil {
		_ = db.Close() // the first error is the one that matters
		return snapshot{}, f.explain(err)
	}
	// Every release turns on the write-ahead log when it first uses a file, and never in a copy. So a file without it is
	// an unused copy.
	return snapshot{DB: db, format: format, isCopy: format > 0 && journal != "wal"}, nil
}

// readingMode returns the connection parameters for reading the database without leaving a lock file behind.
func (f *sqliteFile) readingMode() string {
	switch _, err := os.Stat(f.logPath()); {
	case err == nil:
		return "mode=ro"
	case checkMayWrite(f.path) != nil, f.checkFolder(0) != nil:
		// Here SQLite would be unable to create its lock files, or to remove them. There is no log, so nobody is writing
		// and no locks are needed.
		return "mode=ro&immutable=1"
	}
	// Only a connection that may write removes its lock files when it closes.
	return "mode=rw&_pragma=query_only(ON)"
}

func (f *sqliteFile) readFormat(ctx context.Context, db *sql.DB) (int, error) {
	var tables, ours int
	err := db.QueryRowContext(ctx, `SELECT COUNT(*), COALESCE(SUM(name = $1), 0) FROM sqlite_master`, versionTable).Scan(&tables, &ours)
	switch {
	case err != nil || tables == 0:
		return 0, err
	case ours == 0:
		return 0, &UnusableError{Name: f.label, Reason: "is another program's database: choose another path"}
	}
	return readFormat(ctx, db, f.label)
}

func (f *sqliteFile) notADatabase() error {
	return &UnusableError{Name: f.label, Reason: "is not a SQLite database: move it, or choose another path"}
}

func (f *sqliteFile) explain(err error) error {
	switch sqliteCode(err) {
	case sqlitecodes.SQLITE_NOTADB:
		return f.notADatabase()
	case sqlitecodes.SQLITE_CANTOPEN:
		return &UnusableError{Name: f.label, Reason: "cannot be opened by this user: check who owns it"}
	}
	return fmt.Errorf("reading the file: %w", err)
}
