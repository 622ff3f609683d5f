// Package store keeps puzzles, results and club schedules in SQLite or
// PostgreSQL, with the same SQL for both. It connects on first need and again
// after an outage, so a missing database never stops the program.
package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"sync/atomic"
	"time"

	"golang.org/x/sync/singleflight"
)

// ErrNotFound means that nothing is stored under an ID, or not for this server.
var ErrNotFound = errors.New("not found")

// An UnusableError is about a database that will never work as it is. It has
// been left untouched.
type UnusableError struct {
	Name, Reason string
}

func (e *UnusableError) Error() string { return e.Name + " " + e.Reason }

// DefaultFile is the database of a host who has named none.
const DefaultFile = "boardsight.db"

const (
	// A database that takes longer than this is treated as down.
	operationTimeout = 5 * time.Second
	migrationTimeout = 10 * time.Minute
)

// A Store is safe for concurrent use, and several processes may share its
// database.
type Store struct {
	backend backend
	db      atomic.Pointer[sql.DB]
	opening singleflight.Group
}

// New returns a store for a SQLite path or a postgres:// URL, without opening it.
func New(url string) *Store {
	return &Store{backend: backendFor(url)}
}

// Name identifies the database, without any password.
func (s *Store) Name() string { return s.backend.name() }

// Check reports whether the database answers. A SQLite file that nothing has
// needed yet passes, and is not created.
func (s *Store) Check(ctx context.Context) error {
	if s.unborn() {
		return nil
	}
	return s.use(ctx, func(ctx context.Context, db *sql.DB) error {
		var clubs bool
		return db.QueryRowContext(ctx, `SELECT EXISTS (SELECT 1 FROM clubs)`).Scan(&clubs)
	})
}

// Close releases the database, if it was opened.
func (s *Store) Close() error {
	if db := s.db.Swap(nil); db != nil {
		return db.Close()
	}
	return nil
}

func (s *Store) unborn() bool { return s.db.Load() == nil && !s.backend.exists() }

// open gives up waiting when ctx ends, but lets the opening go on: a migration
// may take longer than any one caller can wait.
func (s *Store) open(ctx context.Context) (*sql.DB, error) {
	if db := s.db.Load(); db != nil {
		return db, nil
	}
	opened := s.opening.DoChan("", func() (any, error) {
		if db := s.db.Load(); db != nil {
			return db, nil
		}
		ctx, cancel := context.WithTimeout(context.Background(), migrationTimeout)
		defer cancel()
		db, err := s.backend.open(ctx)
		s.db.Store(db)
		return db, err
	})
	select {
	case result := <-opened:
		return result.Val.(*sql.DB), result.Err
	case <-ctx.Done():
		return nil, ctx.Err()
	}
}

func (s *Store) use(ctx context.Context, work func(context.Context, *sql.DB) error) error {
	ctx, cancel := context.WithTimeout(ctx, operationTimeout)
	defer cancel()
	db, err := s.open(ctx)
	if err == nil {
		err = work(ctx, db)
	}
	if errors.Is(err, sql.ErrNoRows) {
		return ErrNotFound
	}
	if _, unusable := errors.AsType[*UnusableError](err); err != nil && !unusable {
		return fmt.Errorf("%s: %w", s.Name(), err)
	}
	return err
}

func (s *Store) exec(ctx context.Context, query string, args ...any) error {
	return s.use(ctx, func(ctx context.Context, db *sql.DB) error {
		_, err := db.ExecContext(ctx, query, args...)
		return err
	})
}

// each runs a query and calls scan for each row.
func (s *Store) each(ctx context.Context, scan func(*sql.Rows) error, query string, args ...any) error {
	return s.use(ctx, func(ctx context.Context, db *sql.DB) error {
		rows, err := db.QueryContext(ctx, query, args...)
		if err != nil {
			return err
		}
		return eachRow(rows, scan)
	})
}

func eachRow(rows *sql.Rows, scan func(*sql.Rows) error) (err error) {
	defer func() { err = errors.Join(err, rows.Close()) }()
	for rows.Next() {
		if err := scan(rows); err != nil {
			return err
		}
	}
	return rows.Err()
}

// one scans a query's only row into dest, or returns ErrNotFound.
func (s *Store) one(ctx context.Context, dest []any, query string, args ...any) error {
	return s.use(ctx, func(ctx context.Context, db *sql.DB) error {
		return db.QueryRowContext(ctx, query, args...).Scan(dest...)
	})
}

func (s *Store) transact(ctx context.Context, work func(context.Context, *sql.Tx) error) error {
	return s.use(ctx, func(ctx context.Context, db *sql.DB) error {
		return inTransaction(ctx, db, nil, func(tx *sql.Tx) error { return work(ctx, tx) })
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

func orZero(err error) error {
	if errors.Is(err, ErrNotFound) || errors.Is(err, sql.ErrNoRows) {
		return nil
	}
	return err
}

func flag(b bool) int {
	if b {
		return 1
	}
	return 0
}
