// Package database opens a SQLite file or a PostgreSQL database and looks after it: upgrades,
// backups, copies, checks of its health, and overwriting what was deleted. It connects on first
// need and again after an outage, so a missing database never stops the program.
package database

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"runtime"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/sync/singleflight"

	"boardsight/internal/clock"
)

// An UnusableError reports a fault that only the host can mend, so a retry will not help. The database has been left
// untouched.
type UnusableError struct {
	Name, Reason string
	// ReadOnly is set if the fault is that this user may not write to the file or its folder.
	ReadOnly bool
}

func (e *UnusableError) Error() string { return e.Name + " " + e.Reason }

// DefaultFile is the SQLite file that is used when the host names no database.
const DefaultFile = "boardsight.db"

const (
	// A database that takes longer than this is treated as down.
	operationTimeout = 5 * time.Second
	// A report or a file of results reads many rows, which can take that long on a small host that is working well.
	longReadTimeout  = 30 * time.Second
	migrationTimeout = time.Hour
)

// A DB is one SQLite file or PostgreSQL database. It is safe for concurrent use, and several processes may share the
// database.
type DB struct {
	backend backend
	db      atomic.Pointer[sql.DB]
	opening singleflight.Group
	options Options
	// damage is the first corruption error that any query returned.
	damage atomic.Pointer[UnusableError]

	// needsScrub is set once rows are deleted, until the pages have been overwritten.
	needsScrub atomic.Bool
	// logIsStale is set while the write-ahead log may still hold old versions of those pages.
	logIsStale atomic.Bool
	scrubbing  sync.Mutex
}

// New returns a DB for a SQLite path or a postgres:// URL, without opening it.
func New(url string) *DB { return NewWith(url, Options{BackupDays: DefaultBackupDays}) }

// NewWith is [New] with the host's choices.
func NewWith(url string, options Options) *DB {
	options.Clock = clock.OrSystem(options.Clock)
	return &DB{backend: backendFor(url), options: options}
}

// Name identifies the database, without any password.
func (d *DB) Name() string { return d.backend.name() }

// Close overwrites what is left of deleted rows, and releases the database if it was opened.
func (d *DB) Close() error {
	db := d.db.Load()
	if db == nil {
		return nil
	}
	err := d.Scrub(context.Background())
	d.db.Store(nil)
	return errors.Join(err, db.Close())
}

// NotCreated reports whether the database is a SQLite file that the first query would create.
func (d *DB) NotCreated() bool { return d.db.Load() == nil && !d.backend.exists() }

// IsFile reports whether the database is SQLite.
func (d *DB) IsFile() bool {
	_, isFile := d.backend.(*sqliteFile)
	return isFile
}

// open returns the connections, and opens them first if need be. When ctx ends it stops waiting, but the opening goes on,
// because a migration may take longer than any one caller can wait.
func (d *DB) open(ctx context.Context) (*sql.DB, error) {
	if db := d.db.Load(); db != nil {
		return db, nil
	}
	select {
	case result := <-d.beginOpening():
		return result.Val.(*sql.DB), result.Err
	case <-ctx.Done():
		return nil, fmt.Errorf("it is not open yet (after an upgrade, a large one needs some minutes): %w", ctx.Err())
	}
}

func (d *DB) beginOpening() <-chan singleflight.Result {
	return d.opening.DoChan("", func() (any, error) {
		if db := d.db.Load(); db != nil {
			return db, nil
		}
		ctx, cancel := context.WithTimeout(context.Background(), migrationTimeout)
		defer cancel()
		db, err := d.backend.open(ctx, d.options)
		d.db.Store(db)
		return db, err
	})
}

// Use opens the database if need be, and gives work a few seconds with it. It returns [sql.ErrNoRows]
// as it is, and adds the database's name to any other error.
func (d *DB) Use(ctx context.Context, work func(context.Context, Pool) error) error {
	return d.useFor(ctx, operationTimeout, work)
}

// UseForLongRead is like Use, but allows the time that reading a large club's records may take.
func (d *DB) UseForLongRead(ctx context.Context, work func(context.Context, Pool) error) error {
	return d.useFor(ctx, longReadTimeout, work)
}

func (d *DB) useFor(ctx context.Context, limit time.Duration, work func(context.Context, Pool) error) error {
	if d.options.Waiting != nil && d.db.Load() == nil {
		if _, err := d.openPatiently(ctx); err != nil {
			return d.describe(err)
		}
	}
	ctx, cancel := context.WithTimeout(ctx, limit)
	defer cancel()
	opening, stopOpening := context.WithTimeout(ctx, operationTimeout)
	defer stopOpening()
	db, err := d.open(opening)
	if err == nil {
		err = work(ctx, Pool{db, d.backend})
		d.letNextQueryRun(db)
	}
	if errors.Is(err, sql.ErrNoRows) {
		return err
	}
	return d.describe(err)
}

// letNextQueryRun gives up the processor if another query now has SQLite's only connection. On a busy host that query
// might otherwise not start until this goroutine has finished its other work, and all later queries would wait behind it.
func (d *DB) letNextQueryRun(db *sql.DB) {
	if d.IsFile() && db.Stats().InUse > 0 {
		runtime.Gosched()
	}
}

// describe adds the database's name to an error, and turns a lasting fault into an [UnusableError]. It removes a file's
// path from the message if that path may hold a password.
func (d *DB) describe(err error) error {
	if _, named := errors.AsType[*UnusableError](err); err == nil || named {
		return err
	}
	if isDamage(err) {
		return d.noteDamage(err.Error())
	}
	if server, ok := d.backend.(postgres); ok {
		if lasting, ok := errors.AsType[*UnusableError](server.explain(err)); ok {
			return lasting
		}
	}
	if file, ok := d.backend.(*sqliteFile); ok && file.label != file.path {
		err = pathlessError{err, file.path}
	}
	return fmt.Errorf("%s: %w", d.Name(), err)
}

// A pathlessError leaves a path out of its cause's message. It matches its cause in [errors.Is], but has no Unwrap, since
// a caller could then print the path.
type pathlessError struct {
	cause error
	path  string
}

func (e pathlessError) Error() string        { return strings.ReplaceAll(e.cause.Error(), e.path, "…") }
func (e pathlessError) Is(target error) bool { return errors.Is(e.cause, target) }

// write runs work in one transaction.
func (d *DB) write(ctx context.Context, work func(context.Context, *sql.Tx) error) error {
	return d.Use(ctx, func(ctx context.Context, pool Pool) error {
		return pool.Write(ctx, func(tx *sql.Tx) error { return work(ctx, tx) })
	})
}
