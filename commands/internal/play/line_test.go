package play_test

import (
	"encoding/json"
	"fmt"
	"strings"
	"sync"
	"testing"

	"boardsight/internal/testkit/slow"

	ct "boardsight/commands/internal/commandtest"
	"boardsight/internal/chat"
	"boardsight/internal/chess/endgame"
	"boardsight/internal/chess/rules"
	"boardsight/internal/puzzle"
	"boardsight/internal/say"
)

func TestALineGoesOnAcrossProcessesAndPlaysEachMoveOnce(t *testing.T) {
	slow.Test(t)
	ct.EachDatabase(t, func(t *testing.T, url string) {
		coach, ada := ct.MemberOn(t, url), ct.MemberOn(t, url).Pupil("12")
		post := coach.Posted("challenge tactics fen:" + ct.Skewer)
		ct.Expect(t, *post.Aside, "1. Rh8 Rxa7 2. Rh7+ Ke6 3. Rxa7")
		ct.Expect(t, ada.Answer(post, "Rf8"), "Not quite", "`A gift.`")

		key := ada.Line(ada.Tap(post, "♖a8"), "h8")
		replies := make([]chat.Reply, 4)
		var taps sync.WaitGroup
		for i := range replies {
			taps.Go(func() { replies[i], _ = ada.Try(key) })
		}
		taps.Wait()
		for _, reply := range replies {
			ct.Expect(t, reply, "Black answers 1... Rxa7")
		}

		// The post's buttons are for a move that Ada has already made. They show where she is, and cost no try.
		ada = coach.Pupil("12")
		caughtUp := ada.Answer(post, "Kf1")
		ct.Expect(t, caughtUp, "where you are now")
		second := ada.Answer(caughtUp, "Rh7")
		if second.Correct != nil || !strings.Contains(string(toJSON(t, second.Puzzle(say.English))), `"input":"line","fen":"8/r6R/4k3/8/8/8/8/6K1 w`) {
			t.Errorf("in mid-line: %s", toJSON(t, second.Puzzle(say.English)))
		}
		ct.Expect(t, ada.Answer(second, "Rxa7"), "Correct!", "wins a rook", "1 point")
		ct.Expect(t, ada.Answer(second, "Rxa7"), "Correct!", "already solved")
		ct.Expect(t, ada.Tap(post, "♖a8"), "already finished")
		ct.Expect(t, coach.Pupil("13").Solve(post), "2 points")

		step := coach.Tap(coach.Tap(post, "Close"), "Step through")
		ct.Expect(t, coach.Tap(coach.Tap(coach.Tap(step, "Forward"), "Forward"), "Back"), "After 1. Rh8 Rxa7\n")
	})
}

func TestAnEndingWonSlowlyIsSolvedButNotCorrect(t *testing.T) {
	slow.Test(t)
	m := ct.NewMember(t)
	post := m.Ask("club homework endgame 1 piece:rook level:2")
	ada := m.Pupil("12")
	posed := ada.Tap(post, "Start")
	p := ada.Puzzle(posed).Puzzle
	for _, move := range p.Game.Last().Moves() {
		if v := p.Grade(puzzle.Answer{Moves: []rules.TriedMove{{Move: move}}}); v.GoesOn && strings.Contains(v.Lines[0].English(), "more slowly") {
			slower := ada.Answer(posed, move.String())
			left, _ := endgame.MovesAfter(p.Game.Last(), move)
			ct.Expect(t, slower, fmt.Sprintf("You need %d more moves", left))
			end := ada.PlayOut(slower)
			if ct.Expect(t, end, "It can be done in", "Homework finished"); *end.Correct {
				t.Error("it counts as correct")
			}
			return
		}
	}
	t.Error("no move is slow in", p.FEN())
}

func toJSON(t *testing.T, value any) []byte {
	text, err := json.Marshal(value)
	if err != nil {
		t.Fatal(err)
	}
	return text
}
