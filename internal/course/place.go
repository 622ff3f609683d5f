package course

import (
	"slices"

	"boardsight/internal/progress"
	"boardsight/internal/puzzle"
)

// Index returns a stage's place in [Stages], or -1.
func Index(id string) int {
	return slices.IndexFunc(Stages(), func(s Stage) bool { return s.ID == id })
}

// Reached returns the index of the stage that a member should play now. That is the last one that they
// played if it is unfinished, or else the next one in which they have no stars.
func Reached(records map[string]progress.StageRecord, lastPlayed string) int {
	stages, from := Stages(), Index(lastPlayed)
	if from >= 0 && !records[lastPlayed].Finished(len(stages[from].Puzzles)) {
		return from
	}
	for i := range stages {
		if n := (from + 1 + i) % len(stages); records[stages[n].ID].Stars == 0 {
			return n
		}
	}
	return 0
}

// Lesson returns the puzzle of the one-move exercise with this ID, if there is one.
func Lesson(id string) (puzzle.Puzzle, bool) {
	for _, stage := range Stages() {
		for _, e := range stage.Puzzles {
			if e.Fixed != nil && e.Fixed.Aim == (puzzle.Aim{Goal: puzzle.LessonMove, Lesson: id}) {
				return *e.Fixed, true
			}
		}
	}
	return puzzle.Puzzle{}, false
}
