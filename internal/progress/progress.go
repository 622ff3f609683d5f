// Package progress holds the rules of points, levels and streaks, as pure
// functions from a member's record to the change in it.
package progress

import "time"

// A Result is how far one member has got with one puzzle.
type Result struct {
	// Tries counts different answers, up to and including the right one.
	Tries                 int
	Hinted, Shown, Solved bool
	Points                int
	// Line holds the moves so far in a puzzle with replies.
	Line string
}

// Begun reports whether the puzzle already counts in the member's accuracy.
func (r Result) Begun() bool { return r.Tries > 0 || r.Shown }

// Over reports whether the member has solved the puzzle or seen its solution.
func (r Result) Over() bool { return r.Solved || r.Shown }

const fullPoints = 2

// Clean reports whether it was solved at the first try, with no help.
func (r Result) Clean() bool { return r.Solved && r.Tries == 1 && !r.Hinted && !r.Shown }

// scoringTries is how many can score at a puzzle that could be solved by trying each answer.
const scoringTries = 2

// worth is 2 for a clean solve, 1 for any other, and 0 once the solution was shown.
func (r Result) worth(terms Terms) int {
	switch {
	case !r.Solved || r.Shown || terms.FewAnswers && r.Tries > scoringTries:
		return 0
	case r.Clean():
		return fullPoints
	}
	return 1
}

// A Record is what bears on a member's next action on a puzzle.
type Record struct {
	Result Result
	// Skill is for the puzzle's kind, and Streak for its server.
	Skill      Skill
	Experience Experience
	Streak     Streak
	Stage      StageRecord
	Run        Run
	Tour       Tour
	// OtherPosts are those in the server that ask the same question.
	OtherPosts []OtherPost
	Allowance  Allowance
	// Repeated is set if the answer in hand was given before.
	Repeated bool
}

// A Change is what an action does to a record.
type Change struct {
	Result Result
	// Counted is set if an answer counted as a try.
	Counted bool
	// Logged is set if the action goes in the club's results: a try, or a giving up.
	Logged bool
	// MapsMisses is set for the one try at a puzzle that goes on the map of mistakes.
	MapsMisses bool
	// Tally and Points are added to the member's totals.
	Tally  Tally
	Points int
	// Rise is how far Skill is above the level that the member had.
	Rise int
	// Scoring says why an answer earned what it did.
	Scoring Scoring
	// Solver is set if the puzzle's post is to count the member.
	Solver bool
	// These are nil if they stay as they are.
	Skill     *Skill
	Overall   *Skill
	Streak    *Streak
	Tour      *Tour
	Allowance *Allowance
	Stage     *StageRecord
	Run       *Run
}

// A Tally counts a member's puzzles of one kind.
type Tally struct {
	Begun, FirstTry, Solved, GaveUp int
}

// Percent is the share that was right at the first try.
func (t Tally) Percent() int { return (100*t.FirstTry + t.Begun/2) / max(t.Begun, 1) }

// Plus adds two tallies.
func (t Tally) Plus(other Tally) Tally {
	return Tally{t.Begun + other.Begun, t.FirstTry + other.FirstTry, t.Solved + other.Solved, t.GaveUp + other.GaveUp}
}

// Terms are what a puzzle means for one member's record.
type Terms struct {
	Scoring Scoring
	// Level is that of a drill which steers the member's own, and otherwise 0.
	Level int
	// Advanced is as in [Experience].
	Advanced bool
	// Leg counts from 1 in a tour, and Par is its fewest moves. Otherwise both are 0.
	Leg, Par int
	// Day is set for a daily puzzle, and Posted for that or a challenge.
	Day    string
	Posted time.Time
	// Step counts from 1 up to Steps in a stage of the course, and is otherwise 0.
	Step, Steps int
	// FewAnswers is set if they could all be tried in turn.
	FewAnswers bool
	// ByMember is set for a challenge by somebody who is no coach.
	ByMember bool
	// One of these is set for a puzzle in a series.
	Homework *Homework
	Race     *Race
}

// MayScore reports whether an action on these terms can bear on points or a streak.
func (t Terms) MayScore() bool {
	return t.Scoring.InClub() || t.Homework != nil && t.Homework.Step == t.Homework.Steps
}

// An Answer is what grading made of one.
type Answer struct {
	Right bool
	// Finishes is set too for an answer that ends a leg over par, in so many Moves.
	Finishes bool
	Moves    int
	// Line, if set, is the moves as they stand after it.
	Line *string
}

// AfterAnswer changes nothing if the answer was given before, the puzzle is solved,
// or a race has moved on from it.
func AfterAnswer(before Record, terms Terms, a Answer, now Calendar) Change {
	after := before.Result
	if a.Line != nil && !after.Solved {
		after.Line = *a.Line
	}
	if after.Solved || before.Repeated || terms.Race != nil && !terms.Race.awaits(before.Run) {
		return Change{Result: after}
	}
	after.Tries, after.Solved = after.Tries+1, a.Right
	worth := after.worth(terms)
	var scoring Scoring
	after.Points, scoring = terms.award(worth, before, now)
	change := tallied(before, terms, after)
	change.Counted, change.Logged, change.Scoring, change.MapsMisses = true, true, scoring, after.Tries == 1
	change.Solver = terms.Scoring.InClub() && worth > 0
	if terms.ByMember && change.Points > 0 {
		change.Allowance = &Allowance{Day: now.Today, Points: before.Allowance.wonOn(now.Today) + change.Points}
	}
	if a.Finishes {
		change.Tour = before.Tour.after(terms, a.Moves, false)
	}
	if change.Solver && terms.Day == now.Today {
		change.Streak = new(before.Streak.extended(now))
	}
	if terms.Race != nil {
		change.Run = terms.Race.after(before.Run, a.Right)
	}
	return change
}

// AfterMove goes from one line to another, unless the member has been there first.
func AfterMove(before Record, from, to string) Change {
	after := before.Result
	if after.Line == from && !after.Solved {
		after.Line = to
	}
	return Change{Result: after}
}

// AfterHint costs nothing once the puzzle is solved.
func AfterHint(before Record) Change {
	after := before.Result
	after.Hinted = after.Hinted || !after.Solved
	return Change{Result: after}
}

// AfterSolution costs nothing once the puzzle is solved. A leg that is shown counts as par.
func AfterSolution(before Record, terms Terms) Change {
	after := before.Result
	if after.Over() {
		return Change{Result: after}
	}
	after.Shown = true
	change := tallied(before, terms, after)
	change.Logged, change.Tally.GaveUp = true, 1
	change.Tour = before.Tour.after(terms, terms.Par, true)
	return change
}

// tallied counts a puzzle when it is begun and when it is solved. Only its first
// action bears on the member's level.
func tallied(before Record, terms Terms, after Result) Change {
	change := Change{Result: after, Points: after.Points}
	solved := after.Solved && !after.Shown
	if solved {
		change.Tally.Solved = 1
	}
	if after.Over() {
		change.Stage = before.Stage.after(terms, after.Clean())
		if terms.Homework != nil {
			terms.Homework.advance(before.Run, &change)
		}
	}
	if before.Result.Begun() {
		return change
	}
	change.Tally.Begun, change.Tally.FirstTry = 1, change.Tally.Solved
	if terms.Level > 0 {
		before.Experience.Advanced = terms.Advanced
		change.Overall = before.Experience.overallAfter(terms.Level, after.Clean())
		change.Skill = new(before.Skill.after(terms.Level, after.Clean(), before.Experience))
		change.Rise = change.Skill.Level - before.Skill.NextLevel(before.Experience)
	}
	return change
}
