package commands_test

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

	ct "boardsight/commands/internal/commandtest"
	"boardsight/internal/chat"
	"boardsight/internal/chess/rules"
	"boardsight/internal/course"
	"boardsight/internal/puzzle"
	"boardsight/internal/puzzle/kinds"
	"boardsight/internal/testkit/storetest"
)

const (
	flawed = `[FEN "6k1/5ppp/8/8/8/8/5PPP/R5K1 w - - 0 1"] 1. Ra7 *`
	broken = `[FEN "6k1/5ppp/8/8/8/8/5PPP/R5K1 w - - 0 1"] 1. Qa7 *`
)

func TestALineGoesOnAcrossProcessesAndPlaysEachMoveOnce(t *testing.T) {
	storetest.Each(t, func(t *testing.T, url string) {
		coach, ada := ct.MemberOn(t, url), ct.MemberOn(t, url).Pupil("12")
		post := coach.Posted("challenge tactics fen:" + ct.Skewer)
		ct.Expect(t, *post.Aside, "1. Rh8 Rxa7 2. Rh7+ Ke6 3. Rxa7")
		ct.Expect(t, ada.Answer(post, "Rf8"), "Not quite", "`A gift.`")

		key := ada.Line(ada.Tap(post, "Ra8"), "h8")
		replies := make([]chat.Reply, 4)
		var taps sync.WaitGroup
		for i := range replies {
			taps.Go(func() { replies[i], _ = ada.Try(key) })
		}
		taps.Wait()
		for _, reply := range replies {
			ct.Expect(t, reply, "Black answers 1... Rxa7", "So far: 1. Rh8 Rxa7\n")
		}

		// The post's own buttons are now behind, and try nothing.
		ada = coach.Pupil("12")
		caughtUp := ada.Answer(post, "Kf1")
		ct.Expect(t, caughtUp, "where you have got to")
		second := ada.Answer(caughtUp, "Rh7")
		if second.Correct != nil || !strings.Contains(string(toJSON(t, second.Puzzle())), `"input":"line","fen":"8/r6R/4k3/8/8/8/8/6K1 w`) {
			t.Errorf("in mid-line: %s", toJSON(t, second.Puzzle()))
		}
		ct.Expect(t, ada.Answer(second, "Rxa7"), "Correct!", "wins a rook", "1 point")
		ct.Expect(t, ada.Answer(second, "Rxa7"), "Correct!", "already solved")
		ct.Expect(t, ada.Tap(post, "Ra8"), "already finished")
		ct.Expect(t, coach.Pupil("13").Solve(post), "2 points")

		step := coach.Tap(coach.Tap(post, "Close"), "Step through")
		ct.Expect(t, coach.Tap(coach.Tap(coach.Tap(step, "Forward"), "Forward"), "Back"), "After 1. Rh8 Rxa7\n")
	})
}

func TestACoachsPuzzlesArePlayedAsWritten(t *testing.T) {
	storetest.Each(t, func(t *testing.T, url string) {
		coach := ct.MemberOn(t, url)
		file := " from:" + strings.Join([]string{ct.Ladder, broken, ct.Skewer, flawed, "1. e4 e5 *"}, "\n\n")
		told := []string{"I read 3 puzzles", "left out number 2", "left out number 5", "In puzzle 3, the engine doubts 1. Ra7 and would play 1. Ra8#"}

		first := coach.Ask("drill tactics" + file)
		ct.Expect(t, first, append(told, "`Ladder @everyone`", "`Mate in _two_.`", "Puzzle 1 of 3")...)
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
		ct.Expect(t, resumed, "1 of 3", "So far: 1. Ra7 Kg8")
		second = ada.Tap(ada.Solve(resumed), "Next")
		ct.Expect(t, second, "`Skewer`")
		ct.Expect(t, ada.Solve(ada.Tap(ada.Solve(second), "Next")), "finishes your homework")

		if sheet := coach.Ask("worksheet tactics 2" + file); !bytes.HasPrefix(sheet.File.Content, []byte("%PDF")) {
			t.Error("the worksheet is no PDF")
		}
		coach.Refused("worksheet tactics 4"+file, "only 3 positions")
		coach.Refused("worksheet endgame 4", "too many moves")
		coach.Refused("club race endgame", "`endgame`")
		coach.Refused("drill defend"+file, "only from my own positions")
		coach.Refused("challenge tactics fen:7k/8/8/8/8/8/8/RR4K1 w", "Write the solution's moves")

		next := coach.Line(coach.Tap(first, "Show solution"), "Next")
		coach.Ask("forget confirm:true")
		coach.Refused(next, "no longer have those puzzles")
	})
}

func TestAWrittenPuzzleClaimsOnlyWhatHolds(t *testing.T) {
	m := ct.NewMember(t)
	ct.Expect(t, m.Answer(m.Ask("drill tactics from:7k/8/8/8/8/8/8/RR4K1 w - - 0 1 1. Ra7 Kg8 2. Rb8#"), "Rb7"), "just as soon")
	oneMove := m.Ask("drill tactics from:r5k1/5ppp/8/8/8/8/1Q3PPP/1R4K1 w - - bm Qb8;")
	ct.Expect(t, m.Answer(oneMove, "Qb8"), "It is mate in two: 1. Qb8+ Rxb8 2. Rxb8#")
	const trap = "rn1qkbnr/ppp2p1p/3p2p1/4p3/2B1P1b1/2N2N2/PPPP1PPP/R1BQK2R w KQkq - 0 5 Nxe5 Bxd1 Bxf7+ Ke7 Nd5#"
	if verdict := m.Solve(m.Ask("drill tactics from:" + trap)); strings.Contains(verdict.Body, "Mate in three") {
		t.Errorf("a mate that is not forced gets%s", ct.Words(verdict))
	}
}

func TestAnIllegalMoveInALessonNamesItsRule(t *testing.T) {
	m := ct.NewMember(t)
	for stage, c := range map[string]struct{ move, want string }{
		"castling": {"O-O", "the bishop on c4 attacks f1"}, "en-passant": {"dxc6", "has just gone two squares"},
	} {
		third := m.Tap(m.Solve(m.Tap(m.Solve(m.Ask("learn "+stage+" go:on")), "Next")), "Next")
		m.Refused(third.AnswerLine+" text:"+c.move, c.want)
	}
}

func TestAGamesMistakesAreDealtAsTactics(t *testing.T) {
	m := ct.NewMember(t)
	posed := m.Ask("drill tactics from:" + ct.ScholarsMate)
	ct.Expect(t, posed, "3... Nf6 was a mistake. Find a better move")
	ct.Expect(t, m.Answer(posed, "Nf6"), "allows mate in one")
	for _, better := range []string{"g6", "Qe7"} {
		other := m.As("1" + better)
		ct.Expect(t, other.Answer(other.Ask("drill tactics from:"+ct.ScholarsMate), better), "Correct!")
	}
	punish := m.Tap(m.Tap(posed, "Show solution"), "Next")
	ct.Expect(t, m.Answer(punish, "Qxf7"), "checkmate")
	m.Refused("drill tactics from:1. e4 e5 2. Nf3", "no `tactics` puzzle")
}

func TestARushKeepsAPersonalBest(t *testing.T) {
	storetest.Each(t, func(t *testing.T, url string) {
		m := ct.MemberOn(t, url)
		posed := m.Ask("rush tactics")
		for range 5 {
			posed = m.Solve(posed)
		}
		if level := m.Puzzle(posed).Level; level != 2 {
			t.Errorf("the sixth puzzle is at level %d", level)
		}
		m.As("12").Refused(posed.AnswerLine, "not reached", chat.Field{Name: "text", Value: "e4"})
		m.Wait(3*time.Minute + time.Second)
		over := m.Answer(posed, "e4")
		ct.Expect(t, over, "Time is up", "You solved 5", "new personal best")

		posed = m.Ask("rush mate")
		ct.Expect(t, m.Tap(m.Miss(m.Tap(m.Miss(m.Tap(m.Miss(m.Solve(posed)), "Next")), "Next")), "My result"), "You are out", "You solved 1", "new personal best")
		again := m.Tap(over, "Go again")
		m.Wait(4 * time.Minute)
		ct.Expect(t, m.Answer(again, "e4"), "Your best is 5")
		ct.Expect(t, m.Ask("leaderboard period:all"), "Nobody has scored")
		ct.Expect(t, m.Ask("drill mistakes"), "You missed this one before")

		m.Ask("forget confirm:true")
		again = m.Ask("rush tactics")
		m.Wait(4 * time.Minute)
		ct.Expect(t, m.Answer(again, "e4"), "Your best is 0")
	})
}

func TestAMissComesBackAfterADayAWeekAndAMonth(t *testing.T) {
	const day = 24 * time.Hour
	m := ct.NewMember(t)
	m.Miss(m.Ask("drill mate"))
	m.Solve(m.Ask("drill mistakes"))
	for _, wait := range []time.Duration{day, 7 * day, 30 * day} {
		m.Wait(wait - time.Minute)
		ct.Expect(t, m.Ask("drill mistakes"), "No mistakes")
		m.Wait(time.Minute)
		ct.Expect(t, m.Ask("stats"), "Due for another look: 1 missed puzzle")
		ct.Expect(t, m.Ask("drill mixed"), "Due for another look: 1 missed puzzle")
		m.Solve(m.Ask("drill mistakes"))
	}
	m.Wait(400 * day)
	ct.Expect(t, m.Ask("drill mistakes"), "No mistakes")
}

// simulate plays mixed puzzles with a chance of solving each level, and returns what was dealt.
func simulate(m ct.Member, rng *rand.Rand, chances [5]float64, puzzles int) (dealt []puzzle.Puzzle) {
	for range puzzles {
		posed := m.Ask("drill mixed")
		p := m.Puzzle(posed).Puzzle
		if dealt = append(dealt, p); rng.Float64() < chances[p.Level-1] {
			m.Solve(posed)
		} else {
			m.Tap(posed, "Show solution")
		}
		m.Wait(time.Minute)
	}
	return dealt
}

func TestAStrongPupilRisesQuicklyAndABeginnerIsNotRushed(t *testing.T) {
	const pupils, puzzles = 12, 20
	m, rng := ct.NewMember(t), rand.New(rand.NewPCG(2, 2))
	var latestTop, latestTactic, hard int
	for n := range pupils {
		strong := simulate(m.As("1"+strconv.Itoa(n)), rng, [5]float64{1, 1, 1, 1, 1}, puzzles)
		top := slices.IndexFunc(strong, func(p puzzle.Puzzle) bool { return p.Level == 5 })
		tactic := slices.IndexFunc(strong, func(p puzzle.Puzzle) bool { return p.Kind == kinds.Tactics })
		if top < 0 || tactic < 0 {
			t.Errorf("pupil %d met level 5 at %d and tactics at %d", n, top, tactic)
		}
		latestTop, latestTactic = max(latestTop, top+1), max(latestTactic, tactic+1)
		for _, p := range simulate(m.As("2"+strconv.Itoa(n)), rng, [5]float64{0.6, 0.35, 0.15, 0.05, 0}, puzzles) {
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
	m, answers := ct.NewMember(t), 0
	reply := m.Ask("learn")
	for _, stage := range course.Stages() {
		ct.Expect(t, reply, stage.Title)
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
	ct.Expect(t, m.Tap(second, "Undo"), "where you have got to")
	if played := m.Puzzle(m.Tap(m.Ask("learn"), "Start")).Played; played.Plies() != 2 || answers != 3*(len(course.Stages())-1) {
		t.Errorf("the game is at %q, after %d puzzles", played.UCI(), answers)
	}
	end := m.PlayOut(undone)
	ct.Expect(t, end, "You win!")
	ct.Expect(t, m.Tap(end, "Review the game"), "for White", "built-in search")
	ct.Expect(t, m.Tap(end, "Next"), "Your first game: ★★★")
}

func TestAnEndingWonOverParIsSolvedButNotCorrect(t *testing.T) {
	m := ct.NewMember(t)
	post := m.Ask("club homework endgame 1 piece:rook level:2")
	ada := m.Pupil("12")
	posed := ada.Tap(post, "Start")
	p := ada.Puzzle(posed).Puzzle
	for _, move := range p.Game.Last().Moves() {
		if v := p.Grade(puzzle.Answer{Moves: []rules.Attempt{{Move: move}}}); v.GoesOn && strings.Contains(v.Lines[0], "quicker") {
			end := ada.PlayOut(ada.Answer(posed, move.String()))
			if ct.Expect(t, end, "over par", "finishes your homework"); *end.Correct {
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
