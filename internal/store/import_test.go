package store

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"boardsight/internal/chess/terms"
	"boardsight/internal/puzzle/deal"
	"boardsight/internal/testkit/slow"
)

// importOf returns a set with one shelf, whose puzzles cannot be played.
func importOf(theme terms.Theme, puzzles int) Import {
	shelf := make([]deal.Imported, puzzles)
	for i := range shelf {
		shelf[i] = deal.Imported{ID: string(theme), Fingerprint: fmt.Sprint(i)}
	}
	return Import{Made: monday, Puzzles: puzzles, Shelves: map[deal.Shelf][]deal.Imported{{Theme: theme, Level: 1}: shelf}}
}

// severalChunks is a count of puzzles that neither database stores in one step.
const severalChunks = 2001

func expectDealtFrom(t *testing.T, s *Store, theme terms.Theme) {
	t.Helper()
	themes, _, err := s.ImportedThemes(t.Context())
	check(t, err)
	p, err := s.UnmetImported(t.Context(), rand.New(rand.NewPCG(1, 1)), deal.Shelf{Theme: theme, Level: 1}, Audience{"1", ada}, nil)
	if !slices.Equal(themes, []terms.Theme{theme}) || p.ID != string(theme) {
		t.Errorf("got %v, %+v and %v, want %s", themes, p, err, theme)
	}
}

func expectImportRows(t *testing.T, s *Store, sets, puzzles int) {
	t.Helper()
	var gotSets, gotPuzzles int
	check(t, s.one(t.Context(), []any{&gotSets, &gotPuzzles}, `SELECT (SELECT COUNT(*) FROM imports), (SELECT COUNT(*) FROM imported_puzzles)`))
	if gotSets != sets || gotPuzzles != puzzles {
		t.Errorf("got %d sets with %d puzzles, want %d with %d", gotSets, gotPuzzles, sets, puzzles)
	}
}

func quietly(int, int) {}

func TestAnImportReplacesTheLastOnlyOnceItIsWhole(t *testing.T) {
	slow.Test(t)
	eachStore(t, func(t *testing.T, s *Store) {
		check(t, s.ReplaceImport(t.Context(), importOf("fork", 3), quietly))
		stopped, stop := context.WithCancel(t.Context())
		if err := s.ReplaceImport(stopped, importOf("pin", severalChunks), func(int, int) { stop() }); !errors.Is(err, context.Canceled) {
			t.Errorf("after Ctrl-C, got %v", err)
		}
		expectImportRows(t, s, 1, 3)
		check(t, s.ReplaceImport(t.Context(), importOf("pin", severalChunks), func(int, int) { expectDealtFrom(t, s, "fork") }))
		expectDealtFrom(t, s, "pin")
		expectImportRows(t, s, 1, severalChunks)
	})
}

func TestOfTwoImportsAtOnceTheLaterStays(t *testing.T) {
	slow.Test(t)
	eachStore(t, func(t *testing.T, s *Store) {
		err := s.ReplaceImport(t.Context(), importOf("fork", severalChunks), func(int, int) {
			check(t, s.ReplaceImport(t.Context(), importOf("pin", 3), quietly))
		})
		if !errors.Is(err, ErrOvertaken) {
			t.Errorf("got %v", err)
		}
		expectDealtFrom(t, s, "pin")
		expectImportRows(t, s, 1, 3)
	})
}

func TestWhatAKilledImportLeavesIsNeverDealtAndIsDeleted(t *testing.T) {
	slow.Test(t)
	eachStore(t, func(t *testing.T, s *Store) {
		ctx := t.Context()
		dieBeforeTheLastStep := func(id int32) {
			set := importOf("pin", 5)
			check(t, errors.Join(s.beginImport(ctx, id, set), s.fillImport(ctx, id, set.Shelves, quietly)))
		}
		dieBeforeTheLastStep(1)
		check(t, s.ReplaceImport(ctx, importOf("fork", 3), quietly))
		expectImportRows(t, s, 1, 3)
		dieBeforeTheLastStep(2)
		check(t, s.DropAbandonedImports(ctx, monday.Add(time.Minute)))
		expectDealtFrom(t, s, "fork")
		expectImportRows(t, s, 2, 8)
		check(t, s.DropAbandonedImports(ctx, monday.Add(2*time.Hour)))
		expectImportRows(t, s, 1, 3)
	})
}
