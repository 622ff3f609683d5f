package practice_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"
	"unicode/utf8"

	ct "boardsight/commands/internal/commandtest"
	"boardsight/internal/chat"
	"boardsight/internal/progress"
	"boardsight/internal/puzzle"
	"boardsight/internal/puzzle/kinds"
	"boardsight/internal/say"
	"boardsight/internal/testkit/drilltest"
	"boardsight/internal/testkit/saytest"
	"boardsight/internal/testkit/slow"
)

func TestEveryKindOfDrillCanBePlayed(t *testing.T) {
	slow.Test(t)
	m := ct.NewMember(t)
	for _, kind := range kinds.Dealt() {
		for level := 1; level <= progress.MaxLevel; level++ {
			posed := m.Ask(fmt.Sprintf("drill %s blindfold:%v level:%d", kind.ID, !kind.NeedsPicture, level))
			hint := m.Tap(posed, "Hint")
			verdict := m.PlayOut(hint)
			solution, next := m.Tap(verdict, "Show solution"), m.Tap(verdict, "Next")
			ct.Expect(t, verdict, "Correct!")
			if shown := posed.Picture != nil || hint.Picture != nil || next.Picture != nil; shown != kind.NeedsPicture || next.Title.English() != posed.Title.English() {
				t.Errorf("%s: a board was shown blindfold, or %q follows", posed.Title.English(), next.Title.English())
			}
			if len(verdict.Picture.Encode(say.English)) == 0 || len(solution.Picture.Encode(say.English)) == 0 {
				t.Errorf("%s: a picture is empty", posed.Title.English())
			}
		}
	}
}

func TestTheLevelFollowsTheMember(t *testing.T) {
	slow.Test(t)
	m := ct.NewMember(t)
	posed := m.Ask("drill distance")
	for range 2 {
		ct.Expect(t, posed, "level 1")
		posed = m.Tap(m.Tap(posed, drilltest.Right(m.Puzzle(posed).Puzzle)), "Next")
	}
	ct.Expect(t, posed, "level 2")
	posed = m.Tap(m.Tap(posed, "Show solution"), "Next")
	ct.Expect(t, posed, "level 1")
	ct.Expect(t, m.Tap(m.Ask("stats"), "Each puzzle type"), "Knight distance: 2 of 3")
	for range 8 {
		posed = m.Tap(m.Tap(posed, drilltest.Right(m.Puzzle(posed).Puzzle)), "Next")
	}
	ct.Expect(t, posed, "level 4")
	ct.Expect(t, m.Ask("drill mate"), "level 3")
}

func TestOptionsThatMakeNoSenseAreRefusedWithTheReason(t *testing.T) {
	slow.Test(t)
	m := ct.NewMember(t)
	for line, want := range map[string]string{
		"route piece:pawn": "only for the knight, queen", "count piece:rook": "only for the queen", "mate piece:rook": "not about one piece",
		"route ahead:1": "not set in a game", "stars from:e4 e5": "not set in a game", "squares blindfold:true": "the picture is the question",
		"fork level:2 ahead:1": "only from level 4", "fork level:5 piece:knight": "any piece may be the answer", "mate level:2 from:e4 e5": "leave the level out",
		"mistakes level:2": "just as it was", "mixed piece:pawn ahead:1": "no kind of drill", "tour-d5 level:2": "same for everybody",
	} {
		m.Refused("drill "+line, want)
	}
	ct.Expect(t, m.Ask("drill fork ahead:3"), "level 4", "in your head")
	ct.Expect(t, m.Ask("drill mixed piece:pawn"), "white pawn")
	ct.Expect(t, m.Ask("drill route piece:bishop"), "Bishop route")
}

// simulate plays mixed puzzles, and returns them. For each level, chances gives the chance of a right answer.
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
	slow.Test(t)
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

func TestEachChoiceOfDrillSaysWhatItIs(t *testing.T) {
	command, _, err := ct.MemberOn(t, ct.NoDatabase).App.CutCommand("drill")
	if err != nil {
		t.Fatal(err)
	}
	kind := command.Option("kind")
	for _, choice := range kind.Choices {
		if name := choice + ": " + kind.Meanings[choice].In(saytest.MadeUp()); kind.Meanings[choice].IsZero() || utf8.RuneCountInString(name) > chat.MaxDescription {
			t.Errorf("%s has no meaning, or one too long for Discord", choice)
		}
	}
}

func TestAPupilIsToldOnceInEachServerThatCoachesSeeAnswers(t *testing.T) {
	m := ct.NewMember(t).Pupil("12")
	first := m.Ask("drill count")
	ct.Expect(t, first, "Coaches see your answers.")
	if second := m.Tap(m.Solve(first), "Next"); strings.Contains(ct.Words(second), "Coaches") {
		t.Error("it is said again")
	}
	ct.Expect(t, m.In("2").Ask("drill count"), "Coaches see your answers.")
}
