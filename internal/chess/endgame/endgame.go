// Package endgame plays a queen, a rook or a pawn against a lone king, exactly.
// Each piece's table is worked out when it is first needed.
package endgame

import (
	"cmp"
	"slices"

	"boardsight/internal/chess/rules"
	"boardsight/solver"
)

// MovesToWin counts the stronger side's moves against the longest defence: up to the mate or, with
// a pawn, up to a promotion that wins. It reports false for a draw, and for any other material.
func MovesToWin(p rules.Position) (moves int, wins bool) {
	b := p.Board()
	pieces := b.Occupied() &^ b.Role(solver.King)
	if pieces.Len() != 1 || b.Role(solver.King).Len() != 2 {
		return 0, false
	}
	piece := b.At(only(pieces))
	tableOf, known := tables[piece.Role]
	if !known {
		return 0, false
	}
	// The tables are for White, so Black's board is turned over.
	place := func(s solver.Square) square {
		if piece.Color == solver.Black {
			s.Rank = 9 - s.Rank
		}
		return square(8*(s.Rank-1) + s.File - 1)
	}
	on := menOf(p)
	at := placing{king: place(on.king), piece: place(on.piece), lone: place(on.lone)}
	distance := tableOf().defending[at.index()]
	if p.Turn() == piece.Color {
		distance = tableOf().attacking[at.index()]
	}
	return int(distance), distance != noWin
}

func only(squares rules.Set) solver.Square { return slices.Collect(squares.Squares)[0] }

// MovesAfter is [MovesToWin] after a move. After a promotion that wins, the count is 0.
func MovesAfter(p rules.Position, m rules.Move) (moves int, wins bool) {
	moves, wins = MovesToWin(p.Play(m))
	if m.Promotion() != 0 {
		moves = 0
	}
	return moves, wins
}

// Best returns the quickest win or, for the lone king, the longest defence. The position must have a move.
func Best(p rules.Position) rules.Move {
	const never = 1000
	length := func(m rules.Move) int {
		if moves, wins := MovesAfter(p, m); wins {
			return moves
		}
		return never
	}
	byLength := func(a, b rules.Move) int { return length(a) - length(b) }
	if p.Board().Side(p.Turn()).Len() > 1 {
		// Among equally quick moves, it chooses as a person would. A pawn becomes a queen, and the king stays near its
		// pawn, or else near the lone king.
		away := func(m rules.Move) int {
			at := menOf(p.Play(m))
			if EndsInPromotion(p) {
				return apart(at.king, menOf(p).piece)
			}
			return apart(at.king, at.lone)
		}
		return slices.MinFunc(p.Moves(), func(a, b rules.Move) int {
			return cmp.Or(byLength(a, b), cmp.Compare(a.Promotion(), b.Promotion()), away(a)-away(b))
		})
	}
	// Among equal moves, the lone king heads for the piece, as a person would.
	piece := menOf(p).piece
	away := func(m rules.Move) int { return apart(m.To(), piece) }
	return slices.MaxFunc(p.Moves(), func(a, b rules.Move) int { return cmp.Or(byLength(a, b), away(b)-away(a)) })
}

// Line is the best play from a position that is won, up to the mate or the promotion.
func Line(p rules.Position) rules.Game {
	g := rules.NewGame(p, nil)
	for _, wins := MovesToWin(p); wins && !g.Last().Checkmate(); {
		m := Best(g.Last())
		g, wins = g.Then(m), m.Promotion() == 0
	}
	return g
}

// Covers reports whether [MovesToWin] knows the position's result. It does if there is at most one piece besides the
// kings, since a lone bishop or knight cannot win.
func Covers(p rules.Position) bool {
	const kings = 2
	return p.Board().Role(solver.King).Len() == kings && p.Board().Occupied().Len() <= kings+1
}

// EndsInPromotion reports whether [MovesToWin] counts up to a promotion, and not up to the mate.
func EndsInPromotion(p rules.Position) bool { return p.Board().Role(solver.Pawn) != 0 }

// IsLone reports whether a side has only its king.
func IsLone(p rules.Position, side solver.Color) bool { return p.Board().Side(side).Len() == 1 }
