package rules

import (
	"boardsight/internal/say"
	"boardsight/internal/say/msg"
	"boardsight/solver"
)

// A Wing is a side of the board on which to castle.
type Wing uint8

// The two wings.
const (
	Kingside Wing = iota
	Queenside
)

// castlingRights has a bit for each castling that is still allowed.
type castlingRights uint8

// A castling is one of the four ways to castle.
type castling struct {
	right castlingRights
	// letter stands for the right in a FEN.
	letter                     byte
	king, kingTo, rook, rookTo square
	// between holds the squares between the king and the rook.
	between Set
}

// castlings is indexed by side and then by wing, which is also the order of a FEN.
var castlings = func() (all [2][2]castling) {
	for side, rank := range [...]int{solver.White: 1, solver.Black: 8} {
		on := func(file byte) square { return squareOf(solver.Square{File: int(file-'a') + 1, Rank: rank}) }
		all[side][Kingside] = castling{
			right: 1 << (2 * side), letter: "Kk"[side], king: on('e'), kingTo: on('g'), rook: on('h'), rookTo: on('f'),
			between: on('f').set() | on('g').set(),
		}
		all[side][Queenside] = castling{
			right: 2 << (2 * side), letter: "Qq"[side], king: on('e'), kingTo: on('c'), rook: on('a'), rookTo: on('d'),
			between: on('b').set() | on('c').set() | on('d').set(),
		}
	}
	return all
}()

// rightsNeeding holds the rights that are lost by a move from or to each square.
var rightsNeeding = func() (rights [64]castlingRights) {
	for _, wings := range castlings {
		for _, c := range wings {
			rights[c.king] |= c.right
			rights[c.rook] |= c.right
		}
	}
	return rights
}()

// atHome reports whether a side's king and rook stand where this castling needs them.
func (c *castling) atHome(b *Board, side solver.Color) bool {
	return b.kings(side).has(c.king) && (b.sides[side] & b.role(solver.Rook)).has(c.rook)
}

// castlingTargets returns the squares to which the king of the side to move can castle.
func (k *Key) castlingTargets() (targets Set) {
	occupied := k.board.occupied()
	safe := func(s square) bool { return k.board.attackers(s, k.turn.Other(), occupied) == 0 }
	for wing := range castlings[k.turn] {
		c := &castlings[k.turn][wing]
		if k.castling&c.right != 0 && occupied&c.between == 0 && safe(c.king) && safe(c.rookTo) && safe(c.kingTo) {
			targets |= c.kingTo.set()
		}
	}
	return targets
}

// whyNoCastling says why the side to move cannot castle on a wing. That side must not be in check.
func (k *Key) whyNoCastling(wing Wing) say.Message {
	c, b := &castlings[k.turn][wing], &k.board
	if k.castling&c.right == 0 || !c.atHome(b, k.turn) {
		return msg.IllegalCastlingLost(k.turn)
	}
	for s := range (b.occupied() & c.between).Squares {
		return msg.IllegalCastlingBlocked(k.turn, b.At(s).Role, s)
	}
	for s := range (c.rookTo.set() | c.kingTo.set()).Squares {
		for by := range b.Attackers(s, k.turn.Other()).Squares {
			return msg.IllegalCastlingAttacked(k.turn, b.At(by).Role, by, s)
		}
	}
	return msg.IllegalCastlingForbidden(k.turn)
}

// LostCastling reports whether the side to move no longer has the right to castle on a
// wing, although its king and rook are at home with nothing between. A picture cannot show that.
func (p Position) LostCastling(wing Wing) bool {
	k, c := &p.key, &castlings[p.key.turn][wing]
	return k.castling&c.right == 0 && c.atHome(&k.board, k.turn) && k.board.occupied()&c.between == 0
}

// MayCastle reports whether either side still has a right to castle.
func (p Position) MayCastle() bool { return p.key.castling != 0 }

// HasCastlingRight reports whether the side to move still has a right to castle, on either wing.
func (p Position) HasCastlingRight() bool {
	for _, c := range &castlings[p.key.turn] {
		if p.key.castling&c.right != 0 {
			return true
		}
	}
	return false
}
