package progress

// Levels says how hard some of a member's puzzles were, and how their own level moved meanwhile.
type Levels struct {
	// Puzzles counts the puzzles that had a level, and Sum is the sum of their levels.
	Puzzles, Sum int
	// Rise is how far the member's own level moved, and is negative for a fall. Reached is the level at which it ended.
	// Both are set only if the puzzles are all of one kind.
	Rise, Reached int
}

// Plus adds up two sets of puzzles. It drops Rise and Reached, which belong to one kind.
func (l Levels) Plus(other Levels) Levels {
	return Levels{Puzzles: l.Puzzles + other.Puzzles, Sum: l.Sum + other.Sum}
}

// Mean returns the puzzles' average level, or 0 if none had a level.
func (l Levels) Mean() float64 { return float64(l.Sum) / float64(max(l.Puzzles, 1)) }

// A Week sums up a member's puzzles of all kinds in one week.
type Week struct {
	Tally  Tally
	Levels Levels
}
