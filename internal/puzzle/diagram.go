package puzzle

import (
	"boardsight/internal/chess/rules"
	"boardsight/internal/explain"
	"boardsight/render"
	"boardsight/solver"
)

// FromBlacksSide reports whether the board is drawn with Black at the bottom.
func (q Question) FromBlacksSide() bool {
	if q.Game != nil {
		return q.Side == solver.Black
	}
	return (q.Position.Mover == solver.Black) != q.Turned
}

// DrawPiece shows the piece on its start, and its targets with the given mark. It
// leaves attacked squares unshaded: seeing them is the exercise.
func (q Question) DrawPiece(targets render.MarkKind) *render.Diagram {
	d := explain.DrawMover(q.Position, q.Piece, q.Start)
	explain.Mark(d, targets, q.Targets...)
	d.Flip = q.FromBlacksSide()
	return d
}

// Shaded adds the squares that the other side rules out.
func (q Question) Shaded(d *render.Diagram) *render.Diagram {
	explain.ShadeAttacks(d, q.Position)
	return d
}

// Board draws the position that is asked about.
func (q Question) Board() *render.Diagram {
	d := explain.Draw(q.Position)
	d.Flip = q.FromBlacksSide()
	explain.Mark(d, render.Target, q.Targets...)
	return d
}

// BoardAfter draws the last position of a line from the solver's side, and marks its last move and any check.
func (q Question) BoardAfter(line rules.Game) *render.Diagram {
	return explain.Position(explain.Moment{Game: line, Ply: line.Plies(), Flip: q.FromBlacksSide()}).Diagram
}
