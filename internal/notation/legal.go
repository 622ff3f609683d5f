package notation

import (
	"github.com/notnil/chess"

	"boardsight/solver"
)

// LegalMoves returns where the piece on from may go under the full rules of
// chess, with its own side to move. It reports false if no game could have
// that position, where "legal" means nothing.
func LegalMoves(pieces map[solver.Square]solver.Piece, from solver.Square) ([]solver.Square, bool) {
	mover := pieces[from].Color
	if !playable(pieces, mover) {
		return nil, false
	}
	var position chess.Position
	if position.UnmarshalText([]byte(Setup{pieces, mover}.String()+" - - 0 1")) != nil {
		return nil, false
	}
	var squares []solver.Square
	for _, move := range position.ValidMoves() {
		if move.S1() == toChessSquare(from) {
			squares = append(squares, fromChessSquare(move.S2()))
		}
	}
	return squares, true
}

// playable makes the checks that notnil/chess leaves out: one king a side, no
// pawn on an end rank, and no check on the side that has just moved.
func playable(pieces map[solver.Square]solver.Piece, mover solver.Color) bool {
	var kings [2][]solver.Square
	for s, p := range pieces {
		if p.Role == solver.Pawn && (s.Rank == 1 || s.Rank == 8) {
			return false
		}
		if p.Role == solver.King {
			kings[p.Color] = append(kings[p.Color], s)
		}
	}
	if len(kings[solver.White]) != 1 || len(kings[solver.Black]) != 1 {
		return false
	}
	waiting := solver.Position{Board: solver.StandardBoard(), Pieces: pieces, Mover: mover.Other()}
	return waiting.Threats()[kings[mover.Other()][0]] == nil
}
