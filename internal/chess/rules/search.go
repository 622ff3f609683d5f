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

// Hash is the same in every process, so that a search which relies on it can be repeated.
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
