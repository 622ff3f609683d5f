package commands

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"boardsight/internal/chat"
	"boardsight/internal/course"
	"boardsight/internal/puzzle"
	"boardsight/internal/puzzle/kinds"
	"boardsight/internal/testkit/storetest"
)

func TestTheWholeCourseCanBePlayed(t *testing.T) {
	m := newMember(t)
	lesson := m.tap(m.ask("help"), "Learn from the start")
	for n, stage := range course.Stages() {
		expect(t, lesson, stage.Title)
		if sentences := len(
			regexp.MustCompile(`(?:\pL\d?|\*)[.?] `).FindAllString(stage.Lesson+" ", -1),
		); lesson.Picture == nil || sentences < 2 ||
			sentences > 4 {
			t.Errorf("%s has no picture, or %d sentences", stage.ID, sentences)
		}
		reply := m.tap(lesson, "Start")
		if m.puzzle(reply).Kind.Flow == puzzle.FreeGame {
			break // the game has a test of its own
		}
		// Three clean solves are enough.
		for step := range min(len(stage.Puzzles), 3) {
			expect(t, reply, fmt.Sprintf("%d of %d", step+1, len(stage.Puzzles)))
			reply = m.tap(m.solve(reply), "Next")
		}
		expect(t, reply, "★★★", "Next: ")
		if n+1 < len(course.Stages()) {
			lesson = m.tap(reply, "Next stage")
		}
	}
}

func TestAStageResumesAndKeepsItsBestStars(t *testing.T) {
	storetest.Each(t, func(t *testing.T, database string) {
		m := memberWith(t, database)
		m.solve(m.tap(m.ask("learn squares"), "Start"))
		m.wait(time.Second)
		first := m.tap(m.ask("learn rook"), "Start")
		if again := m.ask("learn rook go:on"); again.AnswerLine != first.AnswerLine {
			t.Error("coming back gave another puzzle, and so a way round a slip")
		}
		second := m.tap(m.tap(first, "Show solution"), "Next")
		m.solve(first) // it has been counted already
		m.answer(second, "a1 h8 a8 h1")
		m.solve(second)

		m = memberWith(t, database)
		m.wait(time.Minute)
		reply := m.tap(m.ask("learn"), "Carry on at 3 of 6")
		for range 4 {
			reply = m.tap(m.solve(reply), "Next")
		}
		expect(t, reply, "★★☆", "4 of 6", "Next: The bishop")
		expect(t, m.ask("learn"), "The bishop")
		reply = m.tap(reply, "Do it again")
		for range 6 {
			reply = m.tap(m.tap(reply, "Show solution"), "Next")
		}
		if expect(t, reply, "★☆☆"); reply.Menus[0].Choices[1].Label != "★★☆ The rook" {
			t.Errorf("the menu has %v", reply.Menus[0].Choices[1])
		}
		m.ask("forget confirm:true")
		expect(t, m.ask("learn"), "The squares")
	})
}

func TestAMistakeComesBackUntilItIsSolvedCleanly(t *testing.T) {
	storetest.Each(t, func(t *testing.T, database string) {
		m := memberWith(t, database)
		next := func(line string) chat.Reply {
			m.wait(time.Second)
			return m.ask(line)
		}
		same := func(a, b chat.Reply) {
			t.Helper()
			if m.puzzle(a).Fingerprint() != m.puzzle(b).Fingerprint() {
				t.Errorf("got %s, want %s", words(a), words(b))
			}
		}
		m.solve(next("drill pins"))
		// Going over a club's puzzle would give its solution away.
		m.answer(m.as("12").ask("challenge queen d4"), "1")
		expect(t, next("drill mistakes"), "No mistakes")

		mate, leg := next("drill mate ahead:2"), next("drill tour-d5")
		m.tap(mate, "Show solution")
		m.answer(leg, "f7")
		again := next("drill mistakes")
		same(again, mate)
		m.solve(m.tap(again, "Hint"))
		again = next("drill mistakes")
		same(again, leg)
		m.solve(again)
		again = next("drill mistakes")
		same(again, mate)
		m.solve(again)
		expect(t, next("drill mistakes"), "No mistakes")
		expect(t, next("drill tour-d5"), "leg 1 of")
	})
}

func TestDrillsFromAMembersOwnGame(t *testing.T) {
	m := newMember(t)
	const pgn = `[White "Ada Lovelace"] 1. e4 {Ada is winning} e5 2. Nf3 Nc6 3. Bc4 Nf6 4. Ng5 d5 5. exd5 Nxd5 6. d4 Bb4+ 7. c3 Be7 8. Nxf7 Kxf7`
	var positions []string
	posed := m.ask("drill danger from:" + pgn)
	for range 5 {
		p := m.puzzle(posed)
		if slices.Contains(positions, p.FEN()) || strings.Contains(p.NextLine+p.Summary, "Ada") || len(p.NextLine) > chat.MaxButtonLine {
			t.Errorf("%s came twice, or %q holds too much", p.FEN(), p.NextLine)
		}
		m.wait(time.Second)
		positions, posed = append(positions, p.FEN()), m.tap(m.solve(posed), "Next")
	}
	expect(t, m.ask("drill danger"), "level 1")
	expect(t, m.ask("drill mixed ahead:1 from:"+pgn), "in your head")
	expect(t, m.answer(m.ask("drill mate from:"+scholarsMate), "Qxf7#"), "Correct!")
	m.refused("drill mate from:"+pgn, "no `mate` puzzle to set in the 1 game that I read. Try `attackers`, `undefended`")
	expect(t, m.ask("drill mate from:1. e4 e4 * "+scholarsMate), "I left out game 1. `1... e4` is illegal")
	m.refused("drill mate from:1. e4 e4", "illegal")
}

func TestOptionsThatMakeNoSenseAreRefusedWithTheReason(t *testing.T) {
	m := newMember(t)
	for line, want := range map[string]string{
		"route piece:pawn": "only for the knight, queen", "count piece:rook": "only for the queen", "mate piece:rook": "not about one piece",
		"route ahead:1": "not set in a game", "stars from:e4 e5": "not set in a game", "squares blindfold:true": "the picture is the question",
		"fork level:2 ahead:1": "only from level 4", "fork level:5 piece:knight": "any piece may be the answer", "mate level:2 from:e4 e5": "leave the level out",
		"mistakes level:2": "as they were", "mixed piece:pawn ahead:1": "no kind of drill", "tour-d5 level:2": "same for everybody",
	} {
		m.refused("drill "+line, want)
	}
	expect(t, m.ask("drill fork ahead:3"), "level 4", "in your head")
	expect(t, m.ask("drill mixed piece:pawn"), "white pawn")
	expect(t, m.ask("drill route piece:bishop"), "Bishop route")
}

func TestMixedLeansToWeakKindsAndStatsNamesTheWeakest(t *testing.T) {
	m := newMember(t)
	for _, kind := range kinds.Dealt() {
		for range 4 {
			if posed := m.ask("drill level:1 kind:" + kind.ID); kind.ID == "pins" {
				m.tap(posed, "Show solution")
			} else {
				m.solve(posed)
			}
		}
	}
	pins := 0
	for range 320 {
		if m.puzzle(m.ask("drill mixed level:1")).Kind.ID == "pins" {
			pins++
		}
	}
	if pins < 40 { // an even share is 20
		t.Errorf("pins came %d times", pins)
	}
	stats := m.ask("stats")
	expect(t, stats, "Next, practise Pins, where 4 of your 4")
	expect(t, m.tap(stats, "Practise that"), "Pins, level 1")
}

func TestStatsCountAPuzzleOnceAndGoWeekByWeek(t *testing.T) {
	storetest.Each(t, func(t *testing.T, database string) {
		m := memberWith(t, database)
		posed := m.as("12").ask("challenge queen d4")
		for _, guess := range []string{"1", "2", "3"} {
			m.answer(posed, guess)
		}
		expect(t, m.answer(posed, "27"), "only the first two tries")
		m.wait(13 * 24 * time.Hour)
		m.solve(m.ask("drill checks"))
		stats := m.ask("stats")
		expect(t, stats, "Look out for d4 (1).")
		if alt := m.tap(stats, "Week by week").Picture.Alt; !strings.HasSuffix(alt, "28 Dec: 0 of 0. From 4 Jan: 0 of 1. From 11 Jan: 1 of 1.") {
			t.Error(alt)
		}
	})
}
