package puzzle

import (
	"cmp"
	"slices"

	"boardsight/internal/coord"
	"boardsight/internal/explain"
	"boardsight/internal/keypad"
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
	sketch: func(_ Question, draft Draft, d *render.Diagram) { explain.Mark(d, render.Selected, draft.Squares...) },
	tapped: func(_ Question, d Draft) say.Message { return say.Text(squaresText(d)) },
}

// NearSquaresInput is [SquaresInput] for an answer whose squares are all [Near] the question's piece. The keys are laid
// out like that part of the board, so each square takes one tap.
var NearSquaresInput = func() Input {
	input := SquaresInput
	input.pad = nearPad
	return input
}()

// Near returns the five files and four ranks around a square, which are as many squares as can have keys.
func Near(s solver.Square) solver.Area {
	first := solver.Square{File: min(max(s.File-2, 1), 4), Rank: min(max(s.Rank-1, 1), 5)}
	return solver.Area{Min: first, Max: solver.Square{File: first.File + 4, Rank: first.Rank + 3}}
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
func squaresPad(q Question, d Draft, lines Lines) keypad.Pad {
	if q.Game != nil && !q.playedInHead() {
		return tickPad(d, lines, PiecesOf(q.Position.Pieces, q.Side), func(s solver.Square) say.Message { return keypad.PieceLabel(q.Position.Pieces[s], s) })
	}
	pad := fileThenRank(d, lines, func(s solver.Square) []keypad.Key { return []keypad.Key{tickKey(d, lines, s, msg.Square(s))} })
	if len(d.Squares) > 0 && d.File == 0 {
		pad.Prompt, pad.Submit = msg.KeypadMoreOrSubmit(), lines.answer(d)
	}
	return pad
}

func nearPad(q Question, d Draft, lines Lines) keypad.Pad {
	squares := slices.SortedFunc(Near(q.Start).Squares, func(a, b solver.Square) int { return cmp.Or(b.Rank-a.Rank, a.File-b.File) })
	pad := tickPad(d, lines, squares, msg.Square)
	own := &pad.Keys[slices.Index(squares, q.Start)]
	own.Label, own.Disabled = keypad.Figurine(q.Mover()), true
	return pad
}

// tickPad has a key for each of some squares. It needs no Undo, since a second tap takes a square out again.
func tickPad(d Draft, lines Lines, squares []solver.Square, label func(solver.Square) say.Message) keypad.Pad {
	pad := keypad.Pad{Prompt: msg.KeypadTapEach(), Menu: msg.KeypadMorePieces()}
	for _, s := range squares {
		pad.Keys = append(pad.Keys, tickKey(d, lines, s, label(s)))
	}
	if len(d.Squares) > 0 {
		pad.Prompt, pad.Submit = say.Message{}, lines.answer(d)
	}
	return pad
}

func tickKey(d Draft, lines Lines, s solver.Square, label say.Message) keypad.Key {
	if slices.Contains(d.Squares, s) {
		label = say.Join("", say.Text("✓"), label)
	}
	return keypad.Key{Label: label, Line: lines.tap(d.toggled(s))}
}

// A SquareReason says why a square is right or wrong, and draws the reason on the diagram.
type SquareReason func(q Question, s solver.Square, d *render.Diagram) say.Message

// GradeSquares grades a set of squares. It explains the first wrong square, but only says how many are missing.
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
	lines := setSummary(msg.Squares(good...), msg.Squares(bad...), reasons, len(p.Solution)-len(good))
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

// SolvePieces returns the Solve of a kind whose answer is a set of one side's pieces. It draws every reason, but
// has room for the words of only two.
func SolvePieces(why SquareReason) func(Puzzle) explain.Card {
	return func(p Puzzle) explain.Card {
		c := card(p.Board())
		for _, s := range p.Solution {
			c.Lines = append(c.Lines, why(p.Question, s, c.Diagram))
		}
		if len(c.Lines) > 2 {
			c.Lines = []say.Message{msg.PuzzleAnswerIs(msg.And(msg.Squares(p.Solution...)...)), c.Lines[0]}
		}
		explain.Mark(c.Diagram, render.Right, p.Solution...)
		return c
	}
}
