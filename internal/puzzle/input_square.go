package puzzle

import (
	"boardsight/internal/coord"
	"boardsight/internal/notation"
	"boardsight/internal/say/msg"
)

// SquareInput takes one square.
var SquareInput = Input{
	ID: "square", Label: msg.InputSquareLabel(), Placeholder: msg.InputSquarePlaceholder(), Parse: parseSquare, Text: squaresText,
	pad: func(_ Question, d Draft) Pad {
		pad := fileThenRank(Draft{File: d.File})
		pad.Submits = d.File != 0
		return pad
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
