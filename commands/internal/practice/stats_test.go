package practice_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	ct "boardsight/commands/internal/commandtest"
	"boardsight/internal/chat"
	"boardsight/internal/puzzle/kinds"
	"boardsight/internal/testkit/slow"
)

func TestMixedLeansToWeakKindsAndStatsNamesTheWeakest(t *testing.T) {
	slow.Test(t)
	m := ct.NewMember(t)
	for _, kind := range kinds.Dealt() {
		for range 4 {
			if posed := m.Ask("drill level:1 kind:" + kind.ID); kind.ID == "pins" {
				m.Tap(posed, "Show solution")
			} else {
				m.Solve(posed)
			}
		}
	}
	pins := 0
	for range 320 {
		if m.Puzzle(m.Ask("drill mixed level:1")).Kind.ID == "pins" {
			pins++
		}
	}
	if pins < 40 { // An even share would be 20.
		t.Errorf("pins came %d times", pins)
	}
	stats := m.Ask("stats")
	ct.Expect(t, stats, "Next, practise Pins.")
	ct.Expect(t, m.Tap(stats, "Practise that"), "Pins, level 1")
}

func TestStatsCountAPuzzleOnceAndGoWeekByWeek(t *testing.T) {
	ct.EachDatabase(t, func(t *testing.T, database string) {
		m := ct.MemberOn(t, database)
		posed := m.As("12").Ask("challenge queen d4")
		for _, guess := range []string{"1", "2", "3"} {
			m.Answer(posed, guess)
		}
		ct.Expect(t, m.Answer(posed, "27"), "only the first two tries")
		m.Wait(13 * 24 * time.Hour)
		m.Solve(m.Ask("drill checks"))
		stats := m.Ask("stats")
		ct.Expect(t, stats, "2 puzzles solved", "1 right at the first try")
		if alt := m.Tap(stats, "Week by week").Picture.Alt; !strings.HasSuffix(alt.English(), "28 Dec: 0 of 0. From 4 Jan: 0 of 1. From 11 Jan: 1 of 1.") {
			t.Error(alt.English())
		}
	})
}

func TestStatsOpenOnWhatWasAchieved(t *testing.T) {
	slow.Test(t)
	m := ct.NewMember(t).Pupil("12")
	m.Miss(m.Ask("drill count"))
	stats := m.Ask("stats")
	for _, page := range []chat.Reply{stats, m.Tap(stats, "Each puzzle type")} {
		if words := ct.Words(page); strings.ContainsAny(words, "0%") || page.Picture != nil {
			t.Errorf("after one miss:%s", words)
		}
	}
	for range 2 {
		m.Solve(m.Ask("drill distance"))
	}
	m.Solve(m.Ask("daily"))
	ct.Expect(t, m.Ask("stats"), "3 puzzles solved", "1-day streak", "2 points in this club", "Level 2 in Knight distance")
}

func TestTheMapWaitsForEnoughMisses(t *testing.T) {
	slow.Test(t)
	coach := ct.NewMember(t)
	m := coach.Pupil("12")
	for misses := range 10 {
		if slices.ContainsFunc(ct.Buttons(m.Ask("stats")), func(b chat.Button) bool { return b.Label.English() == "Missed squares" }) {
			t.Fatalf("there is a map of %d misses", misses)
		}
		m.Answer(coach.Ask("challenge queen d4"), "1")
	}
	ct.Expect(t, m.Tap(m.Ask("stats"), "Missed squares"), "d4 (10)")
}
