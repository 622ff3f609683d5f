package drill

import (
	"boardsight/internal/notation"
	"boardsight/solver"
)

// An Input is a way to answer.
type Input struct {
	// ID travels in buttons, so it never changes.
	ID string
	// Label and Placeholder are for the form in which an answer is typed.
	Label, Placeholder string
	// Choices, if any, are offered as buttons instead of the form.
	Choices []string
	// Parse fails with a [*notation.Error].
	Parse func(q Question, typed string) (Answer, error)
}

// Inputs lists the ways to answer.
func Inputs() []Input { return []Input{numberInput, squareInput, routeInput} }

// An Answer has been read, but not graded.
type Answer struct {
	// Text is its one printed form, never what was typed.
	Text    string
	Number  int
	Squares []solver.Square
}

func always(input Input) func(Question) Input { return func(Question) Input { return input } }

func unreadable(typed, problem string) (Answer, error) {
	return Answer{}, &notation.Error{Text: typed, Problem: problem}
}
