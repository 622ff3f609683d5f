package diagram

import (
	"boardsight/internal/chess/rules"
	"boardsight/solver"
)

// A Board is a position as it lies in a picture.
type Board struct {
	// Seen and Doubtful go row by row from the top left, whichever side is at the bottom.
	Seen                   [squares]solver.Piece
	Doubtful               [squares]bool
	BlackBelow, BlackMoves bool
	// Passed is the square that a pawn has just passed over, or zero.
	Passed solver.Square
}

// Square names a place in [Board.Seen].
func (b Board) Square(place int) solver.Square {
	if b.BlackBelow {
		place = squares - 1 - place
	}
	return solver.Square{File: 1 + place%8, Rank: 8 - place/8}
}

// Put corrects a square, which is then no longer in doubt.
func (b *Board) Put(s solver.Square, piece solver.Piece) {
	for place := range squares {
		if b.Square(place) == s {
			b.Seen[place], b.Doubtful[place] = piece, false
		}
	}
}

// DoubtfulSquares lists the squares that may have been misread.
func (b Board) DoubtfulSquares() (list []solver.Square) {
	for place, doubtful := range b.Doubtful {
		if doubtful {
			list = append(list, b.Square(place))
		}
	}
	return list
}

// Setup returns the position. [rules.Setup.Position] then allows castling wherever king and rook stand at home.
func (b Board) Setup() rules.Setup {
	s := rules.Setup{Pieces: make(map[solver.Square]solver.Piece), Castling: "KQkq", EnPassant: b.Passed, MoveNumber: 1}
	if b.BlackMoves {
		s.Turn = solver.Black
	}
	for place, piece := range b.Seen {
		if piece != (solver.Piece{}) {
			s.Pieces[b.Square(place)] = piece
		}
	}
	return s
}

// Possible reports whether a game could have the position.
func (b Board) Possible() bool { return b.Setup().Legal() }
