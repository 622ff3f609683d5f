package explain

import (
	"maps"
	"strings"

	"boardsight/internal/chess/rules"
	"boardsight/internal/coord"
	"boardsight/internal/say"
	"boardsight/internal/say/msg"
	"boardsight/render"
	"boardsight/solver"
)

// A Query asks about one piece: where it can go, or how it gets to a target.
type Query struct {
	Role     solver.Role
	Position solver.Position
	From     solver.Square
	// To is nil if there is no target.
	To *solver.Square
	// Setup is the whole position as it was given, if one was.
	Setup *rules.Setup
}

// PlaceIn asks the query in a whole position. If a piece stands on From, that is the
// one that moves. Otherwise the piece is imagined there, for the side to move.
func (q *Query) PlaceIn(setup rules.Setup) {
	q.Setup, q.Position.Pieces, q.Position.Mover = &setup, maps.Clone(setup.Pieces), setup.Turn
	if piece, occupied := setup.Pieces[q.From]; occupied {
		q.Position.Mover = piece.Color
		delete(q.Position.Pieces, q.From)
	}
}

// Piece returns the piece that moves.
func (q Query) Piece() solver.Piece { return solver.Piece{Color: q.Position.Mover, Role: q.Role} }

// whereItStands is the sentence that names the piece, its square and any unusual board.
func (q Query) whereItStands() say.Message {
	if board := BoardName(q.Position.Board); !board.IsZero() {
		return msg.ReachPieceOnBoard(q.Piece(), q.From, board)
	}
	return msg.ReachPiece(q.Piece(), q.From)
}

// Caption says in plain text what the query is about.
func (q Query) Caption() say.Message {
	if q.To != nil {
		return q.fromAndTo()
	}
	return q.whereItStands()
}

// Setting draws the piece, any target, and the squares on which the piece may not land. [Reach] does not use it, since
// a reach marks its own squares.
func (q Query) Setting(flip bool) *render.Diagram {
	d := DrawMover(q.Position, q.Role, q.From)
	d.Flip = flip
	ShadeAttacks(d, q.Position)
	if q.To != nil {
		Mark(d, render.Target, *q.To)
	}
	return d
}

// fromAndTo is the sentence that names the piece, the ends of its route and any unusual board.
func (q Query) fromAndTo() say.Message {
	from, to := nameAlike(q.From, *q.To)
	if board := BoardName(q.Position.Board); !board.IsZero() {
		return msg.RouteEndsOnBoard(q.Piece(), from, to, board)
	}
	return msg.RouteEnds(q.Piece(), from, to)
}

// nameAlike names two squares in one style, so both are pairs of numbers if either has no letter.
func nameAlike(a, b solver.Square) (first, second string) {
	first, second, _ = strings.Cut(coord.Join([]solver.Square{a, b}, " "), " ")
	return first, second
}

// HasMap reports whether the piece's distances can be searched for on its board.
func (q Query) HasMap() bool {
	files, ranks := q.Position.Board.Area().Size()
	return q.Role == solver.Knight || q.Role != solver.Pawn && files <= solver.MaxRouteSquares/ranks
}
