package puzzle

import (
	"boardsight/internal/chess/rules"
	"boardsight/internal/keypad"
	"boardsight/internal/notation"
	"boardsight/internal/say"
	"boardsight/render"
	"boardsight/solver"
)

// An Input is a way to answer.
type Input struct {
	// ID is part of buttons that have been sent, so it never changes.
	ID string
	// Label and Placeholder are for the form in which an answer is typed.
	Label, Placeholder say.Message
	// Parse fails with a [*notation.Error].
	Parse func(q Question, typed string) (Answer, error)
	// ManyAnswers is set if there are too many possible answers for a member to try them all.
	ManyAnswers bool
	// startsAfresh is set if the form does not offer the last wrong answer for editing. A refuted move is of no use for
	// the next try.
	startsAfresh bool

	// Text writes a draft as if it had been typed, sketch draws it, and tapped puts it into words.
	// They are nil for a number, which has no draft.
	Text   func(Draft) string
	sketch func(Question, Draft, *render.Diagram)
	tapped func(Question, Draft) say.Message
	// pad returns the keys that continue a draft.
	pad func(Question, Draft, Lines) keypad.Pad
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
	// Text is the answer in a standard form, so that equal answers have equal texts. It is never the raw input.
	Text    string
	Number  int
	Squares []solver.Square
	Moves   []rules.TriedMove
}

func unreadable(typed string, complaint say.Message) (Answer, error) {
	return Answer{}, notation.Fault(typed, complaint)
}
