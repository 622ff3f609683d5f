package race_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	ct "boardsight/commands/internal/commandtest"
	"boardsight/internal/chat"
	"boardsight/internal/puzzle/kinds"
	"boardsight/internal/testkit/drilltest"
	"boardsight/internal/testkit/slow"
)

func answerRight(m ct.Member, posed chat.Reply) chat.Reply {
	return m.Answer(posed, drilltest.Right(m.Puzzle(posed).Puzzle))
}

func TestARace(t *testing.T) {
	slow.Test(t)
	ct.EachDatabase(t, func(t *testing.T, database string) {
		coach := ct.MemberOn(t, database)
		ada, ben, cy := coach.Pupil("23"), coach.Pupil("22"), coach.Pupil("21")
		post := coach.Ask("club race kind:checks minutes:2")
		waiting := ada.Tap(post, "Join")
		ct.Expect(t, ada.Tap(waiting, "Play"), "not started")
		ada.Refused(ada.Line(post, "Start the race"), "for coaches")
		live := coach.Tap(post, "Start the race")
		coach.Wait(10 * time.Second)
		ct.Expect(t, coach.Tap(post, "Start the race"), fmt.Sprintf("<t:%d:R>", coach.Clock.Now().Unix()+110))

		first := ada.Tap(waiting, "Play")
		second := answerRight(ada, first)
		ct.Expect(t, second, "Correct! **1** right", "puzzle 2")
		ct.Expect(t, answerRight(ada, first), "**1** right", "puzzle 2")
		for _, command := range []string{"hint ", "solution "} {
			ada.Refused(command+ada.Puzzle(second).ID, "no help")
		}
		ben.Refused("tap "+ada.Puzzle(first).ID, "not reached")
		if ben.Puzzle(ben.Tap(live, "Play")).ID != ada.Puzzle(first).ID {
			t.Error("the racers have different puzzles")
		}
		ben.Refused("answer "+ada.Puzzle(second).ID+" text:e2e4", "not reached")
		coach.Wait(1500 * time.Millisecond)
		ct.Expect(t, ben.Miss(first), "Lives: ❤️❤️🖤")
		ct.Expect(t, answerRight(ben, first), "**0** right", "puzzle 2")
		answerRight(ben, second)

		for range 3 {
			cy.Miss(cy.Tap(live, "Play"))
		}
		ct.Expect(t, cy.Tap(live, "Play"), "You are out")
		ct.Expect(t, answerRight(cy, first), "You are out")
		ct.Expect(t, cy.Ask("drill mistakes"), "No mistakes")

		coach.Wait(109 * time.Second)
		ct.Expect(t, answerRight(ada, second), "Time is up", "You are #1 of 3")
		ct.Expect(t, coach.Tap(live, "End now"), "Race over", "🥇 user23: 1 in 0:10.00\n🥈 user22: 1 in 0:11.50\n")
		ct.Expect(t, cy.Ask("drill mistakes"), "You missed this one")
		ct.Expect(t, coach.Pupil("30").Tap(live, "Play"), "not in this race")
	})
}

func TestARacerWhoForgetsJoinsAgainAsANewcomer(t *testing.T) {
	slow.Test(t)
	ct.EachDatabase(t, func(t *testing.T, database string) {
		coach := ct.MemberOn(t, database)
		ada, ben, live := coach.Pupil("21"), coach.Pupil("22"), coach.Race("mate")
		answerRight(ben, ben.Tap(live, "Play"))
		old := answerRight(ada, ada.Tap(live, "Play"))
		ada.Ask("forget confirm:true")
		ada.Refused("answer "+ada.Puzzle(old).ID+" text:e2e4", "not reached")
		ct.Expect(t, ada.Tap(live, "Play"), "**0** right. Lives: ❤️❤️❤️", "puzzle 1")
		ct.Expect(t, ben.Tap(live, "Play"), "**1** right", "puzzle 2")
		ct.Expect(t, coach.Pupil("23").Tap(live, "Play"), "puzzle 1")
	})
}

// guess taps at random, and submits as soon as it can.
func guess(m ct.Member, rng *rand.Rand, posed chat.Reply) chat.Reply {
	for posed.Correct == nil {
		keys := slices.DeleteFunc(ct.Buttons(posed), func(b chat.Button) bool { return b.Types || b.Label.English() == "Undo" })
		switch i := slices.IndexFunc(keys, func(b chat.Button) bool { return b.Label.English() == "Submit" }); {
		case i >= 0:
			posed = m.Ask(keys[i].Line)
		case len(keys) == 0:
			posed = m.Tap(posed, "Undo")
		default:
			posed = m.Ask(keys[rng.IntN(len(keys))].Line)
		}
	}
	return posed
}

// The clock stands still here, so this holds however quickly they tap.
func TestBlindGuessersAverageUnderOneRight(t *testing.T) {
	slow.Test(t)
	const guessers = 12
	coach, rng := ct.NewMember(t), rand.New(rand.NewPCG(13, 13))
	for _, kind := range kinds.Dealt() {
		if kind.Long {
			continue
		}
		live, right := coach.Race(kind.ID+" level:1"), 0
		for n := range guessers {
			m := coach.Pupil(fmt.Sprint(100 + n))
			for posed := m.Tap(live, "Play"); posed.AnswerLine != ""; posed = m.Tap(live, "Play") {
				if *guess(m, rng, posed).Correct {
					right++
				}
			}
		}
		t.Logf("%s: %d right among %d guessers", kind.ID, right, guessers)
		if right >= guessers {
			t.Errorf("%s: %d guessers got %d right", kind.ID, guessers, right)
		}
	}
}

func TestARaceCanBeForOneGroup(t *testing.T) {
	coach := ct.NewMember(t)
	ada, live := coach.Pupil("21"), coach.Race("tactics theme:skewer role:@Juniors")
	ct.Expect(t, live, "For <@&71>", "Tactics: skewer")
	ada.Refused(ada.Line(live, "Play"), "is for <@&71>")
	ada.Origin.Roles = []string{"71"}
	ct.Expect(t, ada.Tap(live, "Play"), "with a skewer")
}

func TestARaceOnTheCoachsOwnPuzzles(t *testing.T) {
	slow.Test(t)
	coach := ct.NewMember(t)
	post := coach.Posted("club race tactics from:" + ct.Ladder + "\n\n" + ct.Skewer)
	ct.Expect(t, *post.Aside, "2 puzzles of yours")
	ada := coach.Pupil("21")
	first := ada.Tap(coach.Tap(post, "Start the race"), "Play")
	ct.Expect(t, first, "Ladder")
	second := ada.Answer(ada.Answer(first, "Ra7"), "Rb8#")
	ct.Expect(t, second, "Skewer")
	ct.Expect(t, ada.Answer(ada.Answer(ada.Answer(second, "Rh8"), "Rh7+"), "Rxa7"), "You have done every puzzle")

	post = coach.Posted("club race mate from:" + ct.ScholarsMate)
	ct.Expect(t, ada.Answer(ada.Tap(coach.Tap(post, "Start the race"), "Play"), "Qxf7#"), "You have done every puzzle")
	coach.Refused("club race mate from:own", "whoever is solving")
}

func TestARaceThatIsPostedAgainIsShownAsItStands(t *testing.T) {
	coach := ct.NewMember(t)
	ada, live := coach.Pupil("21"), coach.Race("mate")
	first := ada.Tap(live, "Play")
	answerRight(ada, first)
	coach.Tap(live, "End now")
	ct.Expect(t, coach.Ask("club invite "+ada.Puzzle(first).Series.ID), "Race over", "🥇 user21")
}
