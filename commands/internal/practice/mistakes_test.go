package practice_test

import (
	"testing"
	"time"

	ct "boardsight/commands/internal/commandtest"
	"boardsight/internal/chat"
)

func TestAMissComesBackOnlyWhereItWasMadeOrInPrivate(t *testing.T) {
	ct.EachDatabase(t, func(t *testing.T, database string) {
		coach := ct.MemberOn(t, database)
		ada := coach.Pupil("21")
		elsewhere, alone := ada.In("2"), ada.In("")
		inServer := elsewhere.Ask("drill mate")
		elsewhere.Miss(inServer)
		coach.Wait(time.Second)
		alone.Miss(alone.Ask("drill fork"))

		ct.Expect(t, ada.Ask("drill mistakes"), "No mistakes")
		ct.Expect(t, coach.Ask("club results"), "No results yet")
		if got := alone.Puzzle(alone.Ask("drill mistakes")).Summary; got != elsewhere.Puzzle(inServer).Summary {
			t.Errorf("a direct message brings back %s", got)
		}
		ct.Expect(t, elsewhere.Ask("drill mistakes"), "You missed this one", "Mate")
		coach.In("2").Ask("club erase confirm:true")
		ct.Expect(t, alone.Ask("drill mistakes"), "You missed this one", "ork")
	})
}

func TestAMissComesBackAfterADayAWeekAndAMonth(t *testing.T) {
	const day = 24 * time.Hour
	m := ct.NewMember(t)
	m.Miss(m.Ask("drill mate"))
	m.Solve(m.Ask("drill mistakes"))
	for _, wait := range []time.Duration{day, 7 * day, 30 * day} {
		m.Wait(wait - time.Minute)
		ct.Expect(t, m.Ask("drill mistakes"), "No mistakes")
		m.Wait(time.Minute)
		ct.Expect(t, m.Ask("stats"), "1 to fix in /drill mistakes")
		ct.Expect(t, m.Ask("drill mixed"), "1 to fix in /drill mistakes")
		m.Solve(m.Ask("drill mistakes"))
	}
	m.Wait(400 * day)
	ct.Expect(t, m.Ask("drill mistakes"), "No mistakes")
}

func TestAMistakeComesBackUntilItIsSolvedCleanly(t *testing.T) {
	ct.EachDatabase(t, func(t *testing.T, database string) {
		m := ct.MemberOn(t, database)
		next := func(line string) chat.Reply {
			m.Wait(time.Second)
			return m.Ask(line)
		}
		same := func(a, b chat.Reply) {
			t.Helper()
			if m.Puzzle(a).Fingerprint() != m.Puzzle(b).Fingerprint() {
				t.Errorf("got %s, want %s", ct.Words(a), ct.Words(b))
			}
		}
		m.Solve(next("drill pins"))
		// A missed challenge does not come back, since that would give its solution away.
		m.Answer(m.As("12").Ask("challenge queen d4"), "1")
		ct.Expect(t, next("drill mistakes"), "No mistakes")

		mate, leg := next("drill mate ahead:2"), next("drill tour-d5")
		m.Tap(mate, "Show solution")
		m.Answer(leg, "f7")
		again := next("drill mistakes")
		same(again, mate)
		m.Solve(m.Tap(again, "Hint"))
		again = next("drill mistakes")
		same(again, leg)
		m.Solve(again)
		again = next("drill mistakes")
		same(again, mate)
		m.Solve(again)
		ct.Expect(t, next("drill mistakes"), "No mistakes")
		ct.Expect(t, next("drill tour-d5"), "d5, 1 of")
	})
}

func TestAResignedGameIsNotCountedAsAMistakeToFix(t *testing.T) {
	m := ct.NewMember(t)
	m.TapAll(m.Ask("learn game go:on"), "Resign", "Yes, resign")
	m.GiveUp(m.Ask("drill mate"))
	m.Wait(24 * time.Hour)
	for _, m := range []ct.Member{m, m.In("")} {
		ct.Expect(t, m.Ask("stats"), "1 to fix in /drill mistakes")
	}
	m.Solve(m.Ask("drill mistakes"))
	ct.Expect(t, m.Ask("drill mistakes"), "No mistakes")
}
