package progress

// MaxLevel is the hardest level; the easiest is 1.
const MaxLevel = 5

// A Skill is a member's level in one kind of drill, and how it has been going.
// Level is 0 until they have played it.
type Skill struct {
	Level int
	// Run counts clean solves in a row, or misses in a row if negative.
	Run int
}

// Experience is what else is known of a member when they play one kind.
type Experience struct {
	// Played counts their puzzles of that kind.
	Played int
	// Kinds counts the kinds in which they have a level, and LevelSum is the sum of those levels.
	Kinds, LevelSum int
	// Overall follows their first puzzles in every kind, so that doing well in some lifts the others.
	Overall Skill
	// Advanced is set if the kind is one with replies.
	Advanced bool
}

// AdvancedGap is how many levels harder a kind with replies is than the others.
const AdvancedGap = 2

// newKindPuzzles is the number of puzzles for which a kind is new to a member. A new kind follows the overall level, and moves it too.
const newKindPuzzles = 3

// Level returns a member's level across the kinds. It is their overall level, or one below their average level if that is higher.
func (e Experience) Level() int { return max(e.Overall.Level, e.LevelSum/max(e.Kinds, 1)-1, 1) }

// NextLevel is the level of the member's next puzzle. A kind that is new to them follows
// the others, until they miss one in it.
func (s Skill) NextLevel(e Experience) int {
	switch {
	case s.Level > 0 && (s.Run <= 0 || e.Played >= newKindPuzzles || e.Advanced):
		return s.Level
	case e.Advanced:
		return max(e.Level()-AdvancedGap, 1)
	}
	return max(s.Level, e.Level())
}

// overallAfter returns the overall skill after a puzzle, or nil if the puzzle does not affect it. It moves as quickly as a new kind's skill.
func (e Experience) overallAfter(level int, clean bool) *Skill {
	if e.Advanced || e.Played >= newKindPuzzles {
		return nil
	}
	return new(e.Overall.after(level, clean, Experience{Overall: e.Overall}))
}

// placingPuzzles is the number of a member's first puzzles of a kind during which its level moves quickly.
const placingPuzzles = 10

// after returns the skill after a puzzle. Three clean solves in a row go up a
// level and two misses go down one, which settles where most tries succeed. At
// first, two and one are enough.
func (s Skill) after(level int, clean bool, e Experience) Skill {
	s.Level = s.NextLevel(e)
	// Missing a harder puzzle, or solving an easier one, says nothing new.
	if level > s.Level && !clean || level < s.Level && clean {
		return s
	}
	if clean {
		s.Run = max(s.Run, 0) + 1
	} else {
		s.Run = min(s.Run, 0) - 1
	}
	up, down := 3, -2
	if e.Played < placingPuzzles {
		up, down = 2, -1
	}
	switch {
	case s.Run >= up:
		return Skill{Level: min(s.Level+1, MaxLevel)}
	case s.Run <= down:
		return Skill{Level: max(s.Level-1, 1)}
	}
	return s
}

// Telling reports whether there are enough puzzles for their share of right answers to mean something.
func (t Tally) Telling() bool {
	const enough = 4
	return t.Begun >= enough
}

// Struggling reports whether under half of enough first tries were right.
func (t Tally) Struggling() bool { return t.Telling() && 2*t.FirstTry < t.Begun }

// Weakness is the share of first tries that went wrong, drawn towards a half
// while there have been few.
func (t Tally) Weakness() float64 { return float64(t.Begun-t.FirstTry+1) / float64(t.Begun+2) }

// Need says how much a kind needs practice. An untried kind ranks like one that goes wrong about a third of the time.
func (t Tally) Need() float64 {
	if t.Begun == 0 {
		return 0.34
	}
	return t.Weakness()
}

// A Drill steers the member's own level in its kind.
type Drill struct {
	NoStakes
	// Level is the puzzle's level. A puzzle of level 0, such as one from a member's games, steers nothing.
	Level int
	// Advanced is as in [Experience].
	Advanced bool
}

// Needs asks for the member's levels.
func (d Drill) Needs() Needs { return Needs{Skill: d.Level > 0} }

// settle moves the member's level. Only their first action on the puzzle counts.
func (d Drill) settle(a action, change *Change) {
	if d.Level == 0 || a.before.Result.Begun() {
		return
	}
	skill, experience, clean := a.before.Skill, a.before.Experience, change.Result.Clean()
	experience.Advanced = d.Advanced
	change.Overall = experience.overallAfter(d.Level, clean)
	change.Skill = new(skill.after(d.Level, clean, experience))
	change.Rise = change.Skill.Level - skill.NextLevel(experience)
	switch {
	case change.Rise > 0:
		change.Reached = change.Skill.Level
	case change.Overall != nil && change.Overall.Level > experience.Level():
		change.Reached = change.Overall.Level
	}
}
