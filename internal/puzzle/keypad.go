package puzzle

import (
	"slices"
	"strconv"

	"boardsight/internal/notation"
	"boardsight/render"
	"boardsight/solver"
)

// A Pad is the next taps on offer. It is made from the question alone, and takes
// no account of blockers or attacks, so that it gives nothing away.
type Pad struct {
	// Prompt says what to tap, and SoFar what has been.
	Prompt, SoFar string
	Keys          []Key
	// Submits is set if a key gives the whole answer, and Ready if the draft may be given as it is.
	Submits, Ready bool
}

// A Key leads to another draft.
type Key struct {
	Label  string
	Draft  Draft
	Chosen bool
}

// Pad returns no keys for a question that can only be typed.
func (q Question) Pad(d Draft) Pad {
	input := q.Kind.Input(q)
	if input.pad == nil || q.Position.Board != solver.StandardBoard() {
		return Pad{}
	}
	pad := input.pad(q, d)
	if len(d.Squares) >= maxDraftSquares {
		pad.Prompt, pad.Keys = "That is as long as a tapped answer gets.", nil
	}
	return pad
}

// Sketch draws a draft.
func (q Question) Sketch(draft Draft, d *render.Diagram) {
	if sketch := q.Kind.Input(q).sketch; sketch != nil && !draft.Empty() {
		sketch(q, draft, d)
	}
}

// fileThenRank takes two taps for any square.
func fileThenRank(d Draft) (pad Pad) {
	for n := 1; n <= 8; n++ {
		if d.File == 0 {
			pad.Keys = append(pad.Keys, Key{Label: fileName(n), Draft: Draft{Squares: d.Squares, File: n}})
		} else {
			pad.Keys = append(pad.Keys, Key{Label: fileName(d.File) + strconv.Itoa(n), Draft: d.toggled(solver.Square{File: d.File, Rank: n})})
		}
	}
	pad.Prompt = "Tap a square's letter, then its number."
	if d.File != 0 {
		pad.Prompt = "Which square on the " + fileName(d.File) + "-file?"
	}
	return pad
}

func fileName(file int) string { return string(rune('a' + file - 1)) }

// destinations offers where a piece could go on an empty board.
func destinations(d Draft, piece solver.Piece, from solver.Square) (keys []Key) {
	for _, to := range slices.SortedFunc(solver.StandardBoard().Area().Squares, solver.Square.Compare) {
		if piece.Role != 0 && piece.CanMove(from, to) {
			keys = append(keys, Key{Label: notation.Name(to), Draft: d.with(to)})
		}
	}
	return keys
}
