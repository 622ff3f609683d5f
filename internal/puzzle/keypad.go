package puzzle

import (
	"slices"
	"strconv"

	"boardsight/internal/coord"
	"boardsight/internal/say"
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
		pad.Prompt, pad.Keys = say.Todo("That is as long as a tapped answer gets."), nil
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
			pad.Keys = append(pad.Keys, Key{Label: say.Todo(fileName(n)), Draft: Draft{Squares: d.Squares, File: n}})
		} else {
			pad.Keys = append(pad.Keys, Key{Label: say.Todo(fileName(d.File) + strconv.Itoa(n)), Draft: d.toggled(solver.Square{File: d.File, Rank: n})})
		}
	}
	pad.Prompt = say.Todo("Tap a square's letter, then its number.")
	if d.File != 0 {
		pad.Prompt = say.Todo("Which square on the " + fileName(d.File) + "-file?")
	}
	return pad
}

func fileName(file int) string { return string(rune('a' + file - 1)) }

// destinations returns a key for each square to which a piece could go on an empty board.
func destinations(d Draft, piece solver.Piece, from solver.Square) (keys []Key) {
	for _, to := range slices.SortedFunc(solver.StandardBoard().Area().Squares, solver.Square.Compare) {
		if piece.Role != 0 && piece.CanMove(from, to) {
			keys = append(keys, Key{Label: say.Todo(coord.Name(to)), Draft: d.with(to)})
		}
	}
	return keys
}
