package contest_test

import (
	"strings"
	"testing"
	"time"

	"boardsight/internal/testkit/slow"

	ct "boardsight/commands/internal/commandtest"
	"boardsight/internal/chat"
)

func TestNothingThatIsStillBeingPlayedIsShownToTheClass(t *testing.T) {
	slow.Test(t)
	// Each case returns two functions. One takes a pupil to the puzzle, and the other ends the time for playing it.
	for name, begin := range map[string]func(coach ct.Member) (reach func(ct.Member) chat.Reply, end func()){
		"the daily": func(coach ct.Member) (func(ct.Member) chat.Reply, func()) {
			return func(m ct.Member) chat.Reply { return m.Ask("daily") }, func() { coach.Wait(8 * 24 * time.Hour) }
		},
		"a race": func(coach ct.Member) (func(ct.Member) chat.Reply, func()) {
			live := coach.Race("mate")
			return func(m ct.Member) chat.Reply { return m.Tap(live, "Play") }, func() {
				coach.Tap(live, "End now")
			}
		},
		"a challenge": func(coach ct.Member) (func(ct.Member) chat.Reply, func()) {
			post := coach.Ask("challenge mate fen:6k1/5ppp/8/8/8/8/8/R5K1 w")
			return func(ct.Member) chat.Reply { return post }, func() { coach.Tap(post, "Close") }
		},
		"a homework on the coach's position": func(coach ct.Member) (func(ct.Member) chat.Reply, func()) {
			post := coach.Posted("club homework mate 1 due:tomorrow from:6k1/5ppp/8/8/8/8/8/R5K1 w")
			return func(m ct.Member) chat.Reply { return m.Tap(post, "Start") }, func() { coach.Wait(48 * time.Hour) }
		},
	} {
		t.Run(name, func(t *testing.T) {
			ct.EachDatabase(t, func(t *testing.T, database string) {
				coach := ct.MemberOn(t, database)
				reach, end := begin(coach)
				var missed string
				for _, user := range []string{"21", "22"} {
					pupil := coach.Pupil(user)
					posed := reach(pupil)
					missed = pupil.Puzzle(posed).ID
					pupil.Miss(posed)
					// A second try is a copy with an ID of its own.
					if _, err := pupil.Try("solution " + missed); err == nil {
						pupil.Miss(pupil.Ask("drill mistakes"))
					}
				}
				if report := coach.Ask("club report"); ct.OffersToShow(report) || strings.Contains(report.Body.English(), "Most missed") {
					t.Errorf("the report offers it:\n%s", report.Body.English())
				}
				coach.Refused("club show "+missed, "still being played")
				end()
				ct.Expect(t, coach.TapAll(coach.Ask("club report period:all"), ct.MostMissed, "Post as a challenge"), "Try this one together")
			})
		})
	}
}

func TestThePuzzleForTheClassShowsATitleThatIsNotStored(t *testing.T) {
	coach := ct.NewMember(t)
	post := coach.Ask("challenge mate fen:6k1/5ppp/8/8/8/8/8/R5K1 w")
	coach.Pupil("21").Miss(post)
	coach.Tap(post, "Close")
	shown := coach.Ask("club show " + coach.Puzzle(post).ID)
	if title := coach.Puzzle(shown).Title; title != "" {
		t.Errorf("the title %q is stored", title)
	}
	ct.Expect(t, shown, "`Try this one together`")
	ct.Expect(t, coach.Tap(shown, "Close"), "`Try this one together`")
}
