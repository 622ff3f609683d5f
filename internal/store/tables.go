package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"strings"
)

// A table is what copying, forgetting and erasing need to know of one.
type table struct {
	name string
	// key lists the columns of the primary key.
	key string
	// format is the first that has the table.
	format int
	// ofMember and ofServer are set if it has a user_id and a guild_id.
	ofMember, ofServer bool
}

var (
	puzzlesTable = table{name: "puzzles", key: "id", format: 1, ofServer: true}
	seriesTable  = table{name: "series", key: "id", format: 4, ofServer: true}
)

// housekeepingTables are about one database and hold nobody's record, so they are not copied.
var housekeepingTables = []table{{name: "housekeeping", format: 10}, {name: "recent_deletions", format: 10}}

// tables lists all the others. An erasure keeps to this order, so it first stops a club's
// posts and takes its totals out of sight, and only then works through the large tables.
var tables = []table{
	{name: "accounts", key: "user_id", format: 6, ofMember: true},
	{name: "questions", key: "id", format: 1, ofMember: true},
	{name: "erasures", key: "scope, id", format: 5},
	{name: "clubs", key: "guild_id", format: 1, ofServer: true},
	{name: "daily_posts", key: "guild_id, day", format: 1, ofServer: true},
	{name: "notices", key: "guild_id, id", format: 9, ofServer: true},
	seriesTable,
	{name: "class_lists", key: "guild_id, role_id, user_id", format: 9, ofMember: true, ofServer: true},
	{name: "runs", key: "user_id, series_id", format: 4, ofMember: true, ofServer: true},
	{name: "standings", key: "user_id, guild_id, period", format: 1, ofMember: true, ofServer: true},
	{name: "streaks", key: "user_id, guild_id", format: 1, ofMember: true, ofServer: true},
	{name: "allowances", key: "user_id, guild_id", format: 4, ofMember: true, ofServer: true},
	{name: "tallies", key: "user_id, guild_id, kind", format: 1, ofMember: true, ofServer: true},
	{name: "misses", key: "user_id, guild_id, x, y", format: 1, ofMember: true, ofServer: true},
	{name: "day_tallies", key: "guild_id, day, user_id, kind", format: 4, ofMember: true, ofServer: true},
	{name: "theme_tallies", key: "guild_id, day, user_id, theme", format: 9, ofMember: true, ofServer: true},
	{name: "attempts", key: "user_id, puzzle_id, answer", format: 1, ofMember: true, ofServer: true},
	{name: "results", key: "user_id, puzzle_id", format: 1, ofMember: true, ofServer: true},
	puzzlesTable,
	{name: "tours", key: "user_id, kind", format: 1, ofMember: true},
	{name: "forms", key: "user_id, kind", format: 1, ofMember: true},
	{name: "stages", key: "user_id, stage", format: 3, ofMember: true},
	{name: "memberships", key: "user_id, guild_id", format: 5, ofMember: true, ofServer: true},
	{name: "members", key: "user_id", format: 2, ofMember: true},
	{name: "servers", key: "guild_id", format: 2, ofServer: true},
}

func (s snapshot) holdsData(ctx context.Context) (bool, error) {
	for _, t := range tables {
		if t.format > s.format {
			continue
		}
		var used bool
		if err := s.QueryRowContext(ctx, `SELECT EXISTS (SELECT 1 FROM `+t.name+`)`).Scan(&used); err != nil || used {
			return used, err
		}
	}
	return false, nil
}

// copyRows copies the tables as they stand at one moment, all or nothing, into
// empty ones of the same format.
func (s snapshot) copyRows(ctx context.Context, to *sql.DB) (copied int, err error) {
	oneMoment := &sql.TxOptions{Isolation: sql.LevelRepeatableRead, ReadOnly: true}
	err = inTransaction(ctx, s.DB, oneMoment, func(source *sql.Tx) error {
		return inTransaction(ctx, to, nil, func(target *sql.Tx) error {
			for _, t := range tables {
				if t.format > s.format {
					continue
				}
				rows, err := copyTable(ctx, source, target, t.name)
				if err != nil {
					return fmt.Errorf("copying %s: %w", t.name, err)
				}
				copied += rows
			}
			if s.isCopy && s.format == currentFormat {
				_, err := target.ExecContext(ctx, doubtUnsentNotices)
				return err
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
	defer func() { err = errors.Join(err, rows.Close()) }()
	if columns, err = rows.Columns(); err != nil {
		return 0, err
	}
	for rows.Next() {
		row, dest, marks := make([]any, len(columns)), make([]any, len(columns)), make([]string, len(columns))
		for i := range row {
			dest[i], marks[i] = &row[i], fmt.Sprintf("$%d", len(values)+i+1)
		}
		if err := rows.Scan(dest...); err != nil {
			return 0, err
		}
		values, tuples = append(values, row...), append(tuples, "("+strings.Join(marks, ", ")+")")
		copied++
		if len(tuples) == batchRows {
			if err := flush(); err != nil {
				return 0, err
			}
		}
	}
	if err := rows.Err(); err != nil {
		return 0, err
	}
	return copied, flush()
}
