package commands_test

import (
	"bytes"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	ct "boardsight/commands/internal/commandtest"
	"boardsight/internal/chat"
	"boardsight/internal/progress"
	"boardsight/internal/puzzle/kinds"
	"boardsight/internal/store"
	"boardsight/internal/testkit/drilltest"
)

func TestEveryKindOfDrillCanBePlayed(t *testing.T) {
	m := ct.NewMember(t)
	for _, kind := range kinds.Dealt() {
		for level := 1; level <= progress.MaxLevel; level++ {
			posed := m.Ask(fmt.Sprintf("drill %s blindfold:%v level:%d", kind.ID, !kind.NeedsPicture, level))
			hint := m.Tap(posed, "Hint")
			verdict := m.PlayOut(hint)
			solution, next := m.Tap(verdict, "Show solution"), m.Tap(verdict, "Next")
			ct.Expect(t, verdict, "Correct!")
			if shown := posed.Picture != nil || hint.Picture != nil || next.Picture != nil; shown != kind.NeedsPicture || next.Title != posed.Title {
				t.Errorf("%s: a board was shown blindfold, or %q follows", posed.Title, next.Title)
			}
			if len(verdict.Picture.Encode()) == 0 || len(solution.Picture.Encode()) == 0 {
				t.Errorf("%s: a picture is empty", posed.Title)
			}
		}
	}
}

func TestAPostGivesNothingAway(t *testing.T) {
	m := ct.NewMember(t)
	for _, kind := range kinds.Dealt() {
		p := m.Puzzle(m.Ask("drill " + kind.ID + " level:5"))
		p.Source, p.Day = store.Daily, "2027-01-04"
		known := m.Player.Pose(p)
		p.Best, p.Solution = 0, nil
		unknown := m.Player.Pose(p)
		if ct.Words(known) != ct.Words(unknown) || known.Picture.Alt != unknown.Picture.Alt ||
			!slices.Equal(ct.Buttons(known), ct.Buttons(unknown)) || !bytes.Equal(known.Picture.Encode(), unknown.Picture.Encode()) {
			t.Errorf("the post of a %s puzzle depends on its solution", kind.ID)
		}
	}
}

func TestVerdictsTeach(t *testing.T) {
	coach := ct.NewMember(t)
	m := coach.As("12")
	route := coach.Ask("challenge knight h8 f8 avoid:Qd5 obstacles:h4")
	for typed, want := range map[string]string{
		"g6 f7 f8":    "Move 2, g6 → f7, is not a knight's move",
		"Nf7":         "f7 is attacked by the black queen on d5",
		"g6 h4":       "h4 is an obstacle",
		"g6 e7 d5":    "d5 is occupied by the black queen",
		"g6,e7":       "it ends on e7 and the target is f8",
		"g6 e7 g6 f8": "legal, but 2 moves too long",
	} {
		ct.Expect(t, m.Answer(route, typed), "Not quite", want)
	}
	ct.Expect(t, m.Answer(route, "h8-g6-e7"), "costs no further try")
	ct.Expect(t, m.Answer(route, "1. Ng6 2. Nf8!"), "Correct!", "earn 1 point")
	ct.Expect(t, m.Answer(route, "g6 f8"), "already solved this one, for 1 point")
	ct.Expect(t, coach.Answer(route, "g6 f8"), "own challenge")

	count := coach.Ask("challenge queen d4 obstacles:d8 c5")
	ct.Expect(t, m.Answer(count, "25"), "25 is too many", "squares that block her")
	far := coach.Ask("challenge knight a1 (100,100) board:100")
	ct.Expect(t, m.Answer(far, "67 moves"), "must be even")
}

func TestAnUnreadableAnswerCostsNoTry(t *testing.T) {
	coach := ct.NewMember(t)
	m := coach.As("12")
	for question, answers := range map[string][]string{
		"queen d4":     {"lots", "2 7", "-1", " ", "２７"},
		"knight a1 b3": {"z9", "knight to b3?", "a1", strings.Repeat("b3 a1 ", 50), "`b3`"},
	} {
		posted, last := coach.Ask("challenge "+question), len(answers)-1
		for _, typed := range answers[:last] {
			m.Refused(m.Line(posted, "Answer"), "", chat.Field{Name: "text", Value: typed})
		}
		ct.Expect(t, m.Answer(posted, answers[last]), "earn 2 points")
	}
}

func TestTheLevelFollowsTheMember(t *testing.T) {
	m := ct.NewMember(t)
	posed := m.Ask("drill distance")
	for range 2 {
		ct.Expect(t, posed, "level 1")
		posed = m.Tap(m.Tap(posed, drilltest.Right(m.Puzzle(posed).Puzzle)), "Next")
	}
	ct.Expect(t, posed, "level 2")
	posed = m.Tap(m.Tap(posed, "Show solution"), "Next")
	ct.Expect(t, posed, "level 1")
	ct.Expect(t, m.Ask("stats"), "Knight distance: 67% at the first try (2 of 3)")
	for range 8 {
		posed = m.Tap(m.Tap(posed, drilltest.Right(m.Puzzle(posed).Puzzle)), "Next")
	}
	ct.Expect(t, posed, "level 4")
	ct.Expect(t, m.Ask("drill mate"), "level 3")
}

func TestATourIsPlayedLegByLegAndResumes(t *testing.T) {
	database := filepath.Join(t.TempDir(), "club.db")
	m := ct.MemberOn(t, database)
	leg := m.Ask("drill tour-d5")
	ct.Expect(t, leg, "leg 1 of 35", "from h8 to f8", "158")
	ct.Expect(t, m.Answer(leg, "f7"), "Not quite")
	ct.Expect(t, m.Answer(leg, "g6 e7 g6 f8"), "over par", "4 moves against a par of 2")
	ct.Expect(t, m.Answer(leg, "g6 f8"), "After 1 leg: 4 moves")
	ct.Expect(t, m.Ask("stats"), "Look out for f7 (1).")
	m.Tap(m.Ask("drill tour-d5"), "Show solution")

	m = ct.MemberOn(t, database)
	leg = m.Ask("drill tour-d5")
	ct.Expect(t, leg, "leg 3 of 35")
	for range 32 {
		leg = m.Tap(m.Answer(leg, drilltest.Right(m.Puzzle(leg).Puzzle)), "Next leg")
	}
	end := m.Answer(leg, drilltest.Right(m.Puzzle(leg).Puzzle))
	ct.Expect(t, end, "Tour complete: 160 moves against a par of 158, with 1 solution shown")
	ct.Expect(t, m.Tap(end, "Start again"), "leg 1 of 35")
}

func TestWithoutADatabaseQuestionsAreStillAnswered(t *testing.T) {
	m := ct.MemberOn(t, filepath.Join(t.TempDir(), "missing", "club.db"))
	ct.Expect(t, m.Tap(m.Ask("queen d4"), "Flip"), "27 squares")
	if long := m.Ask(knightFENExample + " safe:true obstacles:a3 a4 a5 a6"); len(long.Buttons) > 0 || long.Picture == nil {
		t.Errorf("a long question got %+v", long)
	}
	for _, line := range []string{"drill count", "daily", "stats", "leaderboard", "challenge queen d4", "club off", "hint x", "forget confirm:true"} {
		if _, err := m.Try(line); chat.Explain(err).Cause != chat.Unavailable || strings.Contains(err.Error(), "missing") {
			t.Errorf("%s: got %v", line, err)
		}
	}
}
