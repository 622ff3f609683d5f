package puzzle

import (
	"boardsight/internal/coord"
	"boardsight/internal/notation"
	"boardsight/internal/say"
)

// SquareInput takes one square.
var SquareInput = Input{
	ID: "square", Label: say.Todo("Which square?"), Placeholder: say.Todo("A letter and a number"), Parse: parseSquare, Text: squaresText,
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
		return unreadable(typed, "is more than one square. Give just one.")
	}
	return Answer{Text: coord.Name(squares[0]), Squares: squares}, nil
}
