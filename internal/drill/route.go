package drill

import (
	"fmt"
	"slices"

	"boardsight/internal/explain"
	"boardsight/internal/notation"
	"boardsight/render"
	"boardsight/solver"
)

var route = &Kind{
	ID: "route", Title: "Knight route", About: "give a shortest route",
	Deal: dealRoute, Pose: poseRoute, Input: always(routeInput), Hint: hintRoute, Solve: solveRoute, Grade: gradeRoute,
}

// KnightPuzzle asks for one of a knight's routes, or for their length if they
// are too long to type.
func KnightPuzzle(position solver.Position, routes solver.Routes) Puzzle {
	q := Question{Kind: route, Position: position, Piece: solver.Knight}
	if routes.Moves > explain.MaxListedMoves {
		q.Kind = distance
	}
	return journey(q, routes)
}

// journey completes a question with the ends of some routes, and their solution.
func journey(q Question, routes solver.Routes) Puzzle {
	squares := routes.Outline()
	q.Start, q.Targets = squares[0], slices.Clone(squares[len(squares)-1:])
	return Puzzle{Question: q, Best: routes.Moves, Solution: squares}
}

func dealRoute(d *Dealer, level int) (Puzzle, bool) {
	p, ok := dealDistance(d, level)
	return p, ok && p.Best > 1
}

func poseRoute(q Question) Prompt {
	return Prompt{
		Task: fmt.Sprintf("Take the %s from %s to %s in the fewest moves%s.",
			explain.Piece(q.mover()), notation.Name(q.Start), notation.Name(q.Targets[0]), explain.OnBoard(q.Position.Board)),
		Rule: routeRule(q), Diagram: q.diagram(render.Target),
	}
}

func hintRoute(p Puzzle) explain.Card {
	d, takes := p.shaded(p.diagram(render.Target)), "It takes **"+explain.Counted(p.Best, "move")+"**"
	if p.Best <= 2 {
		return card(d, takes+". Picture the squares a "+explain.Role(p.Piece)+"'s move from the target.")
	}
	d.Route = p.Solution[:2]
	return card(d, takes+", and one way begins **"+explain.Arrows(d.Route)+"**.")
}

func gradeRoute(p Puzzle, a Answer) Verdict {
	if v, bad := firstBadMove(p, a.Squares); bad {
		return v
	}
	if end := a.Squares[len(a.Squares)-1]; end != p.Targets[0] {
		return wrong(traceRoute(p, a.Squares, "Every move is legal, but it ends on "+explain.Bold(end)+" and the target is "+notation.Name(p.Targets[0])+"."), end)
	}
	return gradeLength(p, a.Squares)
}
