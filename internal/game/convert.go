package game

import (
	"slices"

	"github.com/notnil/chess"

	"boardsight/solver"
)

var (
	chessColors = [...]chess.Color{solver.White: chess.White, solver.Black: chess.Black}
	chessRoles  = [...]chess.PieceType{
		solver.King: chess.King, solver.Queen: chess.Queen, solver.Rook: chess.Rook,
		solver.Bishop: chess.Bishop, solver.Knight: chess.Knight, solver.Pawn: chess.Pawn,
	}
)

// fromChessRole turns no role into no role.
func fromChessRole(role chess.PieceType) solver.Role {
	return solver.Role(slices.Index(chessRoles[:], role))
}

func fromChessPiece(p chess.Piece) solver.Piece {
	return solver.Piece{Color: solver.Color(slices.Index(chessColors[:], p.Color())), Role: fromChessRole(p.Type())}
}

func fromChessSquare(s chess.Square) solver.Square {
	return solver.Square{File: int(s.File()) + 1, Rank: int(s.Rank()) + 1}
}

func toChessSquare(s solver.Square) chess.Square {
	return chess.NewSquare(chess.File(s.File-1), chess.Rank(s.Rank-1))
}

var (
	sideNames = [...]string{solver.White: "White", solver.Black: "Black"}
	roleNames = [...]string{
		solver.King: "king", solver.Queen: "queen", solver.Rook: "rook",
		solver.Bishop: "bishop", solver.Knight: "knight", solver.Pawn: "pawn",
	}
)

// SideName returns "White" or "Black".
func SideName(c solver.Color) string { return sideNames[c] }

// RoleName returns "queen".
func RoleName(r solver.Role) string { return roleNames[r] }
