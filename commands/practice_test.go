package commands

import (
	"bytes"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"boardsight/internal/chat"
	"boardsight/internal/progress"
	"boardsight/internal/puzzle/kinds"
	"boardsight/internal/store"
	"boardsight/internal/testkit/drilltest"
)

func TestEveryKindOfDrillCanBePlayed(t *testing.T) {
	m := newMember(t)
	for _, kind := range kinds.Dealt() {
		for level := 1; level <= progress.MaxLevel; level++ {
			posed := m.ask(fmt.Sprintf("drill %s blindfold:%v level:%d", kind.ID, !kind.NeedsPicture, level))
			hint := m.tap(posed, "Hint")
			verdict := m.playOut(hint)
			solution, next := m.tap(verdict, "Show solution"), m.tap(verdict, "Next")
			expect(t, verdict, "Correct!")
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
	m := newMember(t)
	for _, kind := range kinds.Dealt() {
		p := m.puzzle(m.ask("drill " + kind.ID + " level:5"))
		p.Source, p.Day = store.Daily, "2027-01-04"
		known := m.parts.Player.Pose(p)
		p.Best, p.Solution = 0, nil
		unknown := m.parts.Player.Pose(p)
		if words(known) != words(unknown) || known.Picture.Alt != unknown.Picture.Alt ||
			!slices.Equal(buttons(known), buttons(unknown)) || !bytes.Equal(known.Picture.Encode(), unknown.Picture.Encode()) {
			t.Errorf("the post of a %s puzzle depends on its solution", kind.ID)
		}
	}
}

func TestVerdictsTeach(t *testing.T) {
	coach := newMember(t)
	m := coach.as("12")
	route := coach.ask("challenge knight h8 f8 avoid:Qd5 obstacles:h4")
	for typed, want := range map[string]string{
		"g6 f7 f8":    "Move 2, g6 → f7, is not a knight's move",
		"Nf7":         "f7 is attacked by the black queen on d5",
		"g6 h4":       "h4 is an obstacle",
		"g6 e7 d5":    "d5 is occupied by the black queen",
		"g6,e7":       "it ends on e7 and the target is f8",
		"g6 e7 g6 f8": "legal, but 2 moves too long",
	} {
		expect(t, m.answer(route, typed), "Not quite", want)
	}
	expect(t, m.answer(route, "h8-g6-e7"), "costs no further try")
	expect(t, m.answer(route, "1. Ng6 2. Nf8!"), "Correct!", "earn 1 point")
	expect(t, m.answer(route, "g6 f8"), "already solved this one, for 1 point")
	expect(t, coach.answer(route, "g6 f8"), "own challenge")

	count := coach.ask("challenge queen d4 obstacles:d8 c5")
	expect(t, m.answer(count, "25"), "25 is too many", "squares that block her")
	far := coach.ask("challenge knight a1 (100,100) board:100")
	expect(t, m.answer(far, "67 moves"), "must be even")
}

func TestAnUnreadableAnswerCostsNoTry(t *testing.T) {
	coach := newMember(t)
	m := coach.as("12")
	for question, answers := range map[string][]string{
		"queen d4":     {"lots", "2 7", "-1", " ", "２７"},
		"knight a1 b3": {"z9", "knight to b3?", "a1", strings.Repeat("b3 a1 ", 50), "`b3`"},
	} {
		posted, last := coach.ask("challenge "+question), len(answers)-1
		for _, typed := range answers[:last] {
			m.refused(m.line(posted, "Answer"), "", chat.Field{Name: "text", Value: typed})
		}
		expect(t, m.answer(posted, answers[last]), "earn 2 points")
	}
}

func TestTheLevelFollowsTheMember(t *testing.T) {
	m := newMember(t)
	posed := m.ask("drill distance")
	for range 2 {
		expect(t, posed, "level 1")
		posed = m.tap(m.tap(posed, drilltest.Right(m.puzzle(posed).Puzzle)), "Next")
	}
	expect(t, posed, "level 2")
	posed = m.tap(m.tap(posed, "Show solution"), "Next")
	expect(t, posed, "level 1")
	expect(t, m.ask("stats"), "Knight distance: 67% at the first try (2 of 3)")
	for range 8 {
		posed = m.tap(m.tap(posed, drilltest.Right(m.puzzle(posed).Puzzle)), "Next")
	}
	expect(t, posed, "level 4")
	expect(t, m.ask("drill mate"), "level 3")
}

func TestATourIsPlayedLegByLegAndResumes(t *testing.T) {
	database := filepath.Join(t.TempDir(), "club.db")
	m := memberWith(t, database)
	leg := m.ask("drill tour-d5")
	expect(t, leg, "leg 1 of 35", "from h8 to f8", "158")
	expect(t, m.answer(leg, "f7"), "Not quite")
	expect(t, m.answer(leg, "g6 e7 g6 f8"), "over par", "4 moves against a par of 2")
	expect(t, m.answer(leg, "g6 f8"), "After 1 leg: 4 moves")
	expect(t, m.ask("stats"), "Look out for f7 (1).")
	m.tap(m.ask("drill tour-d5"), "Show solution")

	m = memberWith(t, database)
	leg = m.ask("drill tour-d5")
	expect(t, leg, "leg 3 of 35")
	for range 32 {
		leg = m.tap(m.answer(leg, drilltest.Right(m.puzzle(leg).Puzzle)), "Next leg")
	}
	end := m.answer(leg, drilltest.Right(m.puzzle(leg).Puzzle))
	expect(t, end, "Tour complete: 160 moves against a par of 158, with 1 solution shown")
	expect(t, m.tap(end, "Start again"), "leg 1 of 35")
}

func TestWithoutADatabaseQuestionsAreStillAnswered(t *testing.T) {
	m := memberWith(t, filepath.Join(t.TempDir(), "missing", "club.db"))
	expect(t, m.tap(m.ask("queen d4"), "Flip"), "27 squares")
	if long := m.ask(knightFENExample + " safe:true obstacles:a3 a4 a5 a6"); len(long.Buttons) > 0 || long.Picture == nil {
		t.Errorf("a long question got %+v", long)
	}
	for _, line := range []string{"drill count", "daily", "stats", "leaderboard", "challenge queen d4", "club off", "hint x", "forget confirm:true"} {
		if _, err := m.try(line); chat.Explain(err).Cause != chat.Unavailable || strings.Contains(err.Error(), "missing") {
			t.Errorf("%s: got %v", line, err)
		}
	}
}
