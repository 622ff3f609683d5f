package puzzle

import (
	"boardsight/internal/coord"
	"boardsight/internal/keypad"
	"boardsight/internal/notation"
	"boardsight/internal/say/msg"
	"boardsight/solver"
)

// SquareInput takes one square.
var SquareInput = Input{
	ID: "square", Label: msg.InputSquareLabel(), Placeholder: msg.InputSquarePlaceholder(), Parse: parseSquare, Text: squaresText,
	pad: func(_ Question, d Draft, lines Lines) keypad.Pad {
		return fileThenRank(Draft{File: d.File}, lines, func(s solver.Square) []keypad.Key {
			return []keypad.Key{{Label: msg.Square(s), Line: lines.answer(Draft{}.with(s))}}
		})
	},
}

func parseSquare(q Question, typed string) (Answer, error) {
	squares, err := notation.ParseRoute(typed, q.Position.Board)
	if err != nil {
		return Answer{}, err
	}
	if len(squares) > 1 {
		return unreadable(typed, msg.InputSeveralSquares(typed))
	}
	return Answer{Text: coord.Name(squares[0]), Squares: squares}, nil
}
