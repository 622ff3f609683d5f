package practice

// Progress is how far one member has got with one puzzle.
type Progress struct {
	// Tries counts different answers, up to and including the right one.
	Tries                 int
	Hinted, Shown, Solved bool
}

// Begun reports whether the puzzle already counts in the member's accuracy.
func (p Progress) Begun() bool { return p.Tries > 0 || p.Shown }

// Points is 2 for a first try with no hint, 1 for any other solve, and 0 once
// the solution was shown.
func (p Progress) Points() int {
	switch {
	case !p.Solved || p.Shown:
		return 0
	case p.Tries == 1 && !p.Hinted:
		return 2
	}
	return 1
}

// Form is a member's level in one kind of drill, and how it has been going.
type Form struct {
	Level int
	// Run counts clean solves in a row, or misses in a row if negative.
	Run int
}

// After returns the form after a puzzle. Three clean solves in a row go up a
// level and two misses go down one, which settles where most tries succeed.
func (f Form) After(level int, clean bool) Form {
	// Missing a harder puzzle, or solving an easier one, says nothing new.
	if level > f.Level && !clean || level < f.Level && clean {
		return f
	}
	if clean {
		f.Run = max(f.Run, 0) + 1
	} else {
		f.Run = min(f.Run, 0) - 1
	}
	switch f.Run {
	case 3:
		return Form{Level: min(f.Level+1, MaxLevel)}
	case -2:
		return Form{Level: max(f.Level-1, 1)}
	}
	return f
}
