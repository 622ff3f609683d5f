package rules

import (
	"boardsight/internal/say"
	"boardsight/solver"
)

// A Position is a board with all that decides the legal moves, and the two clocks.
type Position struct {
	key Key
	// halfMoves counts the half-moves since the last capture or pawn move. number is the number of the move to be
	// played.
	halfMoves, number int32
}

// A Key is a position without its clocks. Two positions repeat each other, as the
// rule of threefold repetition means it, if their keys are equal.
type Key struct {
	board    Board
	turn     solver.Color
	castling castlingRights
	// enPassant is noEnPassant unless a pawn can legally capture there.
	enPassant  square
	unplayable bool
}

// noEnPassant is a1, which no pawn can pass over.
const noEnPassant square = 0

// Key returns the position without its clocks.
func (p Position) Key() Key { return p.key }

// Board is where the pieces stand.
func (p Position) Board() Board { return p.key.board }

// Turn is the side to move.
func (p Position) Turn() solver.Color { return p.key.turn }

// HalfMoveClock counts the half-moves since the last capture or pawn move.
func (p Position) HalfMoveClock() int { return int(p.halfMoves) }

// MoveNumber returns the number of the move to be played. It starts at 1, and goes up after Black's move.
func (p Position) MoveNumber() int { return int(p.number) }

// Ply counts the half-moves since move 1, as Lichess does.
func (p Position) Ply() int { return 2*(p.MoveNumber()-1) + int(p.key.turn) }

// Pieces returns a new map of what stands where.
func (p Position) Pieces() map[solver.Square]solver.Piece {
	occupied := p.key.board.occupied()
	pieces := make(map[solver.Square]solver.Piece, occupied.Len())
	for s := range occupied.Squares {
		pieces[s] = p.key.board.at(squareOf(s))
	}
	return pieces
}

// Unplayable says why the rules of chess cannot be applied, in a clause like that of [Position.WhyIllegal].
// It says nothing if they can. An unplayable position has no moves, but its pieces still attack and defend.
func (p Position) Unplayable() say.Message {
	if !p.key.unplayable {
		return say.Message{}
	}
	return p.key.board.whyUnplayable(p.key.turn)
}

// InCheck reports whether the side to move is in check.
func (p Position) InCheck() bool { return p.key.board.checkers(p.key.turn) != 0 }

// CheckedKing returns the square of the king of the side to move, if it is in check.
func (p Position) CheckedKing() (solver.Square, bool) {
	if !p.InCheck() {
		return solver.Square{}, false
	}
	return p.key.board.kings(p.key.turn).first().public(), true
}

// Checkmate reports whether the side to move is mated.
func (p Position) Checkmate() bool { return p.InCheck() && p.key.outOfMoves() }

// Stalemate reports whether the side to move has a king, but no move and no check.
func (p Position) Stalemate() bool {
	return !p.InCheck() && p.key.board.kings(p.key.turn) != 0 && p.key.outOfMoves()
}

// Captured returns what one of p's moves takes, or 0.
func (p Position) Captured(m Move) solver.Role {
	if m.EnPassant() {
		return solver.Pawn
	}
	return p.key.board.at(m.to).Role
}

// Play returns the position after one of p's own legal moves.
func (p Position) Play(m Move) Position {
	k, b := &p.key, &p.key.board
	piece := b.at(m.from)
	pawn := piece.Role == solver.Pawn
	p.halfMoves++
	if pawn || b.occupied().has(m.to) {
		p.halfMoves = 0
	}
	if k.turn == solver.Black {
		p.number++
	}

	b.clear(m.from.set() | m.to.set())
	switch {
	case m.promotion != 0:
		piece.Role = m.promotion
	case m.kind == enPassantMove:
		b.clear(passedPawn(m.from, m.to).set())
	case m.kind == castlingMove:
		c := &castlings[k.turn][m.wing()]
		b.clear(c.rook.set())
		b.put(c.rookTo, solver.Piece{Color: k.turn, Role: solver.Rook})
	}
	b.put(m.to, piece)

	k.castling &^= rightsNeeding[m.from] | rightsNeeding[m.to]
	k.turn, k.enPassant = k.turn.Other(), noEnPassant
	if pawn && abs(m.to.rank()-m.from.rank()) == 2 {
		k.offerEnPassant((m.from + m.to) / 2)
	}
	return p
}

func abs(n int) int { return max(n, -n) }
