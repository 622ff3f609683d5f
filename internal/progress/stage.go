package progress

// MaxStars is the most that a stage of the course awards.
const MaxStars = 3

// A StageRecord is how far a member has come in one stage of the course.
type StageRecord struct {
	// Done counts the puzzles finished on this run, and Clean those of them that
	// were solved at the first try with no hint.
	Done, Clean int
	// Stars is their best award, or 0 if they have never finished.
	Stars int
}

// Award returns the stars for a finished run: three if at most one puzzle was not solved
// cleanly, two if at least half were, and otherwise one.
func (s StageRecord) Award() int {
	switch {
	case s.Clean >= max(s.Done-1, 1):
		return MaxStars
	case 2*s.Clean >= s.Done:
		return 2
	}
	return 1
}

// quickFinish is how many clean solves at the start of a stage show that the rest is not needed.
const quickFinish = 3

func (s StageRecord) beganCleanly() bool { return s.Done == quickFinish && s.Clean == s.Done }

// Finished reports whether this run is over, in a stage with the given number of puzzles. Three clean solves end it early,
// but only if they earned the stars. An earlier release stored such runs without stars, and those go on.
func (s StageRecord) Finished(steps int) bool {
	return s.Done >= steps || s.beganCleanly() && s.Stars == MaxStars
}

// A StageStep is one puzzle in a stage of the course.
type StageStep struct {
	NoStakes
	// Step counts from 1 up to Steps.
	Step, Steps int
	// NoGivingUp is set if giving up does not count as doing the puzzle.
	NoGivingUp bool
}

// Needs asks how far the member has come.
func (StageStep) Needs() Needs { return Needs{Stage: true} }

// settle moves the stage on once the puzzle is over, if it was the stage's next puzzle.
func (s StageStep) settle(a action, change *Change) {
	stage := a.before.Stage
	if !change.Result.Over() || stage.Done != s.Step-1 || a.answer == nil && s.NoGivingUp {
		return
	}
	stage.Done++
	if change.Result.Clean() {
		stage.Clean++
	}
	if stage.Done == s.Steps || stage.beganCleanly() {
		stage.Stars = max(stage.Stars, stage.Award())
	}
	change.Stage = &stage
}
