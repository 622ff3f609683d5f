package rules

import "boardsight/solver"

// A Move is a move of one piece, and is valid only in the position that gave it. Castling is a move of the king.
// It takes four bytes, so that lists of moves are cheap.
type Move struct {
	from, to  square
	promotion solver.Role
	kind      moveKind
}

type moveKind uint8

const (
	plainMove moveKind = iota
	enPassantMove
	castlingMove
)

// From is the square that the piece leaves.
func (m Move) From() solver.Square { return m.from.public() }

// To is the square on which it lands.
func (m Move) To() solver.Square { return m.to.public() }

// Promotion is the role that a pawn becomes. It is 0 for any other move.
func (m Move) Promotion() solver.Role { return m.promotion }

// EnPassant reports whether the move takes a pawn in passing.
func (m Move) EnPassant() bool { return m.kind == enPassantMove }

// Castles reports whether the move is castling.
func (m Move) Castles() bool { return m.kind == castlingMove }

// wing returns the side of the board on which a move castles. The move must be castling.
func (m Move) wing() Wing {
	if m.to > m.from {
		return Kingside
	}
	return Queenside
}

// String returns the move as UCI writes it: "e2e4" or "e7e8q".
func (m Move) String() string {
	text := m.from.String() + m.to.String()
	if m.promotion != 0 {
		text += string(letterOf(solver.Piece{Color: solver.Black, Role: m.promotion}))
	}
	return text
}

// ParseUCI returns the legal move that [Move.String] writes as text.
func (p Position) ParseUCI(text string) (Move, bool) {
	for _, m := range p.AppendMoves(make([]Move, 0, usualMoves)) {
		if m.String() == text {
			return m, true
		}
	}
	return Move{}, false
}
