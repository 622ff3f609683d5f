package rules

import "boardsight/solver"

// This file holds what a search needs beyond the legal moves.

// AppendCaptures appends the legal moves that take something or promote.
func (p Position) AppendCaptures(moves []Move) []Move {
	const backRanks Set = 0x8181818181818181
	k := &p.key
	pawns, enemies := k.board.role(solver.Pawn), k.board.sides[k.turn.Other()]
	// If there is no en passant, its square is a1. That adds nothing, since the back ranks are wanted anyway.
	moves = k.appendMoves(moves, pawns, enemies|backRanks|k.enPassant.set())
	return k.appendMoves(moves, ^pawns, enemies)
}

// Pass hands the move to the other side, to see what that side threatens. It must not be used in check.
func (p Position) Pass() Position {
	if p.key.turn == solver.Black {
		p.number++
	}
	p.key.turn, p.key.enPassant = p.key.turn.Other(), noEnPassant
	return p
}

// Hash returns a number for the key. It is the same in every process, so that a search which relies on it can be repeated.
func (k Key) Hash() uint64 {
	hash := uint64(k.turn) | uint64(k.castling)<<8 | uint64(k.enPassant)<<16
	mix := func(squares Set) {
		const goldenRatio = 0x9e3779b97f4a7c15
		hash = (hash ^ hash>>29) * goldenRatio
		hash = (hash ^ hash>>32 ^ uint64(squares)) * goldenRatio
	}
	mix(k.board.sides[solver.White])
	for _, squares := range k.board.roles {
		mix(squares)
	}
	mix(0)
	return hash
}

// AttacksFrom returns the squares that a piece would attack from any of some squares.
func (b *Board) AttacksFrom(piece solver.Piece, from Set) (attacked Set) {
	for occupied := b.occupied(); from != 0; from = from.withoutFirst() {
		attacked |= attacks(piece, from.first(), occupied)
	}
	return attacked
}

// Roles returns the role that makes a move, and the one that it captures or else 0.
func (p *Position) Roles(m Move) (mover, captured solver.Role) {
	if m.kind == enPassantMove {
		return solver.Pawn, solver.Pawn
	}
	return p.key.board.at(m.from).Role, p.key.board.at(m.to).Role
}

// Trade returns what a move wins or loses if both sides go on capturing on its square for as long as that pays, each
// with its cheapest piece. It is quick because it ignores pins and promotions. The array worth gives each role's value.
func (p *Position) Trade(m Move, worth *[solver.Pawn + 1]int) int {
	b := &p.key.board
	mover, captured := p.Roles(m)
	return worth[captured] - b.recapture(m.to, mover, p.key.turn.Other(), b.occupied()&^m.from.set(), worth)
}

// recapture returns what a side wins by taking a victim, or 0 if it does better to leave it.
func (b *Board) recapture(on square, victim solver.Role, side solver.Color, occupied Set, worth *[solver.Pawn + 1]int) int {
	attackers := b.attackers(on, side, occupied) & occupied
	if attackers == 0 {
		return 0
	}
	cheapest := solver.Pawn
	for attackers&b.role(cheapest) == 0 {
		cheapest--
	}
	occupied &^= (attackers & b.role(cheapest)).first().set()
	return max(worth[victim]-b.recapture(on, cheapest, side.Other(), occupied, worth), 0)
}
