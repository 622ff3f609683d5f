package puzzle

import (
	"slices"

	"boardsight/internal/say"
	"boardsight/internal/say/msg"
	"boardsight/render"
	"boardsight/solver"
)

// A Pad is the keypad: the keys that a member may tap next. It is made from the question alone and, unless the
// puzzle has replies, ignores blockers and attacks, so that it gives nothing away.
type Pad struct {
	// Prompt says what to tap next, and SoFar shows what has been tapped.
	Prompt, SoFar say.Message
	Keys          []Key
	// Submits is set if tapping a key completes the answer. Ready is set if the draft can be submitted as it is.
	Submits, Ready bool
}

// A Key is one button of a [Pad]. Its Draft is the draft after it has been tapped.
type Key struct {
	Label  say.Message
	Draft  Draft
	Chosen bool
}

// Pad returns the keypad for a draft. It has no keys if the answer can only be typed.
func (q Question) Pad(d Draft) Pad {
	input := q.Kind.Input(q)
	if input.pad == nil || q.Position.Board != solver.StandardBoard() {
		return Pad{}
	}
	pad := input.pad(q, d)
	if len(d.Squares) >= maxDraftSquares {
		pad.Prompt, pad.Keys = msg.KeypadFull(), nil
	}
	return pad
}

// Sketch draws a draft on a diagram.
func (q Question) Sketch(draft Draft, d *render.Diagram) {
	if sketch := q.Kind.Input(q).sketch; sketch != nil && !draft.Empty() {
		sketch(q, draft, d)
	}
}

// fileThenRank returns a keypad on which any square takes two taps: its letter, and then its number.
func fileThenRank(d Draft) (pad Pad) {
	for n := 1; n <= 8; n++ {
		if d.File == 0 {
			pad.Keys = append(pad.Keys, Key{Label: say.Text(fileName(n)), Draft: Draft{Squares: d.Squares, File: n}})
		} else {
			s := solver.Square{File: d.File, Rank: n}
			pad.Keys = append(pad.Keys, Key{Label: msg.Square(s), Draft: d.toggled(s)})
		}
	}
	pad.Prompt = msg.KeypadTapFile()
	if d.File != 0 {
		pad.Prompt = msg.KeypadTapRank(fileName(d.File))
	}
	return pad
}

func fileName(file int) string { return string(rune('a' + file - 1)) }

// destinations returns a key for each square to which a piece could go on an empty board.
func destinations(d Draft, piece solver.Piece, from solver.Square) (keys []Key) {
	for _, to := range slices.SortedFunc(solver.StandardBoard().Area().Squares, solver.Square.Compare) {
		if piece.Role != 0 && piece.CanMove(from, to) {
			keys = append(keys, Key{Label: msg.Square(to), Draft: d.with(to)})
		}
	}
	return keys
}
