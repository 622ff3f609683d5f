package store

import (
	"slices"
	"testing"

	"boardsight/internal/puzzle/deal"
	"boardsight/internal/testkit/storetest"
)

func TestListsDoNotReadAHomeworksPuzzles(t *testing.T) {
	storetest.Each(t, func(t *testing.T, url string) {
		ctx, s := t.Context(), openFixture(t, url, 9)
		whole := must(s.Series(ctx, "1", "later"))
		whole.ID = "newer"
		check(t, s.AddHomework(ctx, whole, anyNumber))
		for range 2 {
			waiting, open := must(s.WaitingHomework(ctx, "1", monday)), must(s.OpenSeries(ctx, "1", whole.Started))
			if len(waiting) != 2 || len(open) != 2 {
				t.Fatalf("%d are waiting, and %d open", len(waiting), len(open))
			}
			for i := range 2 {
				sameSpec := func(a, b deal.Task) bool { return a.Spec == b.Spec && a.Count == b.Count }
				if !slices.EqualFunc(waiting[i].Tasks, whole.Tasks, sameSpec) || !slices.Contains(open[i].Fingerprints, whole.Tasks[2].Puzzles[0].Fingerprint()) {
					t.Errorf("got %+v and %+v", waiting[i].Tasks, open[i])
				}
			}
			// The first list has worked out the older one's outline.
			check(t, s.exec(ctx, `UPDATE series SET tasks = 'unreadable'`))
		}
	})
}
