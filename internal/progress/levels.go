package progress

// Levels says how hard some of a member's puzzles were, and how their own level moved meanwhile.
type Levels struct {
	// Puzzles counts those that had a level, and Sum adds those up.
	Puzzles, Sum int
	// Rise is negative for a fall. Reached is where it ended, and is known only for one kind.
	Rise, Reached int
}

// Plus adds the puzzles of two.
func (l Levels) Plus(other Levels) Levels {
	return Levels{Puzzles: l.Puzzles + other.Puzzles, Sum: l.Sum + other.Sum}
}

// Mean is 0 if no puzzle had a level.
func (l Levels) Mean() float64 { return float64(l.Sum) / float64(max(l.Puzzles, 1)) }

// A Week is one of a member's, over all kinds.
type Week struct {
	Tally  Tally
	Levels Levels
}
