package practice_test

import (
	"path/filepath"
	"testing"

	"boardsight/internal/testkit/slow"
	"boardsight/solver"

	ct "boardsight/commands/internal/commandtest"
	"boardsight/internal/testkit/drilltest"
)

func TestATourIsPlayedLegByLegAndResumes(t *testing.T) {
	slow.Test(t)
	database := filepath.Join(t.TempDir(), "club.db")
	m := ct.MemberOn(t, database)
	leg := m.Ask("drill tour-d5")
	ct.Expect(t, leg, "1 of 35", "from h8 to f8")
	ct.Expect(t, m.Answer(leg, "f7"), "Not quite")
	ct.Expect(t, m.Answer(leg, "g6 e7 g6 f8"), "a faster way", "4 moves so far. The fewest possible is 2.")
	ct.Expect(t, m.Answer(leg, "g6 f8"), "4 moves so far")
	if stats, err := m.Store.Stats(t.Context(), "1", "11"); err != nil || len(stats.Misses) != 1 || stats.Misses[solver.Square{File: 6, Rank: 7}] != 1 {
		t.Errorf("got %v, %v, want one miss, on f7", stats.Misses, err)
	}
	m.Tap(m.Ask("drill tour-d5"), "Show solution")

	m = ct.MemberOn(t, database)
	leg = m.Ask("drill tour-d5")
	ct.Expect(t, leg, "3 of 35")
	for range 32 {
		leg = m.Tap(m.Answer(leg, drilltest.Right(m.Puzzle(leg).Puzzle)), "Next")
	}
	end := m.Answer(leg, drilltest.Right(m.Puzzle(leg).Puzzle))
	ct.Expect(t, end, "Tour complete in 160 moves! The fewest possible is 158. You saw 1 solution.")
	ct.Expect(t, m.Tap(end, "Start again"), "d5, 1 of 35")
}
