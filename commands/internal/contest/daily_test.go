package contest_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	ct "boardsight/commands/internal/commandtest"
	"boardsight/internal/puzzle"
	"boardsight/internal/testkit/slow"
)

func TestADailyScoresInItsWeekAndSundaysOnMonday(t *testing.T) {
	m := ct.NewMember(t) // The clock starts on a Monday.
	const day = 24 * time.Hour
	monday := m.Ask("daily")
	m.Wait(5 * day)
	saturday := m.Ask("daily")
	m.Wait(day)
	sunday := m.Ask("daily")
	ct.Expect(t, m.Solve(monday), "2 points")
	m.Wait(day)
	ct.Expect(t, m.Solve(saturday), "week is over")
	ct.Expect(t, m.Solve(sunday), "2 points")
	m.Wait(day)
	ct.Expect(t, m.As("12").Solve(sunday), "week is over")

	m.Solve(m.Ask("daily"))
	ct.Expect(t, m.Ask("daily"), "already solved this one, for 2 points")
	alone := m
	alone.Origin.Guild = ""
	if text := ct.Words(alone.Ask("daily")); strings.Contains(text, "2 points") || strings.Contains(text, "already") {
		t.Errorf("in a DM:%s", text)
	}
}

func TestTheCoachFixesTheDailysLevel(t *testing.T) {
	slow.Test(t)
	m := ct.NewMember(t)
	ct.Expect(t, m.Ask("club daily level:1"), "level 1")
	ct.Expect(t, m.Ask("club daily time:7pm"), "level 1")
	kinds := make(map[*puzzle.Kind]bool)
	for range 13 {
		p := m.Puzzle(m.Ask("daily"))
		kinds[p.Kind] = p.Level == 1
		m.Wait(24 * time.Hour)
	}
	m.Ask("club daily level:0")
	if level := m.Puzzle(m.Ask("daily")).Level; level != 4 || len(kinds) != 13 || strings.Contains(fmt.Sprint(kinds), "false") {
		t.Errorf("Sunday is at level %d, after %v", level, kinds)
	}
}

func TestTheDailyPromisesOnlyThePointsThatAreLeft(t *testing.T) {
	slow.Test(t)
	m := ct.NewMember(t).Pupil("12")
	posed := m.Ask("daily")
	ct.Expect(t, posed, "Worth 2 points.")
	asked := m.Tap(posed, "Show solution")
	ct.Expect(t, asked, "Show the solution?", "still win 2 points")
	ct.Expect(t, m.Ask("daily"), "Worth 2 points.")
	m.Tap(posed, "Hint")
	ct.Expect(t, m.Ask("daily"), "Worth 1 point.")
	m.Tap(asked, "Yes, show it")
	ct.Expect(t, m.Ask("daily"), "No points left")
	if again := m.Tap(posed, "Show solution"); again.Title.English() != "Solution" {
		t.Errorf("with nothing left to lose, it asks:%s", ct.Words(again))
	}
}

func TestTheDailyTellsOfTheStreakAndOfTheNextOne(t *testing.T) {
	slow.Test(t)
	for guild, midnight := range map[string]time.Time{
		"1": time.Date(2027, 1, 4, 23, 0, 0, 0, time.UTC), // Berlin is an hour ahead.
		"":  time.Date(2027, 1, 5, 0, 0, 0, 0, time.UTC),
	} {
		coach := ct.NewMember(t)
		coach.Ask("club daily timezone:Europe/Berlin")
		m := coach.Pupil("12").In(guild)
		for day, streak := range []int{1, 2, 0, 1} {
			if posed := m.Ask("daily"); streak > 0 {
				wants := []string{fmt.Sprint(streak, "-day streak"), fmt.Sprintf("Next one <t:%d:R>", midnight.AddDate(0, 0, day).Unix())}
				ct.Expect(t, m.Solve(posed), wants...)
				ct.Expect(t, m.Ask("daily"), wants...)
			}
			m.Wait(24 * time.Hour)
		}
	}
}

// The harness holds each screen to its budget. Two rounds of the kinds put each on two different weekdays.
func TestEveryKindOfDailyLeavesRoomForItsNews(t *testing.T) {
	slow.Test(t)
	coach := ct.NewMember(t)
	for day := range 32 {
		m := coach.Pupil(fmt.Sprint(100 + day))
		ct.Expect(t, m.Solve(m.Ask("daily")), "2 points", "streak", "Next one")
		m.Wait(24 * time.Hour)
	}
}
