package store

import "testing"

func TestAPupilWhoWasOnlyOnAListLeavesNoTraceWhenTakenOff(t *testing.T) {
	eachStore(t, func(t *testing.T, s *Store) {
		ctx := t.Context()
		check(t, s.AddToClass(ctx, "1", "71", []string{ada, ben}, 9, monday))
		check(t, s.AddToClass(ctx, "1", "72", []string{ada}, 9, monday))
		check(t, s.SetAccount(ctx, ben, "https://lichess.org/@/pupil", monday))
		adas, bens := len(rowsWith(t, s, ada)), len(rowsWith(t, s, ben))

		check(t, s.RemoveFromClass(ctx, "1", "71", []string{ben, ada}))
		if a, b := rowsWith(t, s, ada), rowsWith(t, s, ben); len(a) != adas-1 || len(b) != bens-1 {
			t.Errorf("each should have lost only their place on the list: %q, %q", a, b)
		}
		check(t, s.RemoveFromClass(ctx, "1", "72", []string{ada}))
		if left := rowsWith(t, s, ada); len(left) > 0 {
			t.Errorf("left behind: %q", left)
		}
	})
}
