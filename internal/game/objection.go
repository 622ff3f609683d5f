package game

import (
	"slices"

	"boardsight/solver"
)

// An Objection is why the rules forbid a move that the piece could otherwise make.
type Objection struct {
	Reason Reason
	// By holds the pieces that could then take the king.
	By []solver.Square
	// Move counts from 1 along a route.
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
	start := boardOf(s.Pieces)
	before, mover := &start, s.Pieces[route[0]]
	for n := 1; n < len(route); n++ {
		after := before.moved(route[n-1], route[n])
		checkers := after.checkers(mover.Color)
		if len(checkers) == 0 {
			before = after
			continue
		}
		unanswered := slices.DeleteFunc(before.checkers(mover.Color), func(s solver.Square) bool { return !slices.Contains(checkers, s) })
		switch {
		case mover.Role == solver.King:
			return Objection{IntoCheck, checkers, n}, true
		case len(unanswered) > 0:
			return Objection{InCheck, unanswered, n}, true
		}
		return Objection{Pinned, checkers, n}, true
	}
	return Objection{}, false
}
