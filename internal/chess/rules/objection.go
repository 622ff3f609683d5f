package rules

import (
	"slices"

	"boardsight/solver"
)

// An Objection is why the rules forbid a move that the piece could otherwise make.
type Objection struct {
	Reason Reason
	// By holds the pieces that could then take the king.
	By []solver.Square
	// Move says which move of the route is forbidden, counting from 1.
	Move int
}

// A Reason is a way of leaving one's king in check.
type Reason uint8

// The reasons.
const (
	Pinned    Reason = iota // the piece uncovers its king
	InCheck                 // the move does not answer a check
	IntoCheck               // the king goes to an attacked square
)

// ObjectionTo finds the first move of a route that would leave the mover's king
// in check, while the other side stands still. The route starts on the piece.
func (s Setup) ObjectionTo(route ...solver.Square) (Objection, bool) {
	return boardOf(s.Pieces).objectionTo(route...)
}

func (b Board) objectionTo(route ...solver.Square) (Objection, bool) {
	mover := b.At(route[0])
	for n := 1; n < len(route); n++ {
		before := b.checkers(mover.Color)
		b = b.Moved(route[n-1], route[n], mover)
		switch after := b.checkers(mover.Color); {
		case after == 0:
		case mover.Role == solver.King:
			return Objection{IntoCheck, slices.Collect(after.Squares), n}, true
		case before&after != 0:
			return Objection{InCheck, slices.Collect((before & after).Squares), n}, true
		default:
			return Objection{Pinned, slices.Collect(after.Squares), n}, true
		}
	}
	return Objection{}, false
}
