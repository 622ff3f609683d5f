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

// Square returns the square that an index into [Board.Seen] stands for.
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

// FEN writes the position.
func (b Board) FEN() string { return b.Setup().Position().FEN() }

// Below returns the side at the bottom.
func (b Board) Below() solver.Color {
	if b.BlackBelow {
		return solver.Black
	}
	return solver.White
}

// Possible reports whether a game could have the position, with one side or the other to move.
func (b Board) Possible() bool {
	other := b
	other.BlackMoves = !b.BlackMoves
	return (b.Setup().Legal() || other.Setup().Legal()) && b.hasFewEnough(solver.White) && b.hasFewEnough(solver.Black)
}

// hasFewEnough reports whether a side has lost a pawn for each piece beyond those that it began with.
func (b Board) hasFewEnough(side solver.Color) bool {
	beyond := map[solver.Role]int{solver.King: -1, solver.Queen: -1, solver.Rook: -2, solver.Bishop: -2, solver.Knight: -2}
	pawns := 0
	for _, piece := range b.Seen {
		if piece.Role != 0 && piece.Color == side {
			if beyond[piece.Role]++; beyond[piece.Role] > 0 {
				pawns++
			}
		}
	}
	return pawns <= 8
}
