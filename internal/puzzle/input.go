package puzzle

import (
	"boardsight/internal/chess/rules"
	"boardsight/internal/notation"
	"boardsight/render"
	"boardsight/solver"
)

// An Input is a way to answer.
type Input struct {
	// ID travels in buttons, so it never changes.
	ID string
	// Label and Placeholder are for the form in which an answer is typed.
	Label, Placeholder string
	// Choices, if any, are all the answers that can be tapped.
	Choices []string
	// Parse fails with a [*notation.Error].
	Parse func(q Question, typed string) (Answer, error)
	// ManyAnswers is set if there are too many to try in turn.
	ManyAnswers bool
	// startsAfresh is set if a wrong answer is not worth editing, as a refuted move is not.
	startsAfresh bool

	// Text types out a draft, and sketch draws one. A number has no drafts.
	Text   func(Draft) string
	sketch func(Question, Draft, *render.Diagram)
	pad    func(Question, Draft) Pad
}

// FormText returns what the form for typing an answer starts with: the last wrong answer, or else the draft.
func (input Input) FormText(last string, draft Draft) string {
	if input.Text != nil && (last == "" || input.startsAfresh) {
		return input.Text(draft)
	}
	return last
}

// Inputs lists the ways to answer.
func Inputs() []Input {
	return []Input{NumberInput, SquareInput, RouteInput, SquaresInput, MoveInput, MovesInput, LineInput}
}

// An Answer has been read, but not graded.
type Answer struct {
	// Text is its one printed form, never what was typed.
	Text    string
	Number  int
	Squares []solver.Square
	Moves   []rules.Attempt
}

func unreadable(typed, problem string) (Answer, error) {
	return Answer{}, &notation.Error{Text: typed, Problem: problem}
}
