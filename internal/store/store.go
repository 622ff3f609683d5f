// Package store keeps puzzles, results and club schedules in SQLite or
// PostgreSQL, with the same SQL for both. It connects on first need and again
// after an outage, so a missing database never stops the program.
package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/sync/singleflight"

	"boardsight/internal/clock"
)

// ErrNotFound means that nothing is stored under an ID, or not for this server.
var ErrNotFound = errors.New("not found")

// An UnusableError is about a database that will never work as it is. It has
// been left untouched.
type UnusableError struct {
	Name, Reason string
	// ReadOnly is set if the fault is that this user may not write there.
	ReadOnly bool
}

func (e *UnusableError) Error() string { return e.Name + " " + e.Reason }

// DefaultFile is the database of a host who has named none.
const DefaultFile = "boardsight.db"

const (
	// A database that takes longer than this is treated as down.
	operationTimeout = 5 * time.Second
	migrationTimeout = time.Hour
)

// A Store is safe for concurrent use, and several processes may share its
// database.
type Store struct {
	backend backend
	db      atomic.Pointer[sql.DB]
	opening singleflight.Group
	options Options
	// damage is the first that a query has met.
	damage atomic.Pointer[UnusableError]

	// needsScrub is set once rows are deleted, until the pages have been overwritten.
	needsScrub atomic.Bool
	firstTidy  sync.Once
	// logIsStale is set while the log may still hold such pages.
	logIsStale atomic.Bool
	scrubbing  sync.Mutex
}

// New returns a store for a SQLite path or a postgres:// URL, without opening it.
func New(url string) *Store { return NewWith(url, Options{BackupDays: DefaultBackupDays}) }

// NewWith is [New] with the host's choices.
func NewWith(url string, options Options) *Store {
	options.Clock = clock.OrSystem(options.Clock)
	return &Store{backend: backendFor(url), options: options}
}

// Name identifies the database, without any password.
func (s *Store) Name() string { return s.backend.name() }

// Close overwrites what is left of deleted rows, and releases the database if it was opened.
func (s *Store) Close() error {
	db := s.db.Load()
	if db == nil {
		return nil
	}
	err := s.scrub(context.Background())
	s.db.Store(nil)
	return errors.Join(err, db.Close())
}

func (s *Store) notCreated() bool { return s.db.Load() == nil && !s.backend.exists() }

func (s *Store) isFile() bool {
	_, isFile := s.backend.(*sqliteFile)
	return isFile
}

// open gives up waiting when ctx ends, but lets the opening go on: a migration
// may take longer than any one caller can wait.
func (s *Store) open(ctx context.Context) (*sql.DB, error) {
	if db := s.db.Load(); db != nil {
		return db, nil
	}
	select {
	case result := <-s.beginOpening():
		return result.Val.(*sql.DB), result.Err
	case <-ctx.Done():
		return nil, fmt.Errorf("it is not open yet (after an upgrade, a large one needs some minutes): %w", ctx.Err())
	}
}

func (s *Store) beginOpening() <-chan singleflight.Result {
	return s.opening.DoChan("", func() (any, error) {
		if db := s.db.Load(); db != nil {
			return db, nil
		}
		ctx, cancel := context.WithTimeout(context.Background(), migrationTimeout)
		defer cancel()
		db, err := s.backend.open(ctx, s.options)
		s.db.Store(db)
		return db, err
	})
}

func (s *Store) use(ctx context.Context, work func(context.Context, *sql.DB) error) error {
	if s.options.Waiting != nil && s.db.Load() == nil {
		if _, err := s.openPatiently(ctx); err != nil {
			return s.describe(err)
		}
	}
	ctx, cancel := context.WithTimeout(ctx, operationTimeout)
	defer cancel()
	db, err := s.open(ctx)
	if r := requestOf(ctx); r != nil && err == nil {
		err = r.begin(ctx, db)
	}
	if err == nil {
		err = work(ctx, db)
	}
	if errors.Is(err, sql.ErrNoRows) {
		return ErrNotFound
	}
	return s.describe(err)
}

// describe says which database an error is about, and keeps its path out if that
// may hold a password.
func (s *Store) describe(err error) error {
	if _, named := errors.AsType[*UnusableError](err); err == nil || named {
		return err
	}
	if isDamage(err) {
		return s.noteDamage(err.Error())
	}
	if server, ok := s.backend.(postgres); ok {
		if lasting, ok := errors.AsType[*UnusableError](server.explain(err)); ok {
			return lasting
		}
	}
	if file, ok := s.backend.(*sqliteFile); ok && file.label != file.path {
		err = errors.New(strings.ReplaceAll(err.Error(), file.path, "…"))
	}
	return fmt.Errorf("%s: %w", s.Name(), err)
}

// transact is the one way to write, so nothing is committed to a file that is gone.
func (s *Store) transact(ctx context.Context, work func(context.Context, *sql.Tx) error) error {
	return s.use(ctx, func(ctx context.Context, db *sql.DB) error {
		return inTransaction(ctx, db, nil, func(tx *sql.Tx) error {
			if err := work(ctx, tx); err != nil {
				return err
			}
			return s.backend.checkInPlace()
		})
	})
}

func inTransaction(ctx context.Context, db *sql.DB, options *sql.TxOptions, work func(*sql.Tx) error) error {
	tx, err := db.BeginTx(ctx, options)
	if err != nil {
		return err
	}
	defer tx.Rollback() //nolint:errcheck // it only matters when another error is on its way
	if err := work(tx); err != nil {
		return err
	}
	return tx.Commit()
}
