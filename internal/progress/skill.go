package progress

// MaxLevel is the hardest level; the easiest is 1.
const MaxLevel = 5

// A Skill is a member's level in one kind of drill, and how it has been going.
// The zero Skill is a beginner's.
type Skill struct {
	Level int
	// Run counts clean solves in a row, or misses in a row if negative.
	Run int
}

// NextLevel is the level of the member's next puzzle.
func (s Skill) NextLevel() int { return max(s.Level, 1) }

// after returns the skill after a puzzle. Three clean solves in a row go up a
// level and two misses go down one, which settles where most tries succeed.
func (s Skill) after(level int, clean bool) Skill {
	s.Level = s.NextLevel()
	// Missing a harder puzzle, or solving an easier one, says nothing new.
	if level > s.Level && !clean || level < s.Level && clean {
		return s
	}
	if clean {
		s.Run = max(s.Run, 0) + 1
	} else {
		s.Run = min(s.Run, 0) - 1
	}
	switch s.Run {
	case 3:
		return Skill{Level: min(s.Level+1, MaxLevel)}
	case -2:
		return Skill{Level: max(s.Level-1, 1)}
	}
	return s
}
