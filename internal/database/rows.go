package database

import (
	"context"
	"database/sql"
	"errors"
)

// A Querier is a database or a transaction.
type Querier interface {
	QueryContext(ctx context.Context, query string, args ...any) (*sql.Rows, error)
}

// Collect runs a query and returns a T for each row. It calls fields once, to learn which part of a T each column goes to.
// Every row is scanned into that same T, so a part that one row does not set keeps its value from the row before.
func Collect[T any](ctx context.Context, db Querier, fields func(*T) []any, query string, args ...any) (all []T, err error) {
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

// OneColumn is the fields function for a query that has only one column.
func OneColumn[T any](value *T) []any { return []any{value} }
