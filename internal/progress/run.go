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

// Worth is what a finished homework earns, if it is on time: 2 with half of it solved, or else 1 with all of it tried.
func (r Run) Worth() int {
	switch {
	case 2*r.GaveUp <= r.Done:
		return fullPoints
	case r.Untried == 0:
		return 1
	}
	return 0
}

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
