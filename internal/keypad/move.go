package keypad

import (
	"slices"

	"boardsight/internal/chess/rules"
	"boardsight/internal/coord"
	"boardsight/internal/explain"
	"boardsight/internal/say"
	"boardsight/internal/say/msg"
	"boardsight/render"
	"boardsight/solver"
)

// A Move is the keypad for one legal move: a tap on a piece, and then one on its square.
type Move struct {
	Position rules.Position
	// Chosen is the square of the piece that was tapped. If nothing can move from there, no piece is chosen yet.
	Chosen solver.Square
	// Line returns the line of the button for a tap.
	Line func(Tap) string
}

// A Tap is the part of a move that has been chosen once a key is tapped: the piece alone, or the whole move. The zero Tap
// goes back to choosing a piece.
type Tap struct {
	From, To solver.Square
	// Promotion is the new piece, if the move needs one.
	Promotion solver.Role
}

// Whole reports whether the tap completes a move.
func (t Tap) Whole() bool { return t.To != solver.Square{} }

// String writes a whole move as UCI does.
func (t Tap) String() string {
	letters := [solver.Pawn + 1]string{solver.Queen: "q", solver.Rook: "r", solver.Bishop: "b", solver.Knight: "n"}
	return coord.Name(t.From) + coord.Name(t.To) + letters[t.Promotion]
}

// Pad returns the pieces that can move, or the squares of the chosen one. No key marks a check, since that could be an answer.
func (m Move) Pad() Pad {
	board, moves := m.Position.Board(), m.ofChosen()
	if len(moves) == 0 {
		return m.pieces()
	}
	pad := Pad{Prompt: msg.KeypadTapSquare(), Menu: msg.KeypadDiagonals(), Undo: m.Line(Tap{}), Midway: true}
	for _, move := range moves {
		tap := Tap{move.From(), move.To(), move.Promotion()}
		pad.Keys = append(pad.Keys, MoveKey(board.At(tap.From), tap, m.Line(tap)))
	}
	return pad
}

func (m Move) pieces() Pad {
	pad, pieces, moves := Pad{Menu: msg.KeypadMorePieces()}, m.Position.Pieces(), m.Position.Moves()
	for _, s := range explain.FromKingDown(pieces) {
		if slices.ContainsFunc(moves, func(move rules.Move) bool { return move.From() == s }) {
			pad.Prompt, pad.Keys = msg.KeypadTapPiece(), append(pad.Keys, Key{Label: PieceLabel(pieces[s], s), Line: m.Line(Tap{From: s})})
		}
	}
	return pad
}

func (m Move) ofChosen() []rules.Move {
	moves := slices.DeleteFunc(m.Position.Moves(), func(move rules.Move) bool { return move.From() != m.Chosen })
	slices.SortStableFunc(moves, func(a, b rules.Move) int { return a.To().Compare(b.To()) })
	return moves
}

// Draw marks the chosen piece, and the squares to which it can go.
func (m Move) Draw(d *render.Diagram) {
	moves := slices.CompactFunc(m.ofChosen(), func(a, b rules.Move) bool { return a.To() == b.To() })
	if len(moves) > 0 {
		explain.Mark(d, render.Selected, m.Chosen)
	}
	for _, move := range moves {
		markReachable(d, move.To())
	}
}

// markReachable puts a dot on a square to which a piece can go, or marks the capture if a piece stands there.
func markReachable(d *render.Diagram, s solver.Square) {
	if _, occupied := d.Pieces[s]; occupied {
		explain.Mark(d, render.Capture, s)
	} else {
		explain.Mark(d, render.Reachable, s)
	}
}

// MoveKey returns the key that completes a piece's move. A diagonal move is a spare key, because only a queen can have
// more moves than there are buttons.
func MoveKey(piece solver.Piece, t Tap, line string) Key {
	key := Key{Label: msg.Square(t.To), Line: line, Spare: t.From.File != t.To.File && t.From.Rank != t.To.Rank}
	switch {
	case t.Promotion != 0:
		key.Label = say.Join("=", key.Label, Figurine(solver.Piece{Color: piece.Color, Role: t.Promotion}))
	case looksLikeCastling(piece, t.From, t.To):
		key.Label = MoveLabel(piece, t.From, t.To)
	}
	return key
}

// Figurine shows a piece as a small picture, which needs no language.
func Figurine(p solver.Piece) say.Message {
	// The selector after the black pawn stops it from becoming an emoji.
	figurines := [...][6]string{solver.White: {"♔", "♕", "♖", "♗", "♘", "♙"}, solver.Black: {"♚", "♛", "♜", "♝", "♞", "♟\ufe0e"}}
	return say.Text(figurines[p.Color][p.Role-solver.King])
}

// PieceLabel says "♘f3".
func PieceLabel(p solver.Piece, s solver.Square) say.Message {
	return say.Join("", Figurine(p), msg.Square(s))
}

// MoveLabel says "♘g1-f3" or "O-O". The move need not be legal, and if no piece is given, it says "g1-f3".
func MoveLabel(piece solver.Piece, from, to solver.Square) say.Message {
	switch {
	case piece.Role == 0:
		return say.Join("-", msg.Square(from), msg.Square(to))
	case !looksLikeCastling(piece, from, to):
		return say.Join("-", PieceLabel(piece, from), msg.Square(to))
	case to.File > from.File:
		return say.Moves("O-O")
	}
	return say.Moves("O-O-O")
}

// looksLikeCastling reports whether a king goes two squares along his rank. The move need not be legal.
func looksLikeCastling(piece solver.Piece, from, to solver.Square) bool {
	return piece.Role == solver.King && from.Rank == to.Rank && (to.File == from.File+2 || to.File == from.File-2)
}
