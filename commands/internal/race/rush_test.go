package race_test

import (
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"boardsight/internal/testkit/slow"

	ct "boardsight/commands/internal/commandtest"
	"boardsight/internal/chat"
	"boardsight/internal/puzzle"
	"boardsight/internal/puzzle/kinds"
)

func TestARushKeepsAPersonalBest(t *testing.T) {
	slow.Test(t)
	ct.EachDatabase(t, func(t *testing.T, url string) {
		m := ct.MemberOn(t, url)
		posed := m.Ask("rush tactics")
		for range 5 {
			posed = m.Solve(posed)
		}
		if level := m.Puzzle(posed).Level; level != 2 {
			t.Errorf("the sixth puzzle is at level %d", level)
		}
		m.As("12").Refused(posed.AnswerLine, "Type `/rush` to start your own", chat.Field{Name: "text", Value: "e4"})
		m.Wait(3*time.Minute + time.Second)
		over := m.Answer(posed, "e4")
		ct.Expect(t, over, "Time is up", "You solved 5", "new personal best")

		posed = m.Ask("rush mate")
		ct.Expect(t, m.Tap(m.Miss(m.Tap(m.Miss(m.Tap(m.Miss(m.Solve(posed)), "Next")), "Next")), "My result"), "You are out", "You solved 1", "new personal best")
		again := m.Tap(over, "Play again")
		m.Wait(4 * time.Minute)
		ct.Expect(t, m.Answer(again, "e4"), "Your best is 5")
		ct.Expect(t, m.Ask("leaderboard period:all"), "Nobody has scored")
		ct.Expect(t, m.Ask("drill mistakes"), "You missed this one before")

		m.Ask("forget confirm:true")
		again = m.Ask("rush tactics")
		m.Wait(4 * time.Minute)
		ct.Expect(t, m.Answer(again, "e4"), "None right this time")
	})
}

// The harness holds each screen to its budget.
func TestARushOfEveryKindTellsOnlyANewcomerThatCoachesSeeIt(t *testing.T) {
	slow.Test(t)
	coach := ct.NewMember(t)
	for n, kind := range slices.DeleteFunc(kinds.Dealt(), func(k *puzzle.Kind) bool { return k.Long }) {
		m := coach.Pupil(strconv.Itoa(100 + n))
		posed := m.Ask("rush " + kind.ID)
		ct.Expect(t, posed, "Coaches see your answers.")
		m.Solve(posed)
		if again := m.Ask("rush " + kind.ID); strings.Contains(ct.Words(again), "Coaches") {
			t.Errorf("it is said again:%s", ct.Words(again))
		}
		m.Tap(coach.Race(kind.ID+" level:5"), "Play")
	}
}
