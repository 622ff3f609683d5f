package store

import (
	"context"
	"errors"

	"boardsight/internal/database"
)

// exec runs one statement. To add to a member's or a server's record, use addFor instead.
func (s *Store) exec(ctx context.Context, query string, args ...any) error {
	return s.inBatch(ctx, func(b *batch) { b.exec(query, args...) })
}

// selectAll returns a T for each row of a query. fields lists the parts of a T in the order of the columns.
func selectAll[T any](ctx context.Context, s *Store, fields func(*T) []any, query string, args ...any) (all []T, err error) {
	err = s.use(ctx, func(ctx context.Context, pool database.Pool) (err error) {
		all, err = database.Collect(ctx, pool, fields, query, args...)
		return err
	})
	return all, err
}

// selectApart is selectAll for a long read, which must not keep other queries waiting.
func selectApart[T any](ctx context.Context, s *Store, fields func(*T) []any, query string, args ...any) (all []T, err error) {
	err = s.db.UseForLongRead(ctx, inRequest(func(ctx context.Context, pool database.Pool) error {
		return pool.ReadApart(func(reader database.Querier) (err error) {
			all, err = database.Collect(ctx, reader, fields, query, args...)
			return err
		})
	}))
	return all, err
}

// selectMap is selectAll for a query in which each row has a key of its own.
func selectMap[K comparable, V any](ctx context.Context, s *Store, fields func(*K, *V) []any, query string, args ...any) (map[K]V, error) {
	type entry struct {
		key   K
		value V
	}
	entries, err := selectAll(ctx, s, func(e *entry) []any { return fields(&e.key, &e.value) }, query, args...)
	byKey := make(map[K]V, len(entries))
	for _, e := range entries {
		byKey[e.key] = e.value
	}
	return byKey, err
}

// texts returns the values of a query that has one column.
func (s *Store) texts(ctx context.Context, query string, args ...any) ([]string, error) {
	return selectAll(ctx, s, database.OneColumn[string], query, args...)
}

// one scans a query's only row into dest, or returns ErrNotFound.
func (s *Store) one(ctx context.Context, dest []any, query string, args ...any) error {
	return s.use(ctx, func(ctx context.Context, pool database.Pool) error {
		return pool.QueryRowContext(ctx, query, args...).Scan(dest...)
	})
}

// ignoreNotFound is for a caller to whom a missing row is no fault.
func ignoreNotFound(err error) error {
	if errors.Is(err, ErrNotFound) {
		return nil
	}
	return err
}
