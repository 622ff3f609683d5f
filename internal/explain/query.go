package explain

import (
	"boardsight/internal/game"
	"boardsight/internal/notation"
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
	Setup *game.Setup
}

// Piece is the one that moves.
func (q Query) Piece() solver.Piece { return solver.Piece{Color: q.Position.Mover, Role: q.Role} }

func (q Query) subject() string { return capitalized(Piece(q.Piece())) }

// routeDiagram shows where the piece may not land, which a reach shows by itself.
func (q Query) routeDiagram(flip bool) *render.Diagram {
	d := DrawMover(q.Position, q.Role, q.From)
	d.Flip = flip
	ShadeAttacks(d, q.Position)
	return d
}

func (q Query) journey() string {
	ends := notation.Join([]solver.Square{q.From, *q.To}, "** to **")
	return q.subject() + " from **" + ends + "**" + OnBoard(q.Position.Board) + "."
}
