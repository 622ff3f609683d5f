package database

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"slices"
	"strings"
)

// A Table describes one table of records, for copying and erasing them.
type Table struct {
	Name string
	// Key lists the columns of the primary key.
	Key string
	// format is the first format that has the table.
	format int
	// OfMember is set if the table has a user_id column, and OfServer if it has a guild_id column.
	OfMember, OfServer bool
}

// An erasure also changes rows of these two tables by their author.
var (
	PuzzlesTable = Table{Name: "puzzles", Key: "id", format: 1, OfServer: true}
	SeriesTable  = Table{Name: "series", Key: "id", format: 4, OfServer: true}
)

// ImportedPuzzlesTable is about nobody. Its rows are deleted when another import replaces them.
var ImportedPuzzlesTable = Table{Name: "imported_puzzles", Key: "import_id, theme, level, fingerprint", format: 11}

// allTables lists every table that a copy holds: those of records, and those of an import.
var allTables = slices.Concat(Tables, []Table{{Name: "imports", Key: "id", format: 11}, ImportedPuzzlesTable})

// housekeepingTables describe the database itself. They hold nobody's record, so they are not copied.
var housekeepingTables = []Table{{Name: "housekeeping", format: 10}, {Name: "recent_deletions", format: 10}}

// Tables lists every table of records. An erasure works through them in this order. So it first stops a club's posts and
// removes its totals, and only then starts on the large tables.
var Tables = []Table{
	{Name: "accounts", Key: "user_id", format: 6, OfMember: true},
	{Name: "questions", Key: "id", format: 1, OfMember: true},
	{Name: "erasures", Key: "scope, id", format: 5},
	{Name: "clubs", Key: "guild_id", format: 1, OfServer: true},
	{Name: "daily_posts", Key: "guild_id, day", format: 1, OfServer: true},
	{Name: "notices", Key: "guild_id, id", format: 9, OfServer: true},
	SeriesTable,
	{Name: "lessons", Key: "id", format: 12, OfMember: true, OfServer: true},
	{Name: "votes", Key: "user_id, lesson_id", format: 12, OfMember: true, OfServer: true},
	{Name: "class_lists", Key: "guild_id, role_id, user_id", format: 9, OfMember: true, OfServer: true},
	{Name: "runs", Key: "user_id, series_id", format: 4, OfMember: true, OfServer: true},
	{Name: "standings", Key: "user_id, guild_id, period", format: 1, OfMember: true, OfServer: true},
	{Name: "streaks", Key: "user_id, guild_id", format: 1, OfMember: true, OfServer: true},
	{Name: "allowances", Key: "user_id, guild_id", format: 4, OfMember: true, OfServer: true},
	{Name: "tallies", Key: "user_id, guild_id, kind", format: 1, OfMember: true, OfServer: true},
	{Name: "misses", Key: "user_id, guild_id, x, y", format: 1, OfMember: true, OfServer: true},
	{Name: "day_tallies", Key: "guild_id, day, user_id, kind", format: 4, OfMember: true, OfServer: true},
	{Name: "theme_tallies", Key: "guild_id, day, user_id, theme", format: 9, OfMember: true, OfServer: true},
	{Name: "attempts", Key: "user_id, puzzle_id, answer", format: 1, OfMember: true, OfServer: true},
	{Name: "results", Key: "user_id, puzzle_id", format: 1, OfMember: true, OfServer: true},
	PuzzlesTable,
	{Name: "tours", Key: "user_id, kind", format: 1, OfMember: true},
	{Name: "forms", Key: "user_id, kind", format: 1, OfMember: true},
	{Name: "stages", Key: "user_id, stage", format: 3, OfMember: true},
	{Name: "member_languages", Key: "user_id", format: 12, OfMember: true},
	{Name: "club_languages", Key: "guild_id", format: 12, OfServer: true},
	{Name: "memberships", Key: "user_id, guild_id", format: 5, OfMember: true, OfServer: true},
	{Name: "members", Key: "user_id", format: 2, OfMember: true},
	{Name: "servers", Key: "guild_id", format: 2, OfServer: true},
}

// inFormat returns those of the tables that a database of the given format has.
func inFormat(format int, tables []Table) []Table {
	return slices.DeleteFunc(slices.Clone(tables), func(t Table) bool { return t.format > format })
}

func (s snapshot) holdsData(ctx context.Context, tables []Table) (bool, error) {
	for _, t := range inFormat(s.format, tables) {
		var used bool
		if err := s.QueryRowContext(ctx, `SELECT EXISTS (SELECT 1 FROM `+t.Name+`)`).Scan(&used); err != nil || used {
			return used, err
		}
	}
	return false, nil
}

// copyRows copies the rows, as they stand at one moment, into an empty database of the same format. It copies all or
// nothing.
func (s snapshot) copyRows(ctx context.Context, to *sql.DB) (copied int, err error) {
	oneMoment := &sql.TxOptions{Isolation: sql.LevelRepeatableRead, ReadOnly: true}
	err = inTransaction(ctx, s.DB, oneMoment, func(source *sql.Tx) error {
		return inTransaction(ctx, to, nil, func(target *sql.Tx) error {
			for _, t := range inFormat(s.format, allTables) {
				rows, err := copyTable(ctx, source, target, t.Name)
				if err != nil {
					return fmt.Errorf("copying %s: %w", t.Name, err)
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
