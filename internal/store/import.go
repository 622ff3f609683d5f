package store

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"time"

	"boardsight/internal/chess/terms"
	"boardsight/internal/database"
	"boardsight/internal/puzzle/deal"
)

// An Import is a set of Lichess's puzzles that the host has imported.
type Import struct {
	FileName string
	Made     time.Time
	// Puzzles counts each puzzle once, however many shelves it is on.
	Puzzles int
	Shelves map[deal.Shelf][]deal.Imported
}

// ErrOvertaken means that an import was given up, because another began to be stored before it had finished.
var ErrOvertaken = errors.New("another import has taken its place")

// importLock makes the transactions that change imports take turns.
const importLock = "importing"

// ReplaceImport stores a set in short steps, and then makes it the one that is dealt from in a single step. If it fails, the
// set before it stays. It tells onProgress how many of all its rows it has stored.
func (s *Store) ReplaceImport(ctx context.Context, set Import, onProgress func(done, all int)) error {
	id := rand.Int32()
	err := s.beginImport(ctx, id, set)
	if err == nil {
		err = s.fillImport(ctx, id, set.Shelves, onProgress)
	}
	// Cancelling no longer stops the import, so that the caller knows which set is in use and nothing is left behind.
	ctx = context.WithoutCancel(ctx)
	if err == nil {
		err = s.inBatch(ctx, func(b *batch) {
			b.requireWriting(id)
			b.exec(`UPDATE imports SET state = CASE id WHEN $1 THEN 'ready' ELSE 'dropped' END`, id)
		})
	}
	// If either of these two steps fails, the bot deletes what is left later, in [Store.DropAbandonedImports].
	if s.exec(ctx, `UPDATE imports SET state = 'dropped' WHERE id = $1 AND state = 'writing'`, id) == nil {
		_ = s.deleteDroppedImports(ctx)
	}
	if errors.Is(err, ErrNotFound) {
		return ErrOvertaken
	}
	return err
}

// beginImport adds a new set, and drops any unfinished one. The process that was writing that set was either killed, or
// finds out at its next step.
func (s *Store) beginImport(ctx context.Context, id int32, set Import) error {
	var themes []string
	for shelf := range set.Shelves {
		themes = append(themes, string(shelf.Theme))
	}
	slices.Sort(themes)
	err := s.inBatch(ctx, func(b *batch) {
		b.lock(importLock)
		b.exec(`UPDATE imports SET state = 'dropped' WHERE state = 'writing'`)
		b.exec(`INSERT INTO imports (id, state, file_name, made_at, puzzles, themes) VALUES ($1, 'writing', $2, $3, $4, $5)`,
			id, set.FileName, millisOf(set.Made), set.Puzzles, strings.TrimSpace(strings.Join(slices.Compact(themes), " ")))
	})
	if err != nil {
		return err
	}
	// Deleting first lets the new set use the same room.
	return s.deleteDroppedImports(ctx)
}

func (b *batch) requireWriting(id int32) {
	b.lock(importLock)
	b.require("imports", `id = $1 AND state = 'writing'`, id)
}

// A shelved is a puzzle on one shelf, which makes one row of imported_puzzles.
type shelved struct {
	shelf deal.Shelf
	*deal.Imported
}

func (s *Store) fillImport(ctx context.Context, id int32, shelves map[deal.Shelf][]deal.Imported, onProgress func(done, all int)) error {
	var rows []shelved
	for _, shelf := range slices.SortedFunc(maps.Keys(shelves), deal.Shelf.Compare) {
		for i := range shelves[shelf] {
			rows = append(rows, shelved{shelf, &shelves[shelf][i]})
		}
		// Rows that come in the order of the key change few pages in each step.
		slices.SortFunc(rows[len(rows)-len(shelves[shelf]):], func(a, b shelved) int { return strings.Compare(a.Fingerprint, b.Fingerprint) })
	}
	// A statement for each row would be slow on a distant PostgreSQL, and SQLite is slow to bind very many values.
	const rowsPerStatement, mostRows = 20, 2000
	done := 0
	return s.inChunksBesideBot(ctx, func() { onProgress(done, len(rows)) }, func(b *batch, size int) (last bool) {
		b.requireWriting(id)
		chunk := rows[done:min(done+min(size, mostRows), len(rows))]
		for some := range slices.Chunk(chunk, rowsPerStatement) {
			b.addImported(id, some)
		}
		done += len(chunk)
		return done == len(rows)
	})
}

func (b *batch) addImported(id int32, rows []shelved) {
	values, tuples := []any{id}, make([]string, len(rows))
	for i, r := range rows {
		tuples[i] = "($1"
		for _, value := range []any{string(r.shelf.Theme), r.shelf.Level, r.Fingerprint, r.ID, r.Rating, string(r.Theme), r.FEN, r.Moves} {
			values = append(values, value)
			tuples[i] += fmt.Sprintf(", $%d", len(values))
		}
		tuples[i] += ")"
	}
	b.exec(`INSERT INTO imported_puzzles (import_id, theme, level, fingerprint, lichess_id, rating, main_theme, fen, moves)
		VALUES `+strings.Join(tuples, ", ")+` ON CONFLICT DO NOTHING`, values...)
}

// DropAbandonedImports deletes what an import that was killed has left behind. It creates no database.
func (s *Store) DropAbandonedImports(ctx context.Context, now time.Time) error {
	// Storing a set takes seconds, so one that is unfinished after this long never will be finished.
	const patience = time.Hour
	if s.db.NotCreated() {
		return nil
	}
	err := s.inBatch(ctx, func(b *batch) {
		b.lock(importLock)
		b.exec(`UPDATE imports SET state = 'dropped' WHERE state = 'writing' AND made_at < $1`, now.Add(-patience).UnixMilli())
	})
	if err != nil {
		return err
	}
	return s.deleteDroppedImports(ctx)
}

// deleteDroppedImports is safe to run in several processes at once. The rows are about nobody, so they need no scrub.
func (s *Store) deleteDroppedImports(ctx context.Context) error {
	ids, err := s.texts(ctx, `SELECT id FROM imports WHERE state = 'dropped'`)
	deletePuzzles := deleteRows(database.ImportedPuzzlesTable, `import_id = $1`)
	for i := 0; i < len(ids) && err == nil; i++ {
		err = s.inChunksBesideBot(ctx, func() {}, func(b *batch, rows int) (last bool) {
			b.lock(importLock)
			if last = deletePuzzles(b, ids[i], rows) < rows; last {
				b.exec(`DELETE FROM imports WHERE id = $1`, ids[i])
			}
			return last
		})
	}
	return err
}

// ImportedThemes returns the themes of the set that is dealt from, and reports whether there is one. It creates no database.
func (s *Store) ImportedThemes(ctx context.Context) (themes []terms.Theme, imported bool, err error) {
	if s.db.NotCreated() {
		return nil, false, nil
	}
	var names string
	err = s.one(ctx, []any{&names}, `SELECT themes FROM imports WHERE state = 'ready'`)
	for name := range strings.FieldsSeq(names) {
		themes = append(themes, terms.Theme(name))
	}
	return themes, err == nil, ignoreNotFound(err)
}
