package commands_test

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	ct "boardsight/commands/internal/commandtest"
	"boardsight/internal/chat"
	"boardsight/internal/course"
	"boardsight/internal/puzzle"
	"boardsight/internal/puzzle/kinds"
	"boardsight/internal/testkit/storetest"
)

func TestTheWholeCourseCanBePlayed(t *testing.T) {
	m := ct.NewMember(t)
	lesson := m.Tap(m.Ask("help"), "Learn from the start")
	for n, stage := range course.Stages() {
		ct.Expect(t, lesson, stage.Title)
		if sentences := len(
			regexp.MustCompile(`(?:\pL\d?|\*)[.?] `).FindAllString(stage.Lesson+" ", -1),
		); lesson.Picture == nil || sentences < 2 ||
			sentences > 4 {
			t.Errorf("%s has no picture, or %d sentences", stage.ID, sentences)
		}
		reply := m.Tap(lesson, "Start")
		if m.Puzzle(reply).Kind.Flow == puzzle.FreeGame {
			break // the game has a test of its own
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
	storetest.Each(t, func(t *testing.T, database string) {
		m := ct.MemberOn(t, database)
		m.Solve(m.Tap(m.Ask("learn squares"), "Start"))
		m.Wait(time.Second)
		first := m.Tap(m.Ask("learn rook"), "Start")
		if again := m.Ask("learn rook go:on"); again.AnswerLine != first.AnswerLine {
			t.Error("coming back gave another puzzle, and so a way round a slip")
		}
		second := m.Tap(m.Tap(first, "Show solution"), "Next")
		m.Solve(first) // it has been counted already
		m.Answer(second, "a1 h8 a8 h1")
		m.Solve(second)

		m = ct.MemberOn(t, database)
		m.Wait(time.Minute)
		reply := m.Tap(m.Ask("learn"), "Carry on at 3 of 6")
		for range 4 {
			reply = m.Tap(m.Solve(reply), "Next")
		}
		ct.Expect(t, reply, "★★☆", "4 of 6", "Next: The bishop")
		ct.Expect(t, m.Ask("learn"), "The bishop")
		reply = m.Tap(reply, "Do it again")
		for range 6 {
			reply = m.Tap(m.Tap(reply, "Show solution"), "Next")
		}
		if ct.Expect(t, reply, "★☆☆"); reply.Menus[0].Choices[1].Label != "★★☆ The rook" {
			t.Errorf("the menu has %v", reply.Menus[0].Choices[1])
		}
		m.Ask("forget confirm:true")
		ct.Expect(t, m.Ask("learn"), "The squares")
	})
}

func TestAMistakeComesBackUntilItIsSolvedCleanly(t *testing.T) {
	storetest.Each(t, func(t *testing.T, database string) {
		m := ct.MemberOn(t, database)
		next := func(line string) chat.Reply {
			m.Wait(time.Second)
			return m.Ask(line)
		}
		same := func(a, b chat.Reply) {
			t.Helper()
			if m.Puzzle(a).Fingerprint() != m.Puzzle(b).Fingerprint() {
				t.Errorf("got %s, want %s", ct.Words(a), ct.Words(b))
			}
		}
		m.Solve(next("drill pins"))
		// Going over a club's puzzle would give its solution away.
		m.Answer(m.As("12").Ask("challenge queen d4"), "1")
		ct.Expect(t, next("drill mistakes"), "No mistakes")

		mate, leg := next("drill mate ahead:2"), next("drill tour-d5")
		m.Tap(mate, "Show solution")
		m.Answer(leg, "f7")
		again := next("drill mistakes")
		same(again, mate)
		m.Solve(m.Tap(again, "Hint"))
		again = next("drill mistakes")
		same(again, leg)
		m.Solve(again)
		again = next("drill mistakes")
		same(again, mate)
		m.Solve(again)
		ct.Expect(t, next("drill mistakes"), "No mistakes")
		ct.Expect(t, next("drill tour-d5"), "leg 1 of")
	})
}

func TestDrillsFromAMembersOwnGame(t *testing.T) {
	m := ct.NewMember(t)
	const pgn = `[White "Ada Lovelace"] 1. e4 {Ada is winning} e5 2. Nf3 Nc6 3. Bc4 Nf6 4. Ng5 d5 5. exd5 Nxd5 6. d4 Bb4+ 7. c3 Be7 8. Nxf7 Kxf7`
	var positions []string
	posed := m.Ask("drill danger from:" + pgn)
	for range 5 {
		p := m.Puzzle(posed)
		if slices.Contains(positions, p.FEN()) || strings.Contains(p.NextLine+p.Summary, "Ada") || len(p.NextLine) > chat.MaxButtonLine {
			t.Errorf("%s came twice, or %q holds too much", p.FEN(), p.NextLine)
		}
		m.Wait(time.Second)
		positions, posed = append(positions, p.FEN()), m.Tap(m.Solve(posed), "Next")
	}
	ct.Expect(t, m.Ask("drill danger"), "level 1")
	ct.Expect(t, m.Ask("drill mixed ahead:1 from:"+pgn), "in your head")
	ct.Expect(t, m.Answer(m.Ask("drill mate from:"+ct.ScholarsMate), "Qxf7#"), "Correct!")
	m.Refused("drill mate from:"+pgn, "no `mate` puzzle to set in the 1 game that I read. Try `attackers`, `undefended`")
	ct.Expect(t, m.Ask("drill mate from:1. e4 e4 * "+ct.ScholarsMate), "I left out game 1. `1... e4` is illegal")
	m.Refused("drill mate from:1. e4 e4", "illegal")
}

func TestOptionsThatMakeNoSenseAreRefusedWithTheReason(t *testing.T) {
	m := ct.NewMember(t)
	for line, want := range map[string]string{
		"route piece:pawn": "only for the knight, queen", "count piece:rook": "only for the queen", "mate piece:rook": "not about one piece",
		"route ahead:1": "not set in a game", "stars from:e4 e5": "not set in a game", "squares blindfold:true": "the picture is the question",
		"fork level:2 ahead:1": "only from level 4", "fork level:5 piece:knight": "any piece may be the answer", "mate level:2 from:e4 e5": "leave the level out",
		"mistakes level:2": "as they were", "mixed piece:pawn ahead:1": "no kind of drill", "tour-d5 level:2": "same for everybody",
	} {
		m.Refused("drill "+line, want)
	}
	ct.Expect(t, m.Ask("drill fork ahead:3"), "level 4", "in your head")
	ct.Expect(t, m.Ask("drill mixed piece:pawn"), "white pawn")
	ct.Expect(t, m.Ask("drill route piece:bishop"), "Bishop route")
}

func TestMixedLeansToWeakKindsAndStatsNamesTheWeakest(t *testing.T) {
	m := ct.NewMember(t)
	for _, kind := range kinds.Dealt() {
		for range 4 {
			if posed := m.Ask("drill level:1 kind:" + kind.ID); kind.ID == "pins" {
				m.Tap(posed, "Show solution")
			} else {
				m.Solve(posed)
			}
		}
	}
	pins := 0
	for range 320 {
		if m.Puzzle(m.Ask("drill mixed level:1")).Kind.ID == "pins" {
			pins++
		}
	}
	if pins < 40 { // an even share is 20
		t.Errorf("pins came %d times", pins)
	}
	stats := m.Ask("stats")
	ct.Expect(t, stats, "Next, practise Pins, where 4 of your 4")
	ct.Expect(t, m.Tap(stats, "Practise that"), "Pins, level 1")
}

func TestStatsCountAPuzzleOnceAndGoWeekByWeek(t *testing.T) {
	storetest.Each(t, func(t *testing.T, database string) {
		m := ct.MemberOn(t, database)
		posed := m.As("12").Ask("challenge queen d4")
		for _, guess := range []string{"1", "2", "3"} {
			m.Answer(posed, guess)
		}
		ct.Expect(t, m.Answer(posed, "27"), "only the first two tries")
		m.Wait(13 * 24 * time.Hour)
		m.Solve(m.Ask("drill checks"))
		stats := m.Ask("stats")
		ct.Expect(t, stats, "Look out for d4 (1).")
		if alt := m.Tap(stats, "Week by week").Picture.Alt; !strings.HasSuffix(alt, "28 Dec: 0 of 0. From 4 Jan: 0 of 1. From 11 Jan: 1 of 1.") {
			t.Error(alt)
		}
	})
}
