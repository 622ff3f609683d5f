package commands

import (
	"slices"
	"strings"
	"testing"
	"time"

	"boardsight/internal/chat"
	"boardsight/internal/testkit/storetest"
)

const showTheClass = "Show the class the most missed"

func (m member) in(guild string) member {
	m.origin.Guild = guild
	return m
}

func offersToShow(report chat.Reply) bool {
	return slices.ContainsFunc(buttons(report), func(b chat.Button) bool { return b.Label == showTheClass })
}

func TestAMissComesBackOnlyWhereItWasMadeOrInPrivate(t *testing.T) {
	storetest.Each(t, func(t *testing.T, database string) {
		coach := memberWith(t, database)
		ada := coach.pupil("21")
		elsewhere, alone := ada.in("2"), ada.in("")
		inServer := elsewhere.ask("drill mate")
		elsewhere.miss(inServer)
		coach.wait(time.Second)
		alone.miss(alone.ask("drill fork"))

		expect(t, ada.ask("drill mistakes"), "No mistakes")
		expect(t, coach.ask("club results"), "No results yet")
		if got := alone.puzzle(alone.ask("drill mistakes")).Summary; got != elsewhere.puzzle(inServer).Summary {
			t.Errorf("a direct message brings back %s", got)
		}
		expect(t, elsewhere.ask("drill mistakes"), "You missed this one", "Mate")
		coach.in("2").ask("club erase confirm:true")
		expect(t, alone.ask("drill mistakes"), "You missed this one", "ork")
	})
}

func TestNothingThatIsStillBeingPlayedIsShownToTheClass(t *testing.T) {
	// Each returns what leads a pupil to the puzzle, and what ends its play.
	for name, begin := range map[string]func(coach member) (reach func(member) chat.Reply, end func()){
		"the daily": func(coach member) (func(member) chat.Reply, func()) {
			return func(m member) chat.Reply { return m.ask("daily") }, func() { coach.wait(8 * 24 * time.Hour) }
		},
		"a race": func(coach member) (func(member) chat.Reply, func()) {
			live := coach.race("mate")
			return func(m member) chat.Reply { return m.tap(live, "Play") }, func() {
				coach.tap(live, "End now")
			}
		},
		"a challenge": func(coach member) (func(member) chat.Reply, func()) {
			post := coach.ask(mateChallenge)
			return func(member) chat.Reply { return post }, func() { coach.tap(post, "Close") }
		},
		"a homework on the coach's position": func(coach member) (func(member) chat.Reply, func()) {
			post := coach.posted("club homework mate 1 due:tomorrow from:6k1/5ppp/8/8/8/8/8/R5K1 w")
			return func(m member) chat.Reply { return m.tap(post, "Start") }, func() { coach.wait(48 * time.Hour) }
		},
	} {
		t.Run(name, func(t *testing.T) {
			storetest.Each(t, func(t *testing.T, database string) {
				coach := memberWith(t, database)
				reach, end := begin(coach)
				var missed string
				for _, user := range []string{"21", "22"} {
					pupil := coach.pupil(user)
					posed := reach(pupil)
					missed = pupil.puzzle(posed).ID
					pupil.miss(posed)
					// A second try is a copy with an ID of its own.
					if _, err := pupil.try("solution " + missed); err == nil {
						pupil.miss(pupil.ask("drill mistakes"))
					}
				}
				if report := coach.ask("club report"); offersToShow(report) || strings.Contains(report.Body, "Most missed") {
					t.Errorf("the report offers it:\n%s", report.Body)
				}
				coach.refused("club show "+missed, "still being played")
				end()
				expect(t, coach.tap(coach.ask("club report period:all"), showTheClass), "One to look at together")
			})
		})
	}
}
