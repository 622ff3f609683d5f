package store

import (
	"context"
	"database/sql"
	"errors"
)

// A querier is a database or a transaction.
type querier interface {
	QueryContext(ctx context.Context, query string, args ...any) (*sql.Rows, error)
}

// collect runs a query and returns a T for each row. It calls fields once, to learn
// which part of a T each column goes to.
func collect[T any](ctx context.Context, db querier, fields func(*T) []any, query string, args ...any) (all []T, err error) {
	rows, err := db.QueryContext(ctx, query, args...)
	if err != nil {
		return nil, err
	}
	defer func() { err = errors.Join(err, rows.Close()) }()
	var row T
	dest := fields(&row)
	for rows.Next() {
		if err := rows.Scan(dest...); err != nil {
			return nil, err
		}
		all = append(all, row)
	}
	return all, rows.Err()
}

// oneColumn is the fields function for a query that has only one column.
func oneColumn[T any](value *T) []any { return []any{value} }
