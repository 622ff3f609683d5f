package rules

import "boardsight/solver"

// usualMoves is room for the legal moves of nearly any position.
const usualMoves = 64

// Moves returns the legal moves in a new slice, in the order of their UCI names.
func (p Position) Moves() []Move { return p.AppendMoves(make([]Move, 0, usualMoves)) }

// AppendMoves appends what [Position.Moves] returns. It allocates nothing if the slice has room.
func (p Position) AppendMoves(moves []Move) []Move {
	k := &p.key
	for own := k.movers(); own != 0; own = own.withoutFirst() {
		moves = k.appendMoves(moves, own.first(), ^Set(0))
	}
	return moves
}

// movers returns the pieces that may move at all.
func (k *Key) movers() Set {
	if k.unplayable {
		return 0
	}
	return k.board.sides[k.turn]
}

func (k *Key) outOfMoves() bool {
	for own := k.movers(); own != 0; own = own.withoutFirst() {
		if k.legalTargets(own.first(), k.board.at(own.first()), ^Set(0)) != 0 {
			return false
		}
	}
	return !k.unplayable
}

// promotions are in the order of their letters: b, n, q and r.
var promotions = [...]solver.Role{solver.Bishop, solver.Knight, solver.Queen, solver.Rook}

// appendMoves appends one piece's legal moves to any of the wanted squares.
func (k *Key) appendMoves(moves []Move, from square, wanted Set) []Move {
	piece := k.board.at(from)
	for targets := k.legalTargets(from, piece, wanted); targets != 0; targets = targets.withoutFirst() {
		m := Move{from: from, to: targets.first()}
		switch {
		case piece.Role == solver.Pawn && !PawnCanStand(m.to.public()):
			for _, m.promotion = range promotions {
				moves = append(moves, m)
			}
			continue
		case piece.Role == solver.Pawn && m.to == k.enPassant:
			m.kind = enPassantMove
		case piece.Role == solver.King && abs(m.to.file()-from.file()) == 2:
			m.kind = castlingMove
		}
		moves = append(moves, m)
	}
	return moves
}

// PawnCanStand is false on the first and last ranks.
func PawnCanStand(s solver.Square) bool { return s.Rank != 1 && s.Rank != 8 }

// legalTargets returns those of the wanted squares to which a piece of the side to move may go.
func (k *Key) legalTargets(from square, piece solver.Piece, wanted Set) Set {
	targets := k.board.targets(from, piece) & wanted
	// If the king is safe with this piece off the board, it is safe wherever the piece lands.
	if targets != 0 && (piece.Role == solver.King || k.exposesKing(from, 0, 0)) {
		for each := targets; each != 0; each = each.withoutFirst() {
			if to := each.first().set(); k.exposesKing(from, to, to) {
				targets &^= to
			}
		}
	}
	switch {
	case piece.Role == solver.King && k.castling != 0:
		targets |= k.castlingTargets() & wanted
	case piece.Role == solver.Pawn && k.enPassant != noEnPassant && k.takesEnPassant(from, k.enPassant):
		targets |= k.enPassant.set() & wanted
	}
	return targets
}

// targets returns where a piece could go if checks did not matter, without castling or en passant.
func (b *Board) targets(from square, piece solver.Piece) Set {
	occupied := b.occupied()
	if piece.Role != solver.Pawn {
		return attacks(piece, from, occupied) &^ b.sides[piece.Color]
	}
	one, two, homeRank := from+1, from+2, 2
	if piece.Color == solver.Black {
		one, two, homeRank = from-1, from-2, 7
	}
	pushes := one.set() &^ occupied
	if pushes != 0 && from.rank() == homeRank {
		pushes |= two.set() &^ occupied
	}
	return pushes | emptyBoard[from].pawn[piece.Color]&b.sides[piece.Color.Other()]
}

// exposesKing reports whether the side to move would be in check if its piece left
// from, stood on to, and took whatever is on taken. Each set holds one square or none.
func (k *Key) exposesKing(from square, to, taken Set) bool {
	king := k.board.kings(k.turn)
	if king.has(from) {
		king = to
	}
	occupied := k.board.occupied()&^from.set()&^taken | to
	return king != 0 && k.board.attackers(king.first(), k.turn.Other(), occupied)&^taken != 0
}

// passedPawn is the square of the pawn that a capture en passant takes.
func passedPawn(from, to square) square {
	return squareOf(solver.Square{File: to.file(), Rank: from.rank()})
}

// takesEnPassant reports whether the pawn on from may capture on a square that an enemy pawn has just passed over.
func (k *Key) takesEnPassant(from, passed square) bool {
	return emptyBoard[from].pawn[k.turn].has(passed) && !k.exposesKing(from, passed.set(), passedPawn(from, passed).set())
}

// offerEnPassant records a square that a pawn has just passed over, but only if it
// can be taken there. Otherwise two positions with the same moves would differ.
func (k *Key) offerEnPassant(passed square) {
	pawns := k.movers() & k.board.role(solver.Pawn) & emptyBoard[passed].pawn[k.turn.Other()]
	for ; pawns != 0; pawns = pawns.withoutFirst() {
		if k.takesEnPassant(pawns.first(), passed) {
			k.enPassant = passed
		}
	}
}
