package store

import (
	"errors"
	"slices"
	"testing"

	"boardsight/internal/testkit/slow"

	"boardsight/internal/chess/written"
	"boardsight/internal/puzzle"
	"boardsight/internal/puzzle/deal"
)

func wordsLeft(t *testing.T, s *Store) []string {
	return slices.Concat(rowsWith(t, s, "Ladder"), rowsWith(t, s, "Mate in two."), rowsWith(t, s, "Cut off."), rowsWith(t, s, "Too slow."))
}

func TestAWritersWordsGoWithThemFromEveryCopy(t *testing.T) {
	slow.Test(t)
	eachStore(t, func(t *testing.T, s *Store) {
		ctx, written := t.Context(), deal.FromWritten(must(written.Read(must(written.Split(ladder)), 0)))
		homework := Series{ID: "week", Guild: "1", Author: ada, Source: Homework, Tasks: []deal.Task{{Count: 1, Puzzles: []puzzle.Puzzle{written}}}}
		check(t, errors.Join(s.AddHomework(ctx, homework, anyNumber), s.BeginRun(ctx, homework, ben, monday)))
		all := []Assignment{
			{ID: "challenge", Purpose: Challenge, Author: ada},
			{ID: "second try", Purpose: Drill, Author: ben, RetryOf: "challenge"},
			{ID: "dealt", Purpose: Homework, Author: ben, Series: &homework, Step: 1},
			{ID: "for the class", Purpose: Challenge, Author: "coach", RetryOf: "dealt"},
		}
		add := func(suffix string) {
			for _, a := range all {
				a.ID, a.Guild, a.Puzzle = a.ID+suffix, "1", written
				if suffix == "" || a.Author != ada {
					addPuzzle(t, s, a)
				}
			}
		}
		add("")
		check(t, s.Forget(ctx, "coach"))
		for _, a := range all {
			if got := must(s.Assignment(ctx, "1", a.ID)); got.Heading != "Ladder" {
				t.Errorf("%s has lost its title already", a.ID)
			}
		}
		check(t, s.Forget(ctx, ada))
		// These were read before the deletion, and are stored after it.
		add(" late")
		if left := append(wordsLeft(t, s), rowsWith(t, s, ada)...); len(left) > 0 {
			t.Errorf("left behind: %q", left)
		}
		kept := []puzzle.Puzzle{must(s.Assignment(ctx, "1", "challenge")).Puzzle, must(s.Series(ctx, "1", "week")).Tasks[0].Puzzles[0]}
		for _, p := range kept {
			if p.Main.UCI() != written.Main.UCI() || asPlayed(p) == "" {
				t.Errorf("its moves have become %s", p.Main.UCI())
			}
		}
	})
}
