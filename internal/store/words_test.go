package store

import (
	"errors"
	"slices"
	"testing"

	"boardsight/internal/chess/written"
	"boardsight/internal/puzzle"
	"boardsight/internal/puzzle/deal"
	"boardsight/internal/testkit/storetest"
)

func wordsLeft(t *testing.T, s *Store) []string {
	return slices.Concat(rowsWith(t, s, "Ladder"), rowsWith(t, s, "Mate in two."), rowsWith(t, s, "Cut off."), rowsWith(t, s, "Too slow."))
}

func TestAWritersWordsGoWithThemFromEveryCopy(t *testing.T) {
	eachStore(t, func(t *testing.T, s *Store) {
		ctx, written := t.Context(), deal.FromWritten(must(written.Read(must(written.Split(ladder)), 0)))
		homework := Series{ID: "week", Guild: "1", Author: ada, Source: Homework, Tasks: []deal.Task{{Count: 1, Puzzles: []puzzle.Puzzle{written}}}}
		check(t, errors.Join(s.AddHomework(ctx, homework, anyNumber), s.BeginRun(ctx, homework, ben, monday)))
		all := []Assignment{
			{ID: "challenge", Source: Challenge, Author: ada},
			{ID: "second try", Source: Drill, Author: ben, RetryOf: "challenge"},
			{ID: "dealt", Source: Homework, Author: ben, Series: &homework, Step: 1},
			{ID: "for the class", Source: Challenge, Author: "coach", RetryOf: "dealt"},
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

func TestTheUpgradeFindsOutWhoseWordsAreStored(t *testing.T) {
	const copies = `
		INSERT INTO puzzles (id, guild_id, author_id, source, kind, level, day, title, summary, next_line, body, channel_id, message_id,
			retry_of, series_id, question_key)
		SELECT column1, '1', column2, column3, kind, 1, '', '', '', '', body, '', '', column4, column5, column6 FROM puzzles, (VALUES
			('dealt', 'cleo', 'homework', '', 'later', ''), ('again', 'cleo', 'drill', 'dealt', '', ''), ('orphan', '', 'challenge', '', '', 'key')
		) AS more WHERE id = 'written'`
	storetest.Each(t, func(t *testing.T, url string) {
		lastWrite(t, copyOfFormat(t, url, 9), copies)
		ctx, s := t.Context(), open(t, url)
		check(t, s.Tidy(ctx))
		if must(s.Assignment(ctx, "1", "orphan")).Heading != "" || must(s.Assignment(ctx, "1", "again")).Heading == "" {
			t.Error("a forgotten author's title is kept, or another has gone")
		}
		check(t, errors.Join(s.Forget(ctx, ada), s.Forget(ctx, ben)))
		if left := append(wordsLeft(t, s), rowsWith(t, s, "forgotten")...); len(left) > 0 {
			t.Errorf("left behind: %q", left)
		}
		must(s.Assignment(ctx, "1", "again"))
	})
}
