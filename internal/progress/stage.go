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

// Award is the stars for a finished run: three with at most one slip, and two
// with half of it clean.
func (s StageRecord) Award() int {
	switch {
	case s.Clean >= max(s.Done-1, 1):
		return MaxStars
	case 2*s.Clean >= s.Done:
		return 2
	}
	return 1
}

// QuickFinish is how many clean solves at the start of a stage show that the rest is not needed.
const QuickFinish = 3

func (s StageRecord) beganCleanly() bool { return s.Done == QuickFinish && s.Clean == s.Done }

// Finished reports whether this run is over, in a stage of so many puzzles. One that an earlier
// release left after three clean solves has no stars for them, and goes on.
func (s StageRecord) Finished(steps int) bool {
	return s.Done >= steps || s.beganCleanly() && s.Stars == MaxStars
}

// after moves on only if the stage was waiting for this puzzle.
func (s StageRecord) after(terms Terms, clean bool) *StageRecord {
	if terms.Step == 0 || s.Done != terms.Step-1 {
		return nil
	}
	s.Done++
	if clean {
		s.Clean++
	}
	if s.Done == terms.Steps || s.beganCleanly() {
		s.Stars = max(s.Stars, s.Award())
	}
	return &s
}
