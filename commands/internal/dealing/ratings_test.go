package dealing_test

import (
	"testing"

	ct "boardsight/commands/internal/commandtest"
	"boardsight/internal/chat"
	"boardsight/internal/testkit/slow"
)

func TestAPuzzleIsStoredWithItsRatingsHoweverItIsSet(t *testing.T) {
	slow.Test(t)
	m := ct.NewMember(t)
	for name, posed := range map[string]chat.Reply{
		"a drill":          m.Ask("drill tactics from:" + ct.Skewer),
		"a homework":       m.Tap(m.Posted("club homework tactics from:"+ct.Skewer), "Start"),
		"a challenge":      m.Posted("challenge tactics fen:" + ct.Skewer),
		"a game's mistake": m.Ask("drill tactics from:" + ct.LegalsMate),
		"the bank":         m.Ask("drill tactics"),
	} {
		if p := m.Puzzle(posed); len(p.Ratings) != (p.Main.Plies()+1)/2 {
			t.Errorf("%s has ratings for %d turns of %s", name, len(p.Ratings), p.Main.MoveText())
		}
	}
}

func TestAMoveAsGoodAsTheSolutionCostsNoTry(t *testing.T) {
	slow.Test(t)
	m := ct.NewMember(t)
	again := m.Answer(m.Ask("drill tactics from:4k3/8/8/4P3/4K3/8/8/8 b - - 0 1 1... Ke7"), "Kd7")
	ct.Expect(t, again, "is good too")
	if again.Correct != nil {
		t.Errorf("it was counted as a try:%s", ct.Words(again))
	}
	m.Solve(again)
}

func TestAVariationThatIsMarkedRightIsPlayedOn(t *testing.T) {
	slow.Test(t)
	const opening = `[FEN "r1bqkbnr/pppp1ppp/2n5/4p3/4P3/5N2/PPPP1PPP/RNBQKB1R w KQkq - 2 3"] 3. Bb5 (3. Bc4! {The Italian.} Bc5 4. b4) a6 4. Ba4 *`
	m := ct.NewMember(t)
	next := m.Answer(m.Ask("drill tactics from:"+opening), "Bc4")
	ct.Expect(t, next, "is right", "Bc5", "The Italian.")
	ct.Expect(t, m.Answer(next, "b4"), "Correct!")
}
