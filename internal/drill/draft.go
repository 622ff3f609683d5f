package drill

import (
	"encoding/base32"
	"slices"
	"strconv"

	"boardsight/internal/notation"
	"boardsight/render"
	"boardsight/solver"
)

// A Draft is an answer that is being tapped in, on the usual board. It travels in
// the IDs of the controls.
type Draft struct {
	// Squares holds two for each move.
	Squares []solver.Square
	// File is set while a square waits for its rank.
	File int
	// Promotion is the new piece, if the last move needs one.
	Promotion solver.Role
}

// maxDraftSquares is as many as fit in an ID, and far more than any answer has.
const maxDraftSquares = 32

var draftCode = base32.NewEncoding("abcdefghijklmnopqrstuvwxyz234567").WithPadding(base32.NoPadding)

// Pack returns a word that is never empty.
func (d Draft) Pack() string {
	packed := []byte{byte(d.File) | byte(d.Promotion)<<4}
	for _, s := range d.Squares {
		packed = append(packed, byte(8*(s.Rank-1)+s.File-1))
	}
	return draftCode.EncodeToString(packed)
}

// UnpackDraft reads what Pack wrote. It takes "" for an empty draft.
func UnpackDraft(word string) (d Draft, ok bool) {
	packed, err := draftCode.DecodeString(word)
	if err != nil || len(packed) == 0 {
		return d, word == ""
	}
	d.File, d.Promotion = int(packed[0]&15), solver.Role(packed[0]>>4)
	for _, n := range packed[1:] {
		d.Squares = append(d.Squares, solver.Square{File: int(n%8) + 1, Rank: int(n/8) + 1})
	}
	return d, d.File <= 8 && d.Promotion < solver.Pawn && slices.Max(append(packed[1:], 0)) < 64 && len(d.Squares) <= maxDraftSquares
}

// Empty reports whether there is nothing to undo.
func (d Draft) Empty() bool { return d.File == 0 && len(d.Squares) == 0 }

// Undone takes back the last tap.
func (d Draft) Undone() Draft {
	if d.File != 0 || d.Empty() {
		return Draft{Squares: d.Squares}
	}
	return Draft{Squares: d.Squares[:len(d.Squares)-1]}
}

func (d Draft) with(s solver.Square) Draft {
	return Draft{Squares: append(slices.Clone(d.Squares), s)}
}

// toggled adds a square, or takes it out if it is there.
func (d Draft) toggled(s solver.Square) Draft {
	if i := slices.Index(d.Squares, s); i >= 0 {
		return Draft{Squares: slices.Delete(slices.Clone(d.Squares), i, i+1)}
	}
	return d.with(s)
}

// keep is a draft of what was right in an answer, with room left to go on.
func keep(squares []solver.Square) Draft {
	if len(squares) >= maxDraftSquares {
		return Draft{}
	}
	return Draft{Squares: squares}
}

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

func squaresText(d Draft) string { return notation.Join(d.Squares, " ") }
