package database

import (
	"context"
	"database/sql"
	"fmt"
	"io/fs"
	"maps"
	"slices"
	"strings"

	"boardsight/internal/lazy"

	"github.com/pressly/goose/v3"
)

var (
	sqlComment = lazy.Compile(`--.*`)
	takenName  = lazy.Compile(`\b(?:create\s+(?:unique\s+)?(?:table|index|view)(?:\s+if\s+not\s+exists)?|rename\s+to)\s+(\w+)`)
)

// firstFormats maps the name of each table, index and view in the migrations to the first format that has it.
func firstFormats() (map[string]int, error) {
	paths, err := fs.Glob(migrations, "migrations/*.sql")
	if err != nil {
		return nil, err
	}
	formats := make(map[string]int)
	for _, path := range slices.Backward(paths) {
		format, err := goose.NumericComponent(path)
		if err != nil {
			return nil, err
		}
		text, err := fs.ReadFile(migrations, path)
		if err != nil {
			return nil, err
		}
		for _, match := range takenName.FindAllStringSubmatch(sqlComment.ReplaceAllString(strings.ToLower(string(text)), ""), -1) {
			formats[match[1]] = int(format)
		}
	}
	return formats, nil
}

// namesInUse lists the objects in our schema that have one of the given names. It includes types, because PostgreSQL
// creates a type with the same name for every table.
const namesInUse = `
	SELECT name, kind FROM (
		SELECT relname AS name, relnamespace AS namespace, CASE
			WHEN relkind IN ('i', 'I') THEN 'index' WHEN relkind IN ('v', 'm') THEN 'view'
			WHEN relkind = 'S' THEN 'sequence' WHEN relkind = 'c' THEN 'type' ELSE 'table' END AS kind
		FROM pg_class
		UNION ALL SELECT typname, typnamespace, 'type' FROM pg_type WHERE typrelid = 0
	) AS objects JOIN pg_namespace ON pg_namespace.oid = namespace
	WHERE nspname = current_schema() AND name = ANY ($1::text[])`

// checkNames refuses a database in which another program has taken a name that a pending migration needs.
func (p postgres) checkNames(ctx context.Context, db *sql.DB) error {
	needed, err := firstFormats()
	if err != nil {
		return err
	}
	type object struct{ name, kind string }
	objects, err := Collect(ctx, db, func(o *object) []any { return []any{&o.name, &o.kind} }, namesInUse, slices.Collect(maps.Keys(needed)))
	if err != nil {
		return err
	}
	// The format is read after the names. Otherwise the tables that another Boardsight is creating just now would look
	// like another program's.
	format, err := p.format(ctx, db)
	if err != nil {
		return err
	}
	var foreign []string
	slices.SortFunc(objects, func(a, b object) int { return strings.Compare(a.name, b.name) })
	for _, o := range objects {
		if needed[o.name] > format {
			foreign = append(foreign, o.kind+" "+o.name)
		}
	}
	if len(foreign) == 0 {
		return nil
	}
	return p.unusable(clash(foreign, format))
}

func clash(foreign []string, format int) string {
	reason := fmt.Sprintf("holds another program's %s, and Boardsight needs the same name: give Boardsight a database of its own", listed(foreign))
	if format == 0 {
		return reason
	}
	ours := append([]string{versionTable}, tablesOfFormat(format)...)
	return reason + ". An earlier version left tables here. Move any records with boardsight copy, and then you can drop " + listed(ours)
}

func tablesOfFormat(format int) (names []string) {
	for _, t := range inFormat(format, slices.Concat(allTables, housekeepingTables)) {
		names = append(names, t.Name)
	}
	return names
}

func listed(names []string) string {
	last := len(names) - 1
	if last == 0 {
		return names[0]
	}
	return strings.Join(names[:last], ", ") + " and " + names[last]
}
