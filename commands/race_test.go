package commands

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"boardsight/internal/chat"
	"boardsight/internal/puzzle/kinds"
	"boardsight/internal/testkit/drilltest"
	"boardsight/internal/testkit/storetest"
)

func (m member) race(line string) chat.Reply {
	return m.tap(m.ask("club race "+line), "Start the race")
}

func (m member) right(posed chat.Reply) chat.Reply {
	return m.answer(posed, drilltest.Right(m.puzzle(posed).Puzzle))
}

func TestARace(t *testing.T) {
	storetest.Each(t, func(t *testing.T, database string) {
		coach := memberWith(t, database)
		ada, ben, cy := coach.pupil("23"), coach.pupil("22"), coach.pupil("21")
		post := coach.ask("club race kind:checks minutes:2")
		waiting := ada.tap(post, "Join")
		expect(t, ada.tap(waiting, "Play"), "not started")
		ada.refused(ada.line(post, "Start the race"), "for coaches")
		live := coach.tap(post, "Start the race")
		coach.wait(10 * time.Second)
		expect(t, coach.tap(post, "Start the race"), fmt.Sprintf("<t:%d:R>", coach.clock.Now().Unix()+110))

		first := ada.tap(waiting, "Play")
		second := ada.right(first)
		expect(t, second, "Correct! **1** right", "puzzle 2")
		expect(t, ada.right(first), "**1** right", "puzzle 2")
		for _, command := range []string{"hint ", "solution "} {
			ada.refused(command+ada.puzzle(second).ID, "no help")
		}
		ben.refused("tap "+ada.puzzle(first).ID, "not reached")
		if ben.puzzle(ben.tap(live, "Play")).ID != ada.puzzle(first).ID {
			t.Error("the racers have different puzzles")
		}
		ben.refused("answer "+ada.puzzle(second).ID+" text:e2e4", "not reached")
		coach.wait(1500 * time.Millisecond)
		expect(t, ben.miss(first), "Lives left: **2**")
		expect(t, ben.right(first), "**0** right", "puzzle 2")
		ben.right(second)

		for range 3 {
			cy.miss(cy.tap(live, "Play"))
		}
		expect(t, cy.tap(live, "Play"), "You are out")
		expect(t, cy.right(first), "You are out")
		expect(t, cy.ask("drill mistakes"), "No mistakes")

		coach.wait(109 * time.Second)
		expect(t, ada.right(second), "Time is up", "you are #1 of 3")
		expect(t, coach.tap(live, "End now"), "Race over", "🥇 user23: 1 in 0:10.00\n🥈 user22: 1 in 0:11.50\n")
		expect(t, cy.ask("drill mistakes"), "You missed this one")
		expect(t, coach.pupil("30").tap(live, "Play"), "not in this race")
	})
}

func TestARacerWhoForgetsJoinsAgainAsANewcomer(t *testing.T) {
	storetest.Each(t, func(t *testing.T, database string) {
		coach := memberWith(t, database)
		ada, ben, live := coach.pupil("21"), coach.pupil("22"), coach.race("mate")
		ben.right(ben.tap(live, "Play"))
		old := ada.right(ada.tap(live, "Play"))
		ada.ask("forget confirm:true")
		ada.refused("answer "+ada.puzzle(old).ID+" text:e2e4", "not reached")
		expect(t, ada.tap(live, "Play"), "**0** right. Lives left: **3**", "puzzle 1")
		expect(t, ben.tap(live, "Play"), "**1** right", "puzzle 2")
		expect(t, coach.pupil("23").tap(live, "Play"), "puzzle 1")
	})
}

// guess taps at random, and submits as soon as it can.
func (m member) guess(rng *rand.Rand, posed chat.Reply) chat.Reply {
	for posed.Correct == nil {
		keys := slices.DeleteFunc(buttons(posed), func(b chat.Button) bool { return b.Types || b.Label == "Undo" })
		switch i := slices.IndexFunc(keys, func(b chat.Button) bool { return b.Label == "Submit" }); {
		case i >= 0:
			posed = m.ask(keys[i].Line)
		case len(keys) == 0:
			posed = m.tap(posed, "Undo")
		default:
			posed = m.ask(keys[rng.IntN(len(keys))].Line)
		}
	}
	return posed
}

// However quickly they tap, since the clock stands still.
func TestBlindGuessersAverageUnderOneRight(t *testing.T) {
	const guessers = 12
	coach, rng := newMember(t), rand.New(rand.NewPCG(13, 13))
	for _, kind := range kinds.Dealt() {
		if kind.Long {
			continue
		}
		live, right := coach.race(kind.ID+" level:1"), 0
		for n := range guessers {
			m := coach.pupil(fmt.Sprint(100 + n))
			for posed := m.tap(live, "Play"); posed.AnswerLine != ""; posed = m.tap(live, "Play") {
				if *m.guess(rng, posed).Correct {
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
