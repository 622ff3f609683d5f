package terms

import (
	"boardsight/internal/chess/rules"
	"boardsight/solver"
)

// OwnRank counts a square's rank from a side's own edge, so that its pawns start on rank 2.
func OwnRank(s solver.Square, side solver.Color) int {
	if side == solver.Black {
		return 9 - s.Rank
	}
	return s.Rank
}

// King returns the square of a side's king.
func King(p rules.Position, side solver.Color) (king solver.Square) {
	for king = range (p.Board().Side(side) & p.Board().Role(solver.King)).Squares {
		break
	}
	return king
}

// HasQueen reports whether a side has a queen.
func HasQueen(p rules.Position, side solver.Color) bool {
	return p.Board().Side(side)&p.Board().Role(solver.Queen) != 0
}

// PawnEnding reports whether only kings and pawns are left.
func PawnEnding(p rules.Position) bool {
	b := p.Board()
	return b.Occupied() == b.Role(solver.King)|b.Role(solver.Pawn)
}

// Passed reports whether a square holds a pawn that no enemy pawn can block or take on its way to promotion.
func Passed(p rules.Position, s solver.Square) bool {
	b, pawn := p.Board(), p.Board().At(s)
	for enemy := range (b.Side(pawn.Color.Other()) & b.Role(solver.Pawn)).Squares {
		if max(enemy.File-s.File, s.File-enemy.File) <= 1 && OwnRank(enemy, pawn.Color) > OwnRank(s, pawn.Color) {
			return false
		}
	}
	return pawn.Role == solver.Pawn
}

// Undeveloped returns a side's knights and bishops that stand on their starting squares.
func Undeveloped(p rules.Position, side solver.Color) (squares []solver.Square) {
	b, start := p.Board(), rules.Start().Board()
	for s := range (b.Side(side) & (b.Role(solver.Knight) | b.Role(solver.Bishop))).Squares {
		if start.At(s) == b.At(s) {
			squares = append(squares, s)
		}
	}
	return squares
}

// Develops reports whether a move castles, or brings a knight or a bishop off its starting square.
func Develops(p rules.Position, m rules.Move) bool {
	return m.Castles() || len(Undeveloped(p.Play(m), p.Turn())) < len(Undeveloped(p, p.Turn()))
}

// CoversKing reports whether a square holds one of the pawns in front of its own king, which must be on its first two
// ranks. Those are the pawns of the three files on the king's wing, up to the third rank. A king that is still on the
// e-file is covered by the f-pawn, and by the g-pawn that it would castle behind.
func CoversKing(p rules.Position, s solver.Square) bool {
	pawn := p.Board().At(s)
	king := King(p, pawn.Color)
	switch {
	case pawn.Role != solver.Pawn || OwnRank(king, pawn.Color) > 2 || OwnRank(s, pawn.Color) > 3:
		return false
	case king.File <= 3:
		return s.File <= 3
	case king.File >= 6:
		return s.File >= 6
	}
	return king.File == 5 && (s.File == 6 || s.File == 7)
}
