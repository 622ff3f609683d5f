package progress

import (
	"strings"
	"testing"
)

func TestTheLevelFollowsRecentResults(t *testing.T) {
	settled := Experience{Played: placingPuzzles}
	for _, c := range []struct {
		results string
		e       Experience
		want    int
	}{
		{"++", settled, 1}, {"+++", settled, 2}, {"++-++", settled, 1}, {"+++--", settled, 1}, {"+++-+-", settled, 2}, {"----", settled, 1},
		{"++++++++", Experience{}, 5}, {"++++-", Experience{}, 2}, {strings.Repeat("+", 20), Experience{}, 5},
		{"+", Experience{Kinds: 2, LevelSum: 10}, 4}, {"---", Experience{Kinds: 2, LevelSum: 10}, 1},
	} {
		var skill Skill
		for _, result := range c.results {
			skill = skill.after(skill.NextLevel(c.e), result == '+', c.e)
			c.e.Played++
		}
		if skill.Level != c.want {
			t.Errorf("%+v: level %d", c, skill.Level)
		}
	}
	if skill := (Skill{Level: 3}); skill.after(5, false, settled) != skill || skill.after(1, true, settled) != skill {
		t.Error("a miss at a chosen higher level, or a solve at a lower one, changed the skill")
	}
}

func TestOnlyTwoTriesScoreWhereAnswersAreFew(t *testing.T) {
	for steps, want := range map[string]int{"+": 2, "x+": 1, "xx+": 0} {
		points, _, streak := play(Record{}, Contest{Scoring: Scores, FewAnswers: true, Day: tuesday.Today}, steps)
		if points != want || streak.Days != min(want, 1) {
			t.Errorf("%s: %d points and %+v", steps, points, streak)
		}
	}
}

func TestStars(t *testing.T) {
	for clean, want := range []int{1, 1, 1, 2, 2, 3, 3} {
		if got := (StageRecord{Done: 6, Clean: clean}).Award(); got != want {
			t.Errorf("%d clean of 6 get %d stars", clean, got)
		}
	}
}

var tuesday = Calendar{Today: "2027-01-05", Previous: "2027-01-04"}

// play takes steps written as h for a hint, s for the solution, and x and + for
// a wrong and a right answer. It adds up their changes.
func play(r Record, stakes Stakes, steps string) (points int, tally Tally, streak Streak) {
	for _, step := range steps {
		change := AfterAnswer(r, stakes, Answer{Right: step == '+'}, tuesday)
		switch step {
		case 'h':
			change = AfterHint(r)
		case 's':
			change = AfterSolution(r, stakes)
		}
		r.Result, points = change.Result, points+change.Points
		tally = tally.Plus(change.Tally)
		if change.Streak != nil {
			r.Streak = *change.Streak
		}
	}
	return points, tally, r.Streak
}

func TestPointsAndTallies(t *testing.T) {
	for steps, want := range map[string]struct {
		points int
		tally  Tally
	}{
		"+": {2, Tally{1, 1, 1, 0}}, "++hs": {2, Tally{1, 1, 1, 0}}, "x+": {1, Tally{1, 0, 1, 0}}, "h+": {1, Tally{1, 1, 1, 0}},
		"s+": {0, Tally{1, 0, 0, 1}}, "xss": {0, Tally{1, 0, 0, 1}}, "h": {},
	} {
		if points, tally, _ := play(Record{}, Contest{Scoring: Scores}, steps); points != want.points || tally != want.tally {
			t.Errorf("%s: %d points and %+v", steps, points, tally)
		}
	}
}

func TestStreaks(t *testing.T) {
	alive, lapsed := Streak{4, "2027-01-04"}, Streak{4, "2027-01-03"}
	today := Contest{Scoring: Scores, Day: tuesday.Today}
	for name, c := range map[string]struct {
		before Streak
		stakes Stakes
		steps  string
		want   int
	}{
		"goes on":            {alive, today, "x+", 5},
		"starts again":       {lapsed, today, "+", 1},
		"yesterday's puzzle": {alive, Contest{Scoring: Scores, Day: tuesday.Previous}, "+", 4},
		"after the solution": {lapsed, today, "s+", 0},

		"outside a club's server": {Streak{}, Contest{Scoring: OutsideClub, Day: tuesday.Today}, "+", 1},
	} {
		if _, _, streak := play(Record{Streak: c.before}, c.stakes, c.steps); streak.Length(tuesday) != c.want {
			t.Errorf("%s: got %+v", name, streak)
		}
	}
}
