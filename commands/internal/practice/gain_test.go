package practice_test

import (
	"fmt"
	"regexp"
	"strconv"
	"testing"
	"time"

	ct "boardsight/commands/internal/commandtest"
	"boardsight/internal/chat"
	"boardsight/internal/testkit/slow"
)

func TestEachSuccessSaysWhatItMoved(t *testing.T) {
	slow.Test(t)
	ct.EachDatabase(t, func(t *testing.T, database string) {
		m := ct.MemberOn(t, database).Pupil("12")
		solve := func(posed chat.Reply, want string) {
			t.Helper()
			m.Wait(time.Second)
			ct.Expect(t, m.Solve(posed), want)
		}
		solve(m.Ask("drill count"), "1 puzzle solved")
		solve(m.Ask("drill distance"), "Level 2 reached")
		ct.Expect(t, m.Ask("drill count"), "level 2")
		// An easier puzzle moves no level.
		for run := 3; run <= 20; run++ {
			solve(m.Ask("drill count level:1"), fmt.Sprint(" ", run, " in a row"))
		}
		solve(m.Tap(m.Ask("drill count level:1"), "Hint"), "21 puzzles solved")
		solve(m.Ask("drill count level:1"), "22 puzzles solved")
		solve(m.Ask("drill count level:1"), " 2 in a row")
		m.Wait(time.Second)
		m.GiveUp(m.Ask("drill count level:1"))
		solve(m.Ask("drill count level:1"), "24 puzzles solved")
		solve(m.Ask("drill mistakes"), "Mistake fixed")
	})
}

var writtenMove = regexp.MustCompile(`\b[KQRBN][a-h1-8]?x?[a-h][1-8]|[a-h]x[a-h][1-8]|O-O`)

func TestANewcomersFirstMixedPuzzlesNeedNoNotation(t *testing.T) {
	slow.Test(t)
	coach := ct.NewMember(t)
	homework, later := coach.Ask("club homework mixed 20"), 0
	for n := range 12 {
		m := coach.Pupil(strconv.Itoa(100 + n))
		line := []string{"drill mixed", m.Line(homework, "Start"), "rush"}[n%3]
		for solved := range 9 {
			posed := m.Ask(line)
			words := ct.Words(posed) + ct.Words(m.Solve(posed))
			switch p := m.Puzzle(posed); {
			case solved < 2 && p.Kind.Input(p.Question).ID != "number":
				t.Errorf("%s: puzzle %d is not answered with a number:%s", line, solved+1, words)
			case solved < 6 && (p.Game != nil || writtenMove.MatchString(words)):
				t.Errorf("%s: puzzle %d has notation:%s", line, solved+1, words)
			case p.Game != nil:
				later++
			}
		}
	}
	if later == 0 {
		t.Error("positions from games never come")
	}
}
