// Package store holds the queries for puzzles, results and clubs' schedules, with the same SQL
// for SQLite and PostgreSQL. Package database opens and looks after the database itself.
package store

import (
	"context"
	"database/sql"
	"errors"
	"sync"

	"boardsight/internal/database"
)

// ErrNotFound means that nothing is stored under an ID, or not for this server.
var ErrNotFound = errors.New("not found")

// A Store is safe for concurrent use, and several processes may share its database.
type Store struct {
	db        *database.DB
	firstTidy sync.Once
}

// New returns a store for a SQLite path or a postgres:// URL, without opening it.
func New(url string) *Store { return On(database.New(url)) }

// On returns a store that keeps its records in db.
func On(db *database.DB) *Store { return &Store{db: db} }

// Database returns the database that holds the store's records.
func (s *Store) Database() *database.DB { return s.db }

// Close closes the store's database.
func (s *Store) Close() error { return s.db.Close() }

// BackupDays is how many days a deleted record lasts in the daily backups. It is 0 if there are none.
func (s *Store) BackupDays() int { return s.db.BackupDays() }

// use runs work on the database. It begins the context's request, if that has not begun yet,
// and it turns a missing row into ErrNotFound.
func (s *Store) use(ctx context.Context, work func(context.Context, database.Pool) error) error {
	err := s.db.Use(ctx, inRequest(work))
	if errors.Is(err, sql.ErrNoRows) {
		return ErrNotFound
	}
	return err
}

// inRequest wraps work, so that a request notes the count of deletions before it first uses the database.
func inRequest(work func(context.Context, database.Pool) error) func(context.Context, database.Pool) error {
	return func(ctx context.Context, pool database.Pool) error {
		if r := requestOf(ctx); r != nil {
			if err := r.begin(ctx, pool); err != nil {
				return err
			}
		}
		return work(ctx, pool)
	}
}
