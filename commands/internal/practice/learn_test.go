package practice_test

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"testing"
	"time"

	ct "boardsight/commands/internal/commandtest"
	"boardsight/internal/chess/rules"
	"boardsight/internal/coord"
	"boardsight/internal/course"
	"boardsight/internal/puzzle"
	"boardsight/internal/testkit/slow"
	"boardsight/solver"
)

func TestAnIllegalMoveInALessonNamesItsRule(t *testing.T) {
	m := ct.NewMember(t)
	for stage, c := range map[string]struct{ move, want string }{
		"castling": {"O-O", "the bishop on c4 attacks f1"}, "en-passant": {"dxc6", "has just moved two squares"},
	} {
		third := m.Tap(m.Solve(m.Tap(m.Solve(m.Ask("learn "+stage+" go:on")), "Next")), "Next")
		m.Refused(third.AnswerLine+" text:"+c.move, c.want)
	}
}

func TestTheCourseEndsInAGameAndItsReview(t *testing.T) {
	slow.Test(t)
	m, answers := ct.NewMember(t), 0
	reply := m.Ask("learn")
	for _, stage := range course.Stages() {
		ct.Expect(t, reply, stage.Title.English())
		for reply = m.Tap(reply, "Start"); reply.AnswerLine != "" && stage.ID != "game"; answers++ {
			reply = m.Tap(m.Solve(reply), "Next")
		}
		if stage.ID != "game" {
			ct.Expect(t, reply, "★★★", "3 of 3")
			reply = m.Tap(reply, "Next stage")
		}
	}
	second := m.Answer(m.Answer(reply, "e4"), "Ke2")
	undone := m.Tap(second, "Undo")
	ct.Expect(t, m.Tap(second, "Undo"), "where you are now")
	if played := m.Puzzle(m.Tap(m.Ask("learn"), "Start")).Played; played.Plies() != 2 || answers != 3*(len(course.Stages())-1) {
		t.Errorf("the game is at %q, after %d puzzles", played.UCI(), answers)
	}
	end := m.PlayOut(undone)
	ct.Expect(t, end, "You win!")
	ct.Expect(t, m.Tap(end, "Review the game"), "for White", "my small engine")
	ct.Expect(t, m.Tap(end, "Next"), "Your first game: ★★★")
	if stars := m.Tap(end, "Next").Picture; stars == nil || stars.Alt.English() != "3 of 3 stars" {
		t.Error("the stars have no picture")
	}
}

func TestTheWholeCourseCanBePlayed(t *testing.T) {
	slow.Test(t)
	m := ct.NewMember(t)
	lesson := m.Tap(m.Ask("help"), "Learn chess")
	for n, stage := range course.Stages() {
		ct.Expect(t, lesson, stage.Title.English())
		if sentences := len(
			regexp.MustCompile(`(?:\pL\d?|\*)[.?] `).FindAllString(stage.Lesson.English()+" ", -1),
		); lesson.Picture == nil || sentences < 2 ||
			sentences > 4 {
			t.Errorf("%s has no picture, or %d sentences", stage.ID, sentences)
		}
		reply := m.Tap(lesson, "Start")
		if m.Puzzle(reply).Kind.Flow == puzzle.FreeGame {
			break // The game has a test of its own.
		}
		// Three clean solves are enough.
		for step := range min(len(stage.Puzzles), 3) {
			ct.Expect(t, reply, fmt.Sprintf("%d of %d", step+1, len(stage.Puzzles)))
			reply = m.Tap(m.Solve(reply), "Next")
		}
		ct.Expect(t, reply, "★★★", "Next: ")
		if n+1 < len(course.Stages()) {
			lesson = m.Tap(reply, "Next stage")
		}
	}
}

func TestAStageResumesAndKeepsItsBestStars(t *testing.T) {
	slow.Test(t)
	ct.EachDatabase(t, func(t *testing.T, database string) {
		m := ct.MemberOn(t, database)
		m.Solve(m.Tap(m.Ask("learn squares"), "Start"))
		m.Wait(time.Second)
		first := m.Tap(m.Ask("learn rook"), "Start")
		if again := m.Ask("learn rook go:on"); again.AnswerLine != first.AnswerLine {
			t.Error("coming back gave another puzzle, and so a way round a slip")
		}
		second := m.Tap(m.Tap(first, "Show solution"), "Next")
		m.Solve(first) // This puzzle has been counted already.
		m.Answer(second, "a1 h8 a8 h1")
		m.Solve(second)

		m = ct.MemberOn(t, database)
		m.Wait(time.Minute)
		reply := m.Tap(m.Ask("learn"), "Continue at 3 of 6")
		for range 4 {
			reply = m.Tap(m.Solve(reply), "Next")
		}
		ct.Expect(t, reply, "★★☆", "4 of 6", "Next: The bishop")
		ct.Expect(t, m.Ask("learn"), "The bishop")
		reply = m.Tap(reply, "Do it again")
		for range 6 {
			reply = m.Tap(m.Tap(reply, "Show solution"), "Next")
		}
		if ct.Expect(t, reply, "★☆☆"); reply.Menus[0].Choices[1].Label.English() != "★★☆ The rook" {
			t.Errorf("the menu has %v", reply.Menus[0].Choices[1])
		}
		m.Ask("forget confirm:true")
		ct.Expect(t, m.Ask("learn"), "The squares")
	})
}

func TestTheFirstPuzzleOfEachPieceTakesAtMostSixTaps(t *testing.T) {
	slow.Test(t)
	coach := ct.NewMember(t)
	for n := range 10 {
		m := coach.Pupil(strconv.Itoa(100 + n))
		for _, stage := range []string{"queen", "rook", "bishop", "king", "knight", "pawn"} {
			reply := m.Ask("learn " + stage + " go:on")
			taps := append(coord.Names(m.Puzzle(reply).Solution), "Submit")
			for _, label := range taps {
				if reply = m.Tap(reply, label); len(reply.Menus) > 0 {
					t.Errorf("%s has a menu", stage)
				}
			}
			if ct.Expect(t, reply, "Correct!"); len(taps) > 6 {
				t.Errorf("%s takes %v", stage, taps)
			}
		}
	}
}

func TestResigningAtOnceDoesNotFinishTheCourse(t *testing.T) {
	slow.Test(t)
	m := ct.NewMember(t)
	asked := m.Tap(m.Answer(m.Ask("learn game go:on"), "e4"), "Resign")
	ct.Expect(t, asked, "Resign?", "at least 15 moves")
	if m.Puzzle(m.Tap(asked, "Keep playing")).Played.Plies() != 2 {
		t.Error("the game did not go on")
	}
	game := m.Tap(m.Tap(asked, "Yes, resign"), "New game")
	for range 15 {
		// These moves are too feeble to end the game, and never repeat a position.
		at := m.Puzzle(game).Asked()
		moves := at.Moves()
		pawn := slices.IndexFunc(moves, func(m rules.Move) bool { return at.Board().At(m.From()).Role == solver.Pawn })
		game = m.Answer(game, moves[max(pawn, 0)].String())
	}
	ct.Expect(t, m.Tap(m.Tap(m.Tap(game, "Resign"), "Yes, resign"), "Next"), "Your first game: ★☆☆")
}
