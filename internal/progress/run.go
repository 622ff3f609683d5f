package progress

import "time"

// A Run is how far a member has come in a homework or a race.
type Run struct {
	// Done counts the puzzles that are over, and Clean those of them that were
	// solved at the first try with no hint.
	Done, Clean int
	// GaveUp counts those whose solution was shown, and Untried those of them that had no answer.
	GaveUp, Untried int
	// Finished is when a homework was, or zero.
	Finished time.Time
	// Took runs from the start of a race to the last right answer.
	Took time.Duration
}

// TriedEnough reports whether a homework was more than a tapping of "Show solution".
func (r Run) TriedEnough() bool { return 2*r.Untried <= r.Done }

// Homework is the terms of one of its puzzles.
type Homework struct {
	// Step counts from 1 up to Steps.
	Step, Steps int
	Now, Due    time.Time
	// Own is set for whoever set it.
	Own bool
}

// advance moves the run on, if it was waiting for the puzzle that has just ended.
func (h Homework) advance(run Run, change *Change) {
	if run.NextStep() != h.Step {
		return
	}
	run.Done++
	switch r := change.Result; {
	case r.clean():
		run.Clean++
	case r.Shown && r.Tries == 0:
		run.GaveUp, run.Untried = run.GaveUp+1, run.Untried+1
	case r.Shown:
		run.GaveUp++
	}
	if run.Done == h.Steps {
		run.Finished = h.Now
		if !h.Now.After(h.Due) && run.TriedEnough() && !h.Own {
			change.Points, change.Result.Points = fullPoints, fullPoints
		}
	}
	change.Run = &run
}
