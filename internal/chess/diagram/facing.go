package diagram

import (
	"math"

	"github.com/viterin/vek/vek32"

	"boardsight/internal/chess/diagram/sight"
	"boardsight/solver"
)

// facing works out whether Black is at the bottom. The ranks' numbers say so best, then a pawn's last move, and then where the pieces stand.
func (s *shades) facing(g grid, seen [squares]glimpse, last lastMove) (blackBelow, sure bool) {
	if blackBelow, sure = s.facingByNumbers(g); sure {
		return blackBelow, true
	}
	if last.piece.Role == solver.Pawn && last.from/8 != last.to/8 {
		return (last.to < last.from) == (last.piece.Color == solver.Black), true
	}
	return facingByPieces(seen)
}

// facingByNumbers looks for the ranks' numbers wherever sites and books put them.
func (s *shades) facingByNumbers(g grid) (blackBelow, sure bool) {
	const enough, tooManyAgainst = 4, 2
	for _, place := range []struct{ left, top, side float64 }{
		{0, 0, 0.38}, {7.62, 0, 0.38}, // in a corner of the squares
		{-0.7, 0.15, 0.7}, {8, 0.15, 0.7}, {-0.42, 0.29, 0.42}, {8, 0.29, 0.42}, {-0.42, 0, 0.42}, // beside the board
	} {
		patches := make([]sight.Patch, 8)
		for row := range patches {
			patches[row] = s.patch(g, place.left, float64(row)+place.top, place.side)
			patches[row].Stretch()
		}
		rising, falling := 0, 0
		for row, chances := range sight.WhichNumber.Ask(patches) {
			switch vek32.ArgMax(chances) {
			case 1 + row:
				rising++
			case 8 - row:
				falling++
			}
		}
		if max(rising, falling) >= enough && min(rising, falling) < tooManyAgainst {
			return rising > falling, true
		}
	}
	return false, false
}

// facingByPieces goes by which army stands lower. Most diagrams have White at the bottom, so Black must be clearly there.
func facingByPieces(seen [squares]glimpse) (blackBelow, sure bool) {
	var rows, weights [2]float64
	men := 0
	for n, square := range seen {
		if square.piece == (solver.Piece{}) {
			continue
		}
		// Kings and pawns stay nearer to home than the rest.
		weight := 1.0
		if square.piece.Role == solver.King || square.piece.Role == solver.Pawn {
			weight = 3
		}
		rows[square.piece.Color] += weight * float64(n/8)
		weights[square.piece.Color] += weight
		men++
	}
	const crowd, clearGap = 11, 2
	if min(weights[solver.White], weights[solver.Black]) == 0 {
		return false, false
	}
	gap := rows[solver.Black]/weights[solver.Black] - rows[solver.White]/weights[solver.White]
	return men >= crowd && gap > clearGap/2, men >= crowd && math.Abs(gap) >= clearGap
}
