package rules

import "boardsight/solver"

// A Board is the part of a [Position] that says where the pieces stand. It obeys
// no rules, so it can show what would be attacked if a piece were elsewhere.
type Board struct {
	sides [2]Set
	// roles runs from the king to the pawn.
	roles [6]Set
}

func boardOf(pieces map[solver.Square]solver.Piece) (b Board) {
	for s, piece := range pieces {
		b.put(squareOf(s), piece)
	}
	return b
}

// At returns the piece on a square, or the zero Piece if the square is empty.
func (b Board) At(s solver.Square) solver.Piece { return b.at(squareOf(s)) }

// Occupied returns the squares of all the pieces.
func (b Board) Occupied() Set { return b.occupied() }

// Side returns the squares of one side's pieces.
func (b Board) Side(side solver.Color) Set { return b.sides[side] }

// Role returns the squares of both sides' pieces of one kind.
func (b Board) Role(role solver.Role) Set { return b.role(role) }

// Attacks returns the squares on which the piece on a square could capture,
// whatever stands there and even if it is pinned.
func (b Board) Attacks(from solver.Square) Set {
	return attacks(b.At(from), squareOf(from), b.occupied())
}

// Attackers returns one side's pieces that attack a square, even if they are pinned.
func (b Board) Attackers(target solver.Square, side solver.Color) Set {
	return b.attackers(squareOf(target), side, b.occupied())
}

// InCheck reports whether a side's king is attacked.
func (b Board) InCheck(side solver.Color) bool { return b.checkers(side) != 0 }

// Moved returns the board with a piece lifted from one square, and a piece set down on another.
func (b Board) Moved(from, to solver.Square, lands solver.Piece) Board {
	b.clear(squareOf(from).set() | squareOf(to).set())
	b.put(squareOf(to), lands)
	return b
}

func (b *Board) role(role solver.Role) Set { return b.roles[role-solver.King] }

func (b *Board) occupied() Set { return b.sides[solver.White] | b.sides[solver.Black] }

func (b *Board) kings(side solver.Color) Set { return b.sides[side] & b.role(solver.King) }

func (b *Board) at(s square) (piece solver.Piece) {
	if !b.occupied().has(s) {
		return piece
	}
	if b.sides[solver.Black].has(s) {
		piece.Color = solver.Black
	}
	piece.Role = solver.Pawn
	for !b.role(piece.Role).has(s) {
		piece.Role--
	}
	return piece
}

// put sets a piece on a square, which must be empty.
func (b *Board) put(s square, piece solver.Piece) {
	b.sides[piece.Color] |= s.set()
	b.roles[piece.Role-solver.King] |= s.set()
}

func (b *Board) clear(squares Set) {
	b.sides[solver.White] &^= squares
	b.sides[solver.Black] &^= squares
	for i := range b.roles {
		b.roles[i] &^= squares
	}
}

// checkers returns the pieces that attack a side's king. If a diagram has several
// kings of that side, only the first counts.
func (b *Board) checkers(side solver.Color) Set {
	kings := b.kings(side)
	if kings == 0 {
		return 0
	}
	return b.attackers(kings.first(), side.Other(), b.occupied())
}
