package rules

import "boardsight/solver"

// usualMoves is room for the legal moves of nearly any position.
const usualMoves = 64

// Moves returns the legal moves in a new slice, in the order of their UCI names.
func (p Position) Moves() []Move { return p.AppendMoves(make([]Move, 0, usualMoves)) }

// AppendMoves appends what [Position.Moves] returns. It allocates nothing if the slice has room.
func (p Position) AppendMoves(moves []Move) []Move {
	return p.key.appendMoves(moves, ^Set(0), ^Set(0))
}

// movers returns the pieces that may move at all.
func (k *Key) movers() Set {
	if k.unplayable {
		return 0
	}
	return k.board.sides[k.turn]
}

func (k *Key) outOfMoves() bool {
	for own, risky := k.movers(), k.riskyPieces(); own != 0; own = own.withoutFirst() {
		if from := own.first(); k.legalTargets(from, k.board.at(from), risky.has(from)) != 0 {
			return false
		}
	}
	return !k.unplayable
}

// promotions are in the order of their letters: b, n, q and r.
var promotions = [...]solver.Role{solver.Bishop, solver.Knight, solver.Queen, solver.Rook}

// appendMoves appends the legal moves of some pieces to any of the wanted squares.
func (k *Key) appendMoves(moves []Move, pieces, wanted Set) []Move {
	risky := k.riskyPieces()
	for pieces &= k.movers(); pieces != 0; pieces = pieces.withoutFirst() {
		from := pieces.first()
		piece := k.board.at(from)
		for targets := k.legalTargets(from, piece, risky.has(from)) & wanted; targets != 0; targets = targets.withoutFirst() {
			m := Move{from: from, to: targets.first()}
			switch {
			case piece.Role == solver.Pawn && !PawnCanStand(m.to.public()):
				for _, role := range promotions {
					moves = append(moves, Move{from: from, to: m.to, promotion: role})
				}
			case piece.Role == solver.Pawn && m.to == k.enPassant:
				moves = append(moves, Move{from: from, to: m.to, kind: enPassantMove})
			case piece.Role == solver.King && abs(m.to.file()-from.file()) == 2:
				moves = append(moves, Move{from: from, to: m.to, kind: castlingMove})
			default:
				moves = append(moves, m)
			}
		}
	}
	return moves
}

// PawnCanStand reports whether a pawn can stand on a square, which it cannot on the first and last ranks.
func PawnCanStand(s solver.Square) bool { return s.Rank != 1 && s.Rank != 8 }

// riskyPieces returns the pieces of the side to move whose moves could leave its king in check. In check, that is all
// of them. Otherwise it is the king and any pinned piece.
func (k *Key) riskyPieces() Set {
	b := &k.board
	risky := b.kings(k.turn)
	if risky == 0 || b.checkers(k.turn) != 0 {
		return b.sides[k.turn]
	}
	around, enemies := &emptyBoard[risky.first()], b.sides[k.turn.Other()]
	// Only a piece that the king sees along a line with an enemy slider on it can be pinned.
	var shields Set
	for i := range 2 {
		if l := around.straight[i]; (l.higher|l.lower)&enemies&(b.role(solver.Rook)|b.role(solver.Queen)) != 0 {
			shields |= l.upTo(b.occupied())
		}
		if l := around.diagonal[i]; (l.higher|l.lower)&enemies&(b.role(solver.Bishop)|b.role(solver.Queen)) != 0 {
			shields |= l.upTo(b.occupied())
		}
	}
	for shields &= b.sides[k.turn]; shields != 0; shields = shields.withoutFirst() {
		if k.exposesKing(shields.first(), 0, 0) {
			risky |= shields.first().set()
		}
	}
	return risky
}

// legalTargets returns where a piece of the side to move may go. Each move of a risky piece is tried.
func (k *Key) legalTargets(from square, piece solver.Piece, risky bool) Set {
	targets := k.board.targets(from, piece)
	if risky {
		for each := targets; each != 0; each = each.withoutFirst() {
			if to := each.first().set(); k.exposesKing(from, to, to) {
				targets &^= to
			}
		}
	}
	switch {
	case piece.Role == solver.King && k.castling != 0:
		targets |= k.castlingTargets()
	case piece.Role == solver.Pawn && k.enPassant != noEnPassant && k.takesEnPassant(from, k.enPassant):
		targets |= k.enPassant.set()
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
