package puzzle

import (
	"slices"

	"boardsight/internal/coord"
	"boardsight/internal/explain"
	"boardsight/internal/notation"
	"boardsight/internal/say"
	"boardsight/internal/say/msg"
	"boardsight/render"
	"boardsight/solver"
)

// SquaresInput takes a set of squares.
var SquaresInput = Input{
	ID: "squares", Label: msg.InputSquaresLabel(), Placeholder: msg.InputSetPlaceholder(),
	Parse: parseSquares, Text: squaresText, pad: squaresPad,
	sketch: func(_ Question, draft Draft, d *render.Diagram) { explain.Mark(d, render.Capture, draft.Squares...) },
}

func parseSquares(q Question, typed string) (Answer, error) {
	squares, err := notation.ParseList(typed, q.Position.Board)
	if err != nil {
		return Answer{}, err
	}
	slices.SortFunc(squares, solver.Square.Compare)
	return Answer{Text: coord.Join(squares, " "), Squares: squares}, nil
}

// squaresPad has a key for each of a side's pieces, if the answer is among those and the picture
// shows them where they stand. Otherwise each square takes two taps.
func squaresPad(q Question, d Draft) Pad {
	pad := fileThenRank(d)
	if q.Game != nil && !q.seenAhead() {
		pad = Pad{Prompt: msg.KeypadTapEach()}
		for _, s := range PiecesOf(q.Position.Pieces, q.Side) {
			pad.Keys = append(pad.Keys, Key{Label: explain.PieceLabel(q.Position.Pieces[s], s), Draft: d.toggled(s), Chosen: slices.Contains(d.Squares, s)})
		}
	}
	pad.SoFar, pad.Ready = say.Text(squaresText(d)), len(d.Squares) > 0
	return pad
}

// A SquareReason says why a square is right or wrong, and draws the reason on the diagram.
type SquareReason func(q Question, s solver.Square, d *render.Diagram) say.Message

// GradeSquares grades a set of squares. It explains each wrong square, but only says how many are missing.
func GradeSquares(p Puzzle, a Answer, d *render.Diagram, whyNot SquareReason) Verdict {
	var good, bad []solver.Square
	for _, s := range a.Squares {
		if slices.Contains(p.Solution, s) {
			good = append(good, s)
		} else {
			bad = append(bad, s)
		}
	}
	if len(bad) == 0 && len(good) == len(p.Solution) {
		return Verdict{Right: true, Finishes: true, Card: p.Kind.Solve(p)}
	}
	if len(bad) > mostWrongParts {
		explain.Mark(d, render.Wrong, bad[0])
		return tooManyWrong(d, len(bad), whyNot(p.Question, bad[0], d), bad[0])
	}
	var reasons []say.Message
	for _, s := range bad {
		reasons = append(reasons, whyNot(p.Question, s, d))
	}
	explain.Mark(d, render.Right, good...)
	explain.Mark(d, render.Wrong, bad...)
	lines := setSummary(msg.Squares(good...), reasons, len(p.Solution)-len(good))
	return Verdict{Missed: bad, Keep: keep(good), Card: card(d, lines...)}
}

// GradePieces returns the Grade of a kind whose answer is a set of one side's pieces.
func GradePieces(whyNot SquareReason) func(Puzzle, Answer) Verdict {
	return func(p Puzzle, a Answer) Verdict {
		return GradeSquares(p, a, p.Board(), func(q Question, s solver.Square, d *render.Diagram) say.Message {
			if piece, occupied := q.Position.Pieces[s]; !occupied || piece.Color != q.Side {
				return msg.PuzzleVerdictNothingOn(q.Side, s)
			}
			return whyNot(q, s, d)
		})
	}
}

// SolvePieces returns the Solve of a kind whose answer is a set of one side's pieces.
func SolvePieces(why SquareReason) func(Puzzle) explain.Card {
	return func(p Puzzle) explain.Card {
		c := card(p.Board())
		for _, s := range p.Solution {
			c.Lines = append(c.Lines, why(p.Question, s, c.Diagram))
		}
		explain.Mark(c.Diagram, render.Right, p.Solution...)
		return c
	}
}
