// Package progress holds the rules of points, levels and streaks, as pure
// functions from a member's record to the change in it.
package progress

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

// Missed reports whether the member gave a wrong answer or gave up.
func (r Result) Missed() bool { return r.Shown || r.Tries > 1 || r.Tries == 1 && !r.Solved }

// Over reports whether the member has solved the puzzle or seen its solution.
func (r Result) Over() bool { return r.Solved || r.Shown }

const fullPoints = 2

// Clean reports whether it was solved at the first try, with no help.
func (r Result) Clean() bool { return r.Solved && r.Tries == 1 && !r.Hinted && !r.Shown }

// InARow counts the clean solves at the start of a list.
func InARow(results []Result) (run int) {
	for run < len(results) && results[run].Clean() {
		run++
	}
	return run
}

// A Record is what is known of a member when they act on a puzzle. The parts that [Needs] names
// are filled in only if the puzzle's [Stakes] ask for them.
type Record struct {
	Result Result
	// Skill is the member's skill in the puzzle's kind, and Streak is their streak in its server.
	Skill      Skill
	Experience Experience
	Streak     Streak
	Stage      StageRecord
	Run        Run
	Tour       Tour
	// OtherPosts are the server's other posts that ask the same question.
	OtherPosts []OtherPost
	Allowance  Allowance
	// Repeated is set if the member has given this same answer before.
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
	// Rise is how many levels the action has moved the member up. It is negative for a move down.
	Rise int
	// Reached is the level that the member has just risen to, in the puzzle's kind or else overall. It is 0 if there is none.
	Reached int
	// Scoring says why an answer earned what it did.
	Scoring Scoring
	// Solver is set if the member now counts among the solvers on the puzzle's post.
	Solver bool
	// Each of these is nil if that part of the record does not change.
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

// Percent returns the percentage of the puzzles that were right at the first try.
func (t Tally) Percent() int { return (100*t.FirstTry + t.Begun/2) / max(t.Begun, 1) }

// Plus adds two tallies.
func (t Tally) Plus(other Tally) Tally {
	return Tally{t.Begun + other.Begun, t.FirstTry + other.FirstTry, t.Solved + other.Solved, t.GaveUp + other.GaveUp}
}

// An Answer is a member's answer after it has been graded.
type Answer struct {
	Right bool
	// Finishes is set if the answer ends the puzzle. A tour's leg also ends with a route that is over par. Moves is the route's length.
	Finishes bool
	Moves    int
	// Line, if it is not nil, holds the moves of a puzzle with replies as they stand after the answer.
	Line *string
}

// AfterAnswer returns what an answer changes. It does not count as a try if it was given before, if the puzzle is
// already solved, or if the stakes take no more answers.
func AfterAnswer(before Record, stakes Stakes, a Answer, now Calendar) Change {
	after := before.Result
	if a.Line != nil && !after.Solved {
		after.Line = *a.Line
	}
	if after.Solved || before.Repeated || !stakes.takesAnswer(before) {
		return Change{Result: after}
	}
	after.Tries, after.Solved, after.Points = after.Tries+1, a.Right, 0
	change := tallied(before.Result, after)
	change.Counted, change.MapsMisses = true, after.Tries == 1
	stakes.settle(action{before, &a, now}, &change)
	return change
}

// AfterMove replaces the member's moves with the line to. It does nothing if their stored moves are no longer the line from,
// as happens after a double tap, or if the puzzle is solved.
func AfterMove(before Record, from, to string) Change {
	after := before.Result
	if after.Line == from && !after.Solved {
		after.Line = to
	}
	return Change{Result: after}
}

// AfterHint notes that the member has had a hint. A hint costs nothing once the puzzle is solved.
func AfterHint(before Record) Change {
	after := before.Result
	after.Hinted = after.Hinted || !after.Solved
	return Change{Result: after}
}

// AfterSolution gives a puzzle up. It costs nothing once the puzzle is over.
func AfterSolution(before Record, stakes Stakes) Change {
	after := before.Result
	if after.Over() {
		return Change{Result: after}
	}
	after.Shown = true
	change := tallied(before.Result, after)
	change.Tally.GaveUp = 1
	stakes.settle(action{before: before}, &change)
	return change
}

// tallied counts a puzzle when it is begun, and when it is solved.
func tallied(before, after Result) Change {
	change := Change{Result: after, Logged: true}
	if after.Solved && !after.Shown {
		change.Tally.Solved = 1
	}
	if !before.Begun() {
		change.Tally.Begun, change.Tally.FirstTry = 1, change.Tally.Solved
	}
	return change
}
