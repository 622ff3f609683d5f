package practice_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	ct "boardsight/commands/internal/commandtest"
	"boardsight/internal/chat"
	"boardsight/internal/testkit/slow"
)

func TestAGamesMistakesAreDealtAsTactics(t *testing.T) {
	slow.Test(t)
	m := ct.NewMember(t)
	posed := m.Ask("drill tactics from:" + ct.ScholarsMate)
	ct.Expect(t, posed, "3... Nf6 was a mistake. Find a better move")
	ct.Expect(t, m.Answer(posed, "Nf6"), "allows mate in one")
	for _, better := range []string{"g6", "Qe7"} {
		other := m.As("1" + better)
		ct.Expect(t, other.Answer(other.Ask("drill tactics from:"+ct.ScholarsMate), better), "Correct!")
	}
	punish := m.Tap(m.Tap(posed, "Show solution"), "Next")
	ct.Expect(t, m.Answer(punish, "Qxf7"), "checkmate")
	m.Refused("drill tactics from:1. e4 e5 2. Nf3", "no `tactics` puzzle")
}

func TestDrillsFromAMembersOwnGame(t *testing.T) {
	slow.Test(t)
	m := ct.NewMember(t)
	const pgn = `[White "Ada Lovelace"] 1. e4 {Ada is winning} e5 2. Nf3 Nc6 3. Bc4 Nf6 4. Ng5 d5 5. exd5 Nxd5 6. d4 Bb4+ 7. c3 Be7 8. Nxf7 Kxf7`
	var positions []string
	posed := m.Ask("drill danger from:" + pgn)
	for range 5 {
		p := m.Puzzle(posed)
		if slices.Contains(positions, p.FEN()) || strings.Contains(p.NextLine+p.Summary, "Ada") || len(p.NextLine) > chat.MaxButtonLine {
			t.Errorf("%s came twice, or %q holds too much", p.FEN(), p.NextLine)
		}
		m.Wait(time.Second)
		positions, posed = append(positions, p.FEN()), m.Tap(m.Solve(posed), "Next")
	}
	ct.Expect(t, m.Ask("drill danger"), "level 1")
	ct.Expect(t, m.Ask("drill mixed ahead:1 from:"+pgn), "in your head")
	ct.Expect(t, m.Answer(m.Ask("drill mate from:"+ct.ScholarsMate), "Qxf7#"), "Correct!")
	m.Refused("drill mate from:"+pgn, "no `mate` puzzle to set in the 1 game that I read. Try `attackers`, `undefended`")
	ct.Expect(t, m.Ask("drill mate from:1. e4 e4 * "+ct.ScholarsMate), "I left out game 1. `1... e4` is illegal")
	m.Refused("drill mate from:1. e4 e4", "illegal")
}
