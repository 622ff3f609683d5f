package play_test

import (
	"fmt"
	"math/rand/v2"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	ct "boardsight/commands/internal/commandtest"
	"boardsight/internal/chat"
	"boardsight/internal/course"
	"boardsight/internal/progress"
	"boardsight/internal/puzzle/kinds"
	"boardsight/internal/say"
	"boardsight/internal/testkit/drilltest"
	"boardsight/internal/testkit/slow"
	"boardsight/solver"
)

var square = regexp.MustCompile(`[a-h][1-8]`)

// checkScreen checks that a screen of a puzzle suits a phone, and that Discord would take its controls.
func checkScreen(t *testing.T, reply chat.Reply, mostWords int) chat.Reply {
	t.Helper()
	mostControls := 4
	if reply.Correct != nil {
		mostControls = 7
	}
	words := ct.Words(reply) + "\n" + reply.Prompt.English()
	others, coloured, lines := 0, 0, map[string]bool{}
	for _, b := range slices.Concat(reply.Buttons...) {
		if !b.Key {
			others++
		}
		if b.Style != chat.Plain && b.Style != chat.Disabled {
			coloured++
		}
		if lines[b.Line] || len(b.Line) > chat.MaxButtonLine {
			t.Errorf("the line %q is there twice, or is too long", b.Line)
		}
		lines[b.Line] = true
	}
	if n := len(strings.Fields(words)); n > mostWords || others > mostControls || coloured > 1 || len(reply.Buttons)+len(reply.Menus) > 5 {
		t.Errorf("%d words, %d controls and %d coloured, in %d rows:%s", n, others, coloured, len(reply.Buttons), words)
	}
	for _, menu := range reply.Menus {
		if square.MatchString(menu.Placeholder.English()) {
			t.Errorf("a menu is named by squares: %s", menu.Placeholder.English())
		}
	}
	return reply
}

func keysOf(reply chat.Reply) []chat.Button {
	return slices.DeleteFunc(slices.Concat(reply.Buttons...), func(b chat.Button) bool { return !b.Key || b.Style == chat.Disabled })
}

func has(reply chat.Reply, label string) bool {
	return slices.ContainsFunc(ct.Buttons(reply), func(b chat.Button) bool { return b.Label.English() == label })
}

const puzzleWords, verdictWords = 30, 50

// checkPuzzle checks each screen on the way through a puzzle, and returns the verdict on its right answer.
func checkPuzzle(t *testing.T, m ct.Member, rng *rand.Rand, posed chat.Reply) chat.Reply {
	t.Helper()
	checkScreen(t, posed, puzzleWords)
	for hint, label := posed, "Hint"; has(hint, label); label = "More" {
		hint = checkScreen(t, m.Tap(hint, label), puzzleWords)
	}
	if wrong := drilltest.Wrong(m.Puzzle(posed).Puzzle); wrong != "" {
		miss := checkScreen(t, m.Answer(posed, wrong), verdictWords)
		if len(keysOf(miss)) > 0 || miss.Buttons[0][0].Style != chat.Primary {
			t.Errorf("the picture of a mistake has keys under it, or no next step:%s", ct.Words(miss))
		}
	}
	// Tapping at random reaches the keypad's other screens, and answers that are wrong in several ways.
	shown := posed
	for taps := 0; taps < 8 && shown.Correct == nil; taps++ {
		keys := keysOf(shown)
		next, err := m.Try(keys[rng.IntN(len(keys))].Line)
		if err != nil {
			continue // With moves in the head, the keys can spell a move that is refused.
		}
		if shown = next; shown.Correct == nil {
			checkScreen(t, shown, puzzleWords)
		}
	}
	if has(shown, "Submit") {
		if verdict, err := m.Try(m.Line(shown, "Submit")); err == nil {
			shown = verdict
		}
	}
	checkScreen(t, shown, verdictWords)
	for shown = m.Ask("tap " + m.Puzzle(posed).ID); shown.AnswerLine != "" && shown.Correct == nil; {
		checkScreen(t, shown, puzzleWords)
		shown = m.Answer(shown, drilltest.Right(m.Puzzle(shown).Puzzle))
	}
	checkScreen(t, m.GiveUp(posed), verdictWords)
	return checkScreen(t, shown, verdictWords)
}

func TestEveryScreenOfEveryKindSuitsAPhone(t *testing.T) {
	slow.Test(t)
	coach, rng := ct.NewMember(t), rand.New(rand.NewPCG(3, 3))
	for i, kind := range kinds.All() {
		var lines []string
		for level := 1; level <= progress.MaxLevel && kind.Tour == nil; level++ {
			lines = append(lines, fmt.Sprintf("drill %s level:%d", kind.ID, level))
		}
		switch {
		case kind.Tour != nil:
			lines = append(lines, "drill "+kind.ID)
		case kind.From != nil:
			lines = append(lines, "drill "+kind.ID+" level:4 ahead:3")
		case slices.Contains(kind.Pieces, solver.Queen):
			lines = append(lines, "drill "+kind.ID+" level:1 piece:queen")
		}
		for n, line := range slices.Repeat(lines, rounds()) {
			m := coach.Pupil(strconv.Itoa(1000*(i+1) + n))
			checkPuzzle(t, m, rng, m.Ask(line))
		}
	}
}

func TestEveryScreenOfTheCourseSuitsAPhone(t *testing.T) {
	slow.Test(t)
	m, rng := ct.NewMember(t).Pupil("12"), rand.New(rand.NewPCG(3, 3))
	for _, stage := range course.Stages() {
		for reply := m.Ask("learn " + stage.ID + " go:on"); reply.AnswerLine != "" && stage.ID != "game"; {
			reply = m.Tap(checkPuzzle(t, m, rng, reply), "Next")
		}
	}
	game := m.Ask("learn game go:on")
	for _, move := range []string{"e4", "Ba6", "Qh5", "Nf3"} {
		if next, err := m.Try(game.AnswerLine + " text:" + move); err == nil {
			game = checkScreen(t, next, puzzleWords)
			checkScreen(t, m.Tap(game, "Hint"), puzzleWords)
		}
	}
}

// rounds is how many puzzles of each kind and level are played.
func rounds() int {
	if os.Getenv("BOARDSIGHT_TEST_THOROUGH") != "" {
		return 6
	}
	return 1
}

func TestAHintStaysOnScreen(t *testing.T) {
	coach := ct.NewMember(t)
	m, post := coach.Pupil("12"), coach.Ask("challenge checks fen:6k1/6pp/8/8/8/8/5PPP/R4BK1 w")
	const hint = "There are 2."
	chosen := m.Tap(m.Tap(post, "Hint"), "♖a1")
	ct.Expect(t, chosen, hint)
	ct.Expect(t, m.Tap(chosen, "Undo"), hint)
	one := m.Tap(chosen, "a8")
	ct.Expect(t, m.Tap(m.Tap(one, "Submit"), "Try again"), hint)
	back := m.Tap(m.Tap(one, "Show solution"), "Keep trying")
	if ct.Expect(t, back, hint); m.Line(back, "Submit") != m.Line(one, "Submit") {
		t.Error("thinking of giving up lost what was tapped")
	}
	if free := coach.Pupil("13").Tap(chosen, "Undo"); strings.Contains(ct.Words(free), hint) {
		t.Error("a button gave a hint to somebody who had not asked for one")
	}
}

func TestKeysGiveNothingAwayWhereLegalityIsTheQuestion(t *testing.T) {
	slow.Test(t)
	m := ct.NewMember(t)
	// The pawn on c6 blocks the bishop.
	const fen = "6k1/6pp/n1p5/1B6/8/8/5PPP/6K1 w"
	for kind, offered := range map[string]bool{"captures": true, "checks": true, "win": false} {
		posed := m.Ask("challenge " + kind + " fen:" + fen)
		bishop := m.Tap(posed, "♗b5")
		marksMoves := strings.Count(bishop.Picture.Text(say.English), "*") > strings.Count(posed.Picture.Text(say.English), "*")
		if has(bishop, "d7") != offered || marksMoves == offered {
			t.Errorf("%s: the blocked move has a key: %t, and moves are marked: %t\n%s", kind, has(bishop, "d7"), marksMoves, bishop.Picture.Text(say.English))
		}
	}
	if ahead := m.Ask("drill checks ahead:3"); keysOf(ahead)[0].Label.English() != "a" {
		t.Error("the keys show where the pieces have got to")
	}
}
