package practice_test

import (
	"bytes"
	"strings"
	"testing"

	ct "boardsight/commands/internal/commandtest"
	"boardsight/internal/testkit/slow"
)

const (
	flawed = `[FEN "6k1/5ppp/8/8/8/8/5PPP/R5K1 w - - 0 1"] 1. Ra7 *`
	broken = `[FEN "6k1/5ppp/8/8/8/8/5PPP/R5K1 w - - 0 1"] 1. Qa7 *`
)

func TestACoachsPuzzlesArePlayedAsWritten(t *testing.T) {
	slow.Test(t)
	ct.EachDatabase(t, func(t *testing.T, url string) {
		coach := ct.MemberOn(t, url)
		file := " from:" + strings.Join([]string{ct.Ladder, broken, ct.Skewer, flawed, "1. e4 e5 *"}, "\n\n")
		told := []string{"I read 3 puzzles", "left out number 2", "left out number 5", "In puzzle 3, the engine doubts 1. Ra7 and would play 1. Ra8#"}

		first := coach.Ask("drill tactics" + file)
		ct.Expect(t, first, "`Ladder @everyone`", "`Mate in _two_.`", "Puzzle 1 of 3")
		ct.Expect(t, *first.Aside, told...)
		second := coach.Tap(coach.Solve(first), "Next")
		last := coach.Tap(coach.Solve(second), "Next")
		ct.Expect(t, coach.Answer(last, "Ra7"), "Correct!")
		ct.Expect(t, coach.Tap(coach.Tap(last, "Show solution"), "Next"), "last one")
		coach.As("12").Refused(coach.Line(coach.Tap(first, "Show solution"), "Next"), "no longer have those puzzles")

		post := coach.Posted("club homework tactics" + file)
		ct.Expect(t, *post.Aside, told...)
		if strings.Contains(ct.Words(post), "Ra8") {
			t.Error("the post gives an answer away")
		}
		ada := coach.Pupil("12")
		ct.Expect(t, ada.Answer(ada.Tap(post, "Start"), "Ra7"), "`Cut off.`")
		resumed := ada.Tap(post, "Start")
		if ct.Expect(t, resumed, "1 of 3"); !strings.Contains(resumed.Picture.Alt.English(), "So far: 1. Ra7 Kg8") {
			t.Errorf("it resumes at %s", resumed.Picture.Alt.English())
		}
		second = ada.Tap(ada.Solve(resumed), "Next")
		ct.Expect(t, second, "`Skewer`")
		ct.Expect(t, ada.Solve(ada.Tap(ada.Solve(second), "Next")), "Homework finished")

		if sheet := coach.Ask("worksheet tactics 2" + file); !bytes.HasPrefix(sheet.File.Content, []byte("%PDF")) {
			t.Error("the worksheet is no PDF")
		}
		coach.Refused("worksheet tactics 4"+file, "only 3 positions")
		coach.Refused("worksheet endgame 4", "too many moves")
		coach.Refused("club race endgame", "`endgame`")
		coach.Refused("drill defend"+file, "only from my own positions")
		coach.Refused("challenge tactics fen:4k3/pppp4/8/8/8/8/PPPP4/4K3 w", "Write the moves after the position")

		next := coach.Line(coach.Tap(first, "Show solution"), "Next")
		coach.Ask("forget confirm:true")
		coach.Refused(next, "no longer have those puzzles")
	})
}

func TestAWrittenPuzzleClaimsOnlyWhatHolds(t *testing.T) {
	slow.Test(t)
	m := ct.NewMember(t)
	ct.Expect(t, m.Answer(m.Ask("drill tactics from:7k/8/8/8/8/8/8/RR4K1 w - - 0 1 1. Ra7 Kg8 2. Rb8#"), "Rb7"), "just as soon")
	oneMove := m.Ask("drill tactics from:r5k1/5ppp/8/8/8/8/1Q3PPP/1R4K1 w - - bm Qb8;")
	ct.Expect(t, m.Answer(oneMove, "Qb8"), "It is mate in two: 1. Qb8+ Rxb8 2. Rxb8#")
	const trap = "rn1qkbnr/ppp2p1p/3p2p1/4p3/2B1P1b1/2N2N2/PPPP1PPP/R1BQK2R w KQkq - 0 5 Nxe5 Bxd1 Bxf7+ Ke7 Nd5#"
	if verdict := m.Solve(m.Ask("drill tactics from:" + trap)); strings.Contains(verdict.Body.English(), "Mate in three") {
		t.Errorf("a mate that is not forced gets%s", ct.Words(verdict))
	}
}
