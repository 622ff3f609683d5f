package endgame

import (
	"slices"

	"boardsight/internal/chess/rules"
	"boardsight/solver"
)

// A Plan is what a winning move is for.
type Plan uint8

// The plans.
const (
	Mate Plan = iota + 1
	// SavePiece moves the piece away from the lone king, and GuardPiece brings the king to its side.
	SavePiece
	GuardPiece
	// Approach brings the king nearer to the lone king.
	Approach
	Check
	// Confine leaves the lone king fewer squares to walk to.
	Confine
	// PlacePiece and PlaceKing are for a move that only gets ready for a later one.
	PlacePiece
	PlaceKing

	// The rest are only for a pawn.

	Promote
	// Underpromote is for when a queen would give stalemate.
	Underpromote
	// Run pushes a pawn that needs no more help, and Push one that will.
	Run
	Push
	// MakeWay takes the king off the pawn's file, and Escort puts it beside the pawn's path. After either, the pawn can run.
	MakeWay
	Escort
	// Oppose puts the kings face to face, with one square between.
	Oppose
	// Lead moves the king forward, to a rank ahead of the pawn.
	Lead
	// JoinPawn brings the king nearer to the pawn.
	JoinPawn
)

// PlanOf returns the plan behind the [Best] move. The side to move must have a win.
func PlanOf(p rules.Position) Plan {
	m := Best(p)
	before, after := menOf(p), p.Play(m)
	hangs := steps(before.lone, before.piece) == 1 && steps(before.king, before.piece) > 1
	switch movesKing := m.From() == before.king; {
	case after.Checkmate():
		return Mate
	case hangs && movesKing:
		return GuardPiece
	case EndsInPromotion(p) && movesKing:
		return kingsPlanWithPawn(p, m)
	case EndsInPromotion(p):
		return pawnsPlan(p, m)
	case hangs:
		return SavePiece
	case movesKing && nearer(m, before.lone):
		return Approach
	case movesKing:
		return PlaceKing
	case after.InCheck():
		return Check
	case room(after) < room(p):
		return Confine
	}
	return PlacePiece
}

func pawnsPlan(p rules.Position, m rules.Move) Plan {
	switch {
	case m.Promotion() == solver.Queen:
		return Promote
	case m.Promotion() != 0:
		return Underpromote
	case runsAfter(p, m):
		return Run
	}
	return Push
}

func kingsPlanWithPawn(p rules.Position, m rules.Move) Plan {
	at, to := menOf(p), m.To()
	// ahead counts the ranks by which a square is in front of the pawn.
	ahead := func(s solver.Square) int {
		if p.Turn() == solver.Black {
			return at.piece.Rank - s.Rank
		}
		return s.Rank - at.piece.Rank
	}
	runs := runsAfter(p, m)
	switch {
	case runs && at.king.File == at.piece.File && ahead(at.king) > 0:
		return MakeWay
	case runs && abs(to.File-at.piece.File) == 1 && ahead(to) >= 0:
		return Escort
	case steps(to, at.lone) == 2 && (to.File == at.lone.File || to.Rank == at.lone.Rank):
		return Oppose
	case ahead(to) > max(ahead(at.king), 0):
		return Lead
	case nearer(m, at.piece):
		return JoinPawn
	}
	return PlaceKing
}

// runsAfter reports whether, after a move, the pawn wins against any defence with no move but its own.
func runsAfter(p rules.Position, m rules.Move) bool {
	if left, wins := MovesAfter(p, m); !wins || left == 0 {
		return wins
	}
	after := p.Play(m)
	pawn := menOf(after).piece
	return !slices.ContainsFunc(after.Moves(), func(reply rules.Move) bool {
		next := after.Play(reply)
		return !slices.ContainsFunc(next.Moves(), func(push rules.Move) bool { return push.From() == pawn && runsAfter(next, push) })
	})
}

// room counts the squares that the lone king could walk to if the other side stood still.
func room(p rules.Position) int {
	at, b := menOf(p), p.Board()
	king := b.At(at.lone)
	reached := []solver.Square{at.lone}
	for i := 0; i < len(reached); i++ {
		there := b.Moved(at.lone, reached[i], king)
		for s := range (there.Attacks(reached[i]) &^ b.Occupied()).Squares {
			if !slices.Contains(reached, s) && !b.Moved(at.lone, s, king).InCheck(king.Color) {
				reached = append(reached, s)
			}
		}
	}
	return len(reached)
}

// men holds the squares of the stronger side's king and piece, and of the lone king.
type men struct{ king, piece, lone solver.Square }

func menOf(p rules.Position) men {
	b := p.Board()
	kings := b.Role(solver.King)
	piece := only(b.Occupied() &^ kings)
	own := b.Side(b.At(piece).Color)
	return men{king: only(kings & own), piece: piece, lone: only(kings &^ own)}
}

// steps counts a king's moves between two squares.
func steps(a, b solver.Square) int { return max(abs(a.File-b.File), abs(a.Rank-b.Rank)) }

// nearer reports whether a move ends nearer to a square than it began, as the crow flies.
func nearer(m rules.Move, to solver.Square) bool { return apart(m.To(), to) < apart(m.From(), to) }

// apart is the square of the distance between two squares.
func apart(a, b solver.Square) int {
	files, ranks := a.File-b.File, a.Rank-b.Rank
	return files*files + ranks*ranks
}

func abs(n int) int { return max(n, -n) }
