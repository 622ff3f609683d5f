package progress

import "time"

// A Run is how far a member has come in a homework or a race.
type Run struct {
	// Done counts the puzzles that are over, and Clean those of them that were
	// solved at the first try with no hint.
	Done, Clean int
	// GaveUp counts those whose solution was shown, and Untried those of them that had no answer.
	GaveUp, Untried int
	// Finished is when a homework was finished. It is zero until then.
	Finished time.Time
	// Took is the time from the start of a race to the member's last right answer.
	Took time.Duration
}

// Worth returns the points that a homework earns if it is finished on time. It earns 2 if at least half of its puzzles
// were solved, or else 1 if all of them were tried.
func (r Run) Worth() int {
	switch {
	case 2*r.GaveUp <= r.Done:
		return fullPoints
	case r.Untried == 0:
		return 1
	}
	return 0
}

// CostOfGivingUp returns the points that a pupil loses by giving up the current puzzle, if they then solve all the rest.
// steps is the number of puzzles in the homework.
func (r Run) CostOfGivingUp(inHand Result, steps int) int {
	r.Done = steps
	before := r.Worth()
	if r.GaveUp++; inHand.Tries == 0 {
		r.Untried++
	}
	return before - r.Worth()
}

// Homework is the stakes of one puzzle in a homework, which steers the pupil's level as a drill does.
type Homework struct {
	Drill
	// Step counts from 1 up to Steps.
	Step, Steps int
	Now, Due    time.Time
	// Own is set if the member is the coach who set it.
	Own bool
}

// Needs adds the club's calendar for the last puzzle, since finishing earns points.
func (h Homework) Needs() Needs {
	return Needs{Skill: h.Drill.Needs().Skill, Calendar: h.Step == h.Steps}
}

// settle moves the run on once the puzzle is over, if it was the run's next puzzle.
func (h Homework) settle(a action, change *Change) {
	h.Drill.settle(a, change)
	run := a.before.Run
	if !change.Result.Over() || run.NextStep() != h.Step {
		return
	}
	run.Done++
	switch r := change.Result; {
	case r.Clean():
		run.Clean++
	case r.Shown && r.Tries == 0:
		run.GaveUp, run.Untried = run.GaveUp+1, run.Untried+1
	case r.Shown:
		run.GaveUp++
	}
	if run.Done == h.Steps {
		run.Finished = h.Now
		if !h.Now.After(h.Due) && !h.Own {
			change.Points, change.Result.Points = run.Worth(), run.Worth()
		}
	}
	change.Run = &run
}
