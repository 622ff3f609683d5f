package puzzle

import (
	"encoding/base32"
	"slices"

	"boardsight/internal/coord"
	"boardsight/solver"
)

// A Draft is an answer that is being tapped in, on the usual board. It travels in
// the IDs of the controls.
type Draft struct {
	// Squares holds the squares that have been tapped. A move takes two of them.
	Squares []solver.Square
	// File is the letter that has been tapped, from 1 for a, while the square's number is still to come. Otherwise it is 0.
	File int
	// Promotion is the new piece, if the last move needs one.
	Promotion solver.Role
}

// maxDraftSquares is the most squares that fit in a button's ID. That is far more than any answer has.
const maxDraftSquares = 32

var draftCode = base32.NewEncoding("abcdefghijklmnopqrstuvwxyz234567").WithPadding(base32.NoPadding)

// Pack writes the draft as one word, for a button's ID. The word is never empty.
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

// keep makes a draft of the part of an answer that was right. It returns an empty draft if there would be no room to add
// to it.
func keep(squares []solver.Square) Draft {
	if len(squares) >= maxDraftSquares {
		return Draft{}
	}
	return Draft{Squares: squares}
}

func squaresText(d Draft) string { return coord.Join(d.Squares, " ") }
