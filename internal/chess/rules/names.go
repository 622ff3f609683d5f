package rules

import (
	"strings"

	"boardsight/solver"
)

// pieceLetters has White's and then Black's, each in the order of the roles.
const pieceLetters = "KQRBNPkqrbnp"

func letterOf(piece solver.Piece) rune {
	return rune(pieceLetters[6*int(piece.Color)+int(piece.Role-solver.King)])
}

// PieceOf reads a FEN's letter, which is a capital for White. Any other gives the zero Piece.
func PieceOf(letter rune) solver.Piece {
	i := strings.IndexRune(pieceLetters, letter)
	if i < 0 {
		return solver.Piece{}
	}
	return solver.Piece{Color: solver.Color(i / 6), Role: solver.King + solver.Role(i%6)}
}
