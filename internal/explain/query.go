package explain

import (
	"maps"

	"boardsight/internal/chess/rules"
	"boardsight/internal/coord"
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

// Piece is the one that moves.
func (q Query) Piece() solver.Piece { return solver.Piece{Color: q.Position.Mover, Role: q.Role} }

func (q Query) subject() string { return capitalized(Piece(q.Piece())) }

// routeDiagram draws the board for a route, and marks the squares on which the piece may not land. The picture of a
// reach needs no such marks.
func (q Query) routeDiagram(flip bool) *render.Diagram {
	d := DrawMover(q.Position, q.Role, q.From)
	d.Flip = flip
	ShadeAttacks(d, q.Position)
	return d
}

func (q Query) fromAndTo() string {
	ends := coord.Join([]solver.Square{q.From, *q.To}, "** to **")
	return q.subject() + " from **" + ends + "**" + OnBoard(q.Position.Board) + "."
}

// HasMap reports whether the piece's distances can be searched for on its board.
func (q Query) HasMap() bool {
	files, ranks := q.Position.Board.Area().Size()
	return q.Role == solver.Knight || q.Role != solver.Pawn && files <= solver.MaxRouteSquares/ranks
}
