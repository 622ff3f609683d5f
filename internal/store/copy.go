package store

import (
	"context"
	"database/sql"
	"fmt"
	"slices"
	"strings"
)

func allTables() []string {
	return slices.Concat([]string{"questions", "puzzles", "clubs", "daily_posts"}, memberTables)
}

// CopyTo copies everything, as it stands at one moment, into an empty store of
// either kind. It copies all or nothing, and returns the number of rows.
func (s *Store) CopyTo(ctx context.Context, destination *Store) (copied int, err error) {
	if s.unborn() {
		return 0, &UnusableError{s.Name(), "does not exist, so there is nothing to copy"}
	}
	from, err := s.open(ctx)
	if err != nil {
		return 0, err
	}
	to, err := destination.open(ctx)
	if err != nil {
		return 0, err
	}
	snapshot := &sql.TxOptions{Isolation: sql.LevelRepeatableRead, ReadOnly: true}
	err = inTransaction(ctx, from, snapshot, func(source *sql.Tx) error {
		return inTransaction(ctx, to, nil, func(target *sql.Tx) error {
			for _, table := range allTables() {
				var used bool
				if err := target.QueryRowContext(ctx, `SELECT EXISTS (SELECT 1 FROM `+table+`)`).Scan(&used); err != nil {
					return err
				}
				if used {
					return &UnusableError{destination.Name(), "already holds data: copy into a new, empty database"}
				}
				rows, err := copyTable(ctx, source, target, table)
				if err != nil {
					return fmt.Errorf("copying %s: %w", table, err)
				}
				copied += rows
			}
			return nil
		})
	})
	return copied, err
}

func copyTable(ctx context.Context, source, target *sql.Tx, table string) (copied int, err error) {
	const batchRows = 50
	var columns, tuples []string
	var values []any
	flush := func() error {
		if len(tuples) == 0 {
			return nil
		}
		_, err := target.ExecContext(ctx,
			`INSERT INTO `+table+` (`+strings.Join(columns, ", ")+`) VALUES `+strings.Join(tuples, ", "), values...)
		tuples, values = tuples[:0], values[:0]
		return err
	}
	rows, err := source.QueryContext(ctx, `SELECT * FROM `+table)
	if err != nil {
		return 0, err
	}
	err = eachRow(rows, func(rows *sql.Rows) (err error) {
		if columns, err = rows.Columns(); err != nil {
			return err
		}
		row, dest, marks := make([]any, len(columns)), make([]any, len(columns)), make([]string, len(columns))
		for i := range row {
			dest[i], marks[i] = &row[i], fmt.Sprintf("$%d", len(values)+i+1)
		}
		if err := rows.Scan(dest...); err != nil {
			return err
		}
		values, tuples = append(values, row...), append(tuples, "("+strings.Join(marks, ", ")+")")
		if copied++; len(tuples) == batchRows {
			return flush()
		}
		return nil
	})
	if err != nil {
		return 0, err
	}
	return copied, flush()
}
