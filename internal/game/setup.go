package game

import (
	"github.com/notnil/chess"

	"boardsight/solver"
)

// A Setup is pieces on the standard board and a side to move, unchecked: no game
// need be able to reach it.
type Setup struct {
	Pieces map[solver.Square]solver.Piece
	Turn   solver.Color
}

// String prints the first two fields of a FEN.
func (s Setup) String() string {
	squares := make(map[chess.Square]chess.Piece, len(s.Pieces))
	for at, p := range s.Pieces {
		squares[toChessSquare(at)] = chess.NewPiece(chessRoles[p.Role], chessColors[p.Color])
	}
	return chess.NewBoard(squares).String() + " " + chessColors[s.Turn].String()
}

// Legal reports whether a game could have s: one king a side, no pawn on an end
// rank, and no check on the side that has just moved.
func (s Setup) Legal() bool {
	b := boardOf(s.Pieces)
	for at, p := range b.pieces {
		if p.Role == solver.Pawn && (at.Rank == 1 || at.Rank == 8) {
			return false
		}
	}
	return len(b.kings(solver.White)) == 1 && len(b.kings(solver.Black)) == 1 && len(b.checkers(s.Turn.Other())) == 0
}

// Mate returns the SAN of the move between two squares, if it is legal and gives
// checkmate. The setup must be legal.
func (s Setup) Mate(from, to solver.Square) (san string, mates bool) {
	var position chess.Position
	if position.UnmarshalText([]byte(s.String()+" - - 0 1")) != nil {
		return "", false
	}
	for _, move := range position.ValidMoves() {
		if move.S1() == toChessSquare(from) && move.S2() == toChessSquare(to) && position.Update(move).Status() == chess.Checkmate {
			return chess.AlgebraicNotation{}.Encode(&position, move), true
		}
	}
	return "", false
}
