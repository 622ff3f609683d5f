package puzzle

import (
	"slices"

	"boardsight/internal/keypad"
	"boardsight/internal/say"
	"boardsight/internal/say/msg"
	"boardsight/render"
	"boardsight/solver"
)

// Lines holds the start of the command line that each of a puzzle's keys runs. Tap is for a key that adds to the draft,
// and Answer is for a key that completes it.
type Lines struct{ Tap, Answer string }

func (l Lines) tap(d Draft) string    { return l.Tap + " draft:" + d.Pack() }
func (l Lines) answer(d Draft) string { return l.Answer + " draft:" + d.Pack() }

// undo returns the line of Undo, or "" if there is nothing to undo.
func (l Lines) undo(d Draft) string {
	if d.Empty() {
		return ""
	}
	return l.tap(d.Undone())
}

// Pad returns the keypad for a draft. It has no keys if the answer can only be typed.
//
// It is made from the question alone. Where the question is which moves are legal, it ignores blockers
// and attacks, so that it gives nothing away.
func (q Question) Pad(d Draft, lines Lines) keypad.Pad {
	input := q.Kind.Input(q)
	if input.pad == nil || q.Position.Board != solver.StandardBoard() {
		return keypad.Pad{}
	}
	pad := input.pad(q, d, lines)
	if len(d.Squares) >= maxDraftSquares {
		pad.Prompt, pad.Keys, pad.Undo = msg.KeypadFull(), nil, lines.undo(d)
	}
	return pad
}

// Sketch draws a draft on a diagram.
func (q Question) Sketch(draft Draft, d *render.Diagram) {
	if sketch := q.Kind.Input(q).sketch; sketch != nil && q.Position.Board == solver.StandardBoard() {
		sketch(q, draft, d)
	}
}

// Tapped puts a draft into words, for somebody who cannot see it drawn.
func (q Question) Tapped(d Draft) say.Message {
	if tapped := q.Kind.Input(q).tapped; tapped != nil && len(d.Squares) > 0 {
		return tapped(q, d)
	}
	return say.Message{}
}

// fileThenRank returns a keypad on which any square takes two taps: its letter, and then its number.
// It calls keysOf for the keys that complete a square.
func fileThenRank(d Draft, lines Lines, keysOf func(solver.Square) []keypad.Key) keypad.Pad {
	pad := keypad.AnySquare(d.File, func(file int) string { return lines.tap(Draft{Squares: d.Squares, File: file}) }, keysOf)
	pad.Undo = lines.undo(d)
	return pad
}

// destinations returns each square to which a piece could go on an empty board.
func destinations(piece solver.Piece, from solver.Square) []solver.Square {
	return slices.DeleteFunc(slices.SortedFunc(solver.StandardBoard().Area().Squares, solver.Square.Compare), func(to solver.Square) bool {
		return piece.Role == 0 || !piece.CanMove(from, to)
	})
}
