package race_test

import (
	"testing"
	"time"

	"boardsight/internal/testkit/slow"

	ct "boardsight/commands/internal/commandtest"
	"boardsight/internal/chat"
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
		m.As("12").Refused(posed.AnswerLine, "not reached", chat.Field{Name: "text", Value: "e4"})
		m.Wait(3*time.Minute + time.Second)
		over := m.Answer(posed, "e4")
		ct.Expect(t, over, "Time is up", "You solved 5", "new personal best")

		posed = m.Ask("rush mate")
		ct.Expect(t, m.Tap(m.Miss(m.Tap(m.Miss(m.Tap(m.Miss(m.Solve(posed)), "Next")), "Next")), "My result"), "You are out", "You solved 1", "new personal best")
		again := m.Tap(over, "Go again")
		m.Wait(4 * time.Minute)
		ct.Expect(t, m.Answer(again, "e4"), "Your best is 5")
		ct.Expect(t, m.Ask("leaderboard period:all"), "Nobody has scored")
		ct.Expect(t, m.Ask("drill mistakes"), "You missed this one before")

		m.Ask("forget confirm:true")
		again = m.Ask("rush tactics")
		m.Wait(4 * time.Minute)
		ct.Expect(t, m.Answer(again, "e4"), "Your best is 0")
	})
}
