package commands

import (
	"bytes"
	"encoding/json"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"boardsight/internal/chat"
	"boardsight/internal/chess/rules"
	"boardsight/internal/course"
	"boardsight/internal/puzzle"
	"boardsight/internal/puzzle/kinds"
	"boardsight/internal/testkit/storetest"
)

const (
	ladder = `[Event "Ladder @everyone"] [White "Secretname"] [FEN "7k/8/8/8/8/8/8/RR4K1 w - - 0 1"] {Mate in _two_.} 1. Ra7 {Cut off.} Kg8 2. Rb8# *`
	skewer = `[Event "Skewer"] [FEN "R7/P4k2/8/8/8/8/r7/6K1 w - - 0 1"] 1. Rh8 (1. Rf8+ {A gift.}) Rxa7 2. Rh7+ Ke6 3. Rxa7 *`
	flawed = `[FEN "6k1/5ppp/8/8/8/8/5PPP/R5K1 w - - 0 1"] 1. Ra7 *`
	broken = `[FEN "6k1/5ppp/8/8/8/8/5PPP/R5K1 w - - 0 1"] 1. Qa7 *`
)

func TestALineGoesOnAcrossProcessesAndPlaysEachMoveOnce(t *testing.T) {
	storetest.Each(t, func(t *testing.T, url string) {
		coach, ada := memberWith(t, url), memberWith(t, url).pupil("12")
		post := coach.posted("challenge tactics fen:" + skewer)
		expect(t, *post.Aside, "1. Rh8 Rxa7 2. Rh7+ Ke6 3. Rxa7")
		expect(t, ada.answer(post, "Rf8"), "Not quite", "`A gift.`")

		key := ada.line(ada.tap(post, "Ra8"), "h8")
		replies := make([]chat.Reply, 4)
		var taps sync.WaitGroup
		for i := range replies {
			taps.Go(func() { replies[i], _ = ada.try(key) })
		}
		taps.Wait()
		for _, reply := range replies {
			expect(t, reply, "Black answers 1... Rxa7", "So far: 1. Rh8 Rxa7\n")
		}

		// The post's own buttons are now behind, and try nothing.
		ada = coach.pupil("12")
		caughtUp := ada.answer(post, "Kf1")
		expect(t, caughtUp, "where you have got to")
		second := ada.answer(caughtUp, "Rh7")
		if second.Correct != nil || !strings.Contains(string(toJSON(t, second.Puzzle())), `"input":"line","fen":"8/r6R/4k3/8/8/8/8/6K1 w`) {
			t.Errorf("in mid-line: %s", toJSON(t, second.Puzzle()))
		}
		expect(t, ada.answer(second, "Rxa7"), "Correct!", "wins a rook", "1 point")
		expect(t, ada.answer(second, "Rxa7"), "Correct!", "already solved")
		expect(t, ada.tap(post, "Ra8"), "already finished")
		expect(t, coach.pupil("13").solve(post), "2 points")

		step := coach.tap(coach.tap(post, "Close"), "Step through")
		expect(t, coach.tap(coach.tap(coach.tap(step, "Forward"), "Forward"), "Back"), "After 1. Rh8 Rxa7\n")
	})
}

func TestACoachsPuzzlesArePlayedAsWritten(t *testing.T) {
	storetest.Each(t, func(t *testing.T, url string) {
		coach := memberWith(t, url)
		file := " from:" + strings.Join([]string{ladder, broken, skewer, flawed, "1. e4 e5 *"}, "\n\n")
		told := []string{"I read 3 puzzles", "left out number 2", "left out number 5", "In puzzle 3, the engine doubts 1. Ra7 and would play 1. Ra8#"}

		first := coach.ask("drill tactics" + file)
		expect(t, first, append(told, "`Ladder @everyone`", "`Mate in _two_.`", "Puzzle 1 of 3")...)
		second := coach.tap(coach.solve(first), "Next")
		last := coach.tap(coach.solve(second), "Next")
		expect(t, coach.answer(last, "Ra7"), "Correct!")
		expect(t, coach.tap(coach.tap(last, "Show solution"), "Next"), "last one")
		coach.as("12").refused(coach.line(coach.tap(first, "Show solution"), "Next"), "no longer have those puzzles")

		post := coach.posted("club homework tactics" + file)
		expect(t, *post.Aside, told...)
		if strings.Contains(words(post), "Ra8") {
			t.Error("the post gives an answer away")
		}
		ada := coach.pupil("12")
		expect(t, ada.answer(ada.tap(post, "Start"), "Ra7"), "`Cut off.`")
		resumed := ada.tap(post, "Start")
		expect(t, resumed, "1 of 3", "So far: 1. Ra7 Kg8")
		second = ada.tap(ada.solve(resumed), "Next")
		expect(t, second, "`Skewer`")
		expect(t, ada.solve(ada.tap(ada.solve(second), "Next")), "finishes your homework")

		if sheet := coach.ask("worksheet tactics 2" + file); !bytes.HasPrefix(sheet.File.Content, []byte("%PDF")) {
			t.Error("the worksheet is no PDF")
		}
		coach.refused("worksheet tactics 4"+file, "only 3 positions")
		coach.refused("worksheet endgame 4", "too many moves")
		coach.refused("club race endgame", "`endgame`")
		coach.refused("drill defend"+file, "only from my own positions")
		coach.refused("challenge tactics fen:7k/8/8/8/8/8/8/RR4K1 w", "Write the solution's moves")

		next := coach.line(coach.tap(first, "Show solution"), "Next")
		coach.ask("forget confirm:true")
		coach.refused(next, "no longer have those puzzles")
	})
}

func TestAWrittenPuzzleClaimsOnlyWhatHolds(t *testing.T) {
	m := newMember(t)
	expect(t, m.answer(m.ask("drill tactics from:7k/8/8/8/8/8/8/RR4K1 w - - 0 1 1. Ra7 Kg8 2. Rb8#"), "Rb7"), "just as soon")
	oneMove := m.ask("drill tactics from:r5k1/5ppp/8/8/8/8/1Q3PPP/1R4K1 w - - bm Qb8;")
	expect(t, m.answer(oneMove, "Qb8"), "It is mate in two: 1. Qb8+ Rxb8 2. Rxb8#")
	const trap = "rn1qkbnr/ppp2p1p/3p2p1/4p3/2B1P1b1/2N2N2/PPPP1PPP/R1BQK2R w KQkq - 0 5 Nxe5 Bxd1 Bxf7+ Ke7 Nd5#"
	if verdict := m.solve(m.ask("drill tactics from:" + trap)); strings.Contains(verdict.Body, "Mate in three") {
		t.Errorf("a mate that is not forced gets%s", words(verdict))
	}
}

func TestAnIllegalMoveInALessonNamesItsRule(t *testing.T) {
	m := newMember(t)
	for stage, c := range map[string]struct{ move, want string }{
		"castling": {"O-O", "the bishop on c4 attacks f1"}, "en-passant": {"dxc6", "has just gone two squares"},
	} {
		third := m.tap(m.solve(m.tap(m.solve(m.ask("learn "+stage+" go:on")), "Next")), "Next")
		m.refused(third.AnswerLine+" text:"+c.move, c.want)
	}
}

func TestAGamesMistakesAreDealtAsTactics(t *testing.T) {
	m := newMember(t)
	posed := m.ask("drill tactics from:" + scholarsMate)
	expect(t, posed, "3... Nf6 was a mistake. Find a better move")
	expect(t, m.answer(posed, "Nf6"), "allows mate in one")
	for _, better := range []string{"g6", "Qe7"} {
		other := m.as("1" + better)
		expect(t, other.answer(other.ask("drill tactics from:"+scholarsMate), better), "Correct!")
	}
	punish := m.tap(m.tap(posed, "Show solution"), "Next")
	expect(t, m.answer(punish, "Qxf7"), "checkmate")
	m.refused("drill tactics from:1. e4 e5 2. Nf3", "no `tactics` puzzle")
}

func TestARushKeepsAPersonalBest(t *testing.T) {
	storetest.Each(t, func(t *testing.T, url string) {
		m := memberWith(t, url)
		posed := m.ask("rush tactics")
		for range 5 {
			posed = m.solve(posed)
		}
		if level := m.puzzle(posed).Level; level != 2 {
			t.Errorf("the sixth puzzle is at level %d", level)
		}
		m.as("12").refused(posed.AnswerLine, "not reached", chat.Field{Name: "text", Value: "e4"})
		m.wait(3*time.Minute + time.Second)
		over := m.answer(posed, "e4")
		expect(t, over, "Time is up", "You solved 5", "new personal best")

		posed = m.ask("rush mate")
		expect(t, m.tap(m.miss(m.tap(m.miss(m.tap(m.miss(m.solve(posed)), "Next")), "Next")), "My result"), "You are out", "You solved 1", "new personal best")
		again := m.tap(over, "Go again")
		m.wait(4 * time.Minute)
		expect(t, m.answer(again, "e4"), "Your best is 5")
		expect(t, m.ask("leaderboard period:all"), "Nobody has scored")
		expect(t, m.ask("drill mistakes"), "You missed this one before")

		m.ask("forget confirm:true")
		again = m.ask("rush tactics")
		m.wait(4 * time.Minute)
		expect(t, m.answer(again, "e4"), "Your best is 0")
	})
}

func TestAMissComesBackAfterADayAWeekAndAMonth(t *testing.T) {
	const day = 24 * time.Hour
	m := newMember(t)
	m.miss(m.ask("drill mate"))
	m.solve(m.ask("drill mistakes"))
	for _, wait := range []time.Duration{day, 7 * day, 30 * day} {
		m.wait(wait - time.Minute)
		expect(t, m.ask("drill mistakes"), "No mistakes")
		m.wait(time.Minute)
		expect(t, m.ask("stats"), "Due for another look: 1 missed puzzle")
		expect(t, m.ask("drill mixed"), "Due for another look: 1 missed puzzle")
		m.solve(m.ask("drill mistakes"))
	}
	m.wait(400 * day)
	expect(t, m.ask("drill mistakes"), "No mistakes")
}

// simulate plays mixed puzzles with a chance of solving each level, and returns what was dealt.
func simulate(m member, rng *rand.Rand, chances [5]float64, puzzles int) (dealt []puzzle.Puzzle) {
	for range puzzles {
		posed := m.ask("drill mixed")
		p := m.puzzle(posed).Puzzle
		if dealt = append(dealt, p); rng.Float64() < chances[p.Level-1] {
			m.solve(posed)
		} else {
			m.tap(posed, "Show solution")
		}
		m.wait(time.Minute)
	}
	return dealt
}

func TestAStrongPupilRisesQuicklyAndABeginnerIsNotRushed(t *testing.T) {
	const pupils, puzzles = 12, 20
	m, rng := newMember(t), rand.New(rand.NewPCG(2, 2))
	var latestTop, latestTactic, hard int
	for n := range pupils {
		strong := simulate(m.as("1"+strconv.Itoa(n)), rng, [5]float64{1, 1, 1, 1, 1}, puzzles)
		top := slices.IndexFunc(strong, func(p puzzle.Puzzle) bool { return p.Level == 5 })
		tactic := slices.IndexFunc(strong, func(p puzzle.Puzzle) bool { return p.Kind == kinds.Tactics })
		if top < 0 || tactic < 0 {
			t.Errorf("pupil %d met level 5 at %d and tactics at %d", n, top, tactic)
		}
		latestTop, latestTactic = max(latestTop, top+1), max(latestTactic, tactic+1)
		for _, p := range simulate(m.as("2"+strconv.Itoa(n)), rng, [5]float64{0.6, 0.35, 0.15, 0.05, 0}, puzzles) {
			if p.Level > 2 || p.Kind.Flow != puzzle.OneAnswer {
				hard++
			}
		}
	}
	t.Logf("strong pupils met level 5 by puzzle %d and tactics by %d; %d of beginners' %d were hard", latestTop, latestTactic, hard, pupils*puzzles)
	if hard > pupils*puzzles/10 {
		t.Error("beginners are rushed")
	}
}

func TestTheCourseEndsInAGameAndItsReview(t *testing.T) {
	m, answers := newMember(t), 0
	reply := m.ask("learn")
	for _, stage := range course.Stages() {
		expect(t, reply, stage.Title)
		for reply = m.tap(reply, "Start"); reply.AnswerLine != "" && stage.ID != "game"; answers++ {
			reply = m.tap(m.solve(reply), "Next")
		}
		if stage.ID != "game" {
			expect(t, reply, "★★★", "3 of 3")
			reply = m.tap(reply, "Next stage")
		}
	}
	second := m.answer(m.answer(reply, "e4"), "Ke2")
	undone := m.tap(second, "Undo")
	expect(t, m.tap(second, "Undo"), "where you have got to")
	if played := m.puzzle(m.tap(m.ask("learn"), "Start")).Played; played.Plies() != 2 || answers != 3*(len(course.Stages())-1) {
		t.Errorf("the game is at %q, after %d puzzles", played.UCI(), answers)
	}
	end := m.playOut(undone)
	expect(t, end, "You win!")
	expect(t, m.tap(end, "Review the game"), "for White", "built-in search")
	expect(t, m.tap(end, "Next"), "Your first game: ★★★")
}

func TestAnEndingWonOverParIsSolvedButNotCorrect(t *testing.T) {
	m := newMember(t)
	post := m.ask("club homework endgame 1 piece:rook level:2")
	ada := m.pupil("12")
	posed := ada.tap(post, "Start")
	p := ada.puzzle(posed).Puzzle
	for _, move := range p.Game.Last().Moves() {
		if v := p.Grade(puzzle.Answer{Moves: []rules.Attempt{{Move: move}}}); v.GoesOn && strings.Contains(v.Lines[0], "quicker") {
			end := ada.playOut(ada.answer(posed, move.String()))
			if expect(t, end, "over par", "finishes your homework"); *end.Correct {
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
