package explain

import (
	"fmt"

	"boardsight/internal/coord"
	"boardsight/internal/say"
	"boardsight/render"
	"boardsight/solver"
)

// NoRoute says why a piece cannot get to its target.
func NoRoute(q Query, outcome solver.Outcome, flip bool) Card {
	d := q.routeDiagram(flip)
	Mark(d, render.Target, *q.To)
	Mark(d, render.Wrong, *q.To)
	d.Window = mostBlockedEnd(q)
	return Card{Title: say.Todo("No route"), Lines: say.Todos(append([]string{q.fromAndTo(), WhyNoRoute(q, outcome).Todo()}, q.nextMoveMates()...)), Diagram: d}
}

// mostBlockedEnd returns a window on the end with more obstacles around it, if
// the ends are too far apart to show both: an overview would hide the reason.
func mostBlockedEnd(q Query) (window solver.Area) {
	const side = 11
	if files, ranks := (solver.Area{Min: q.From, Max: q.From}).Including(*q.To).Size(); max(files, ranks) <= render.MaxWholeSide {
		return window
	}
	most := 0
	for _, end := range []solver.Square{*q.To, q.From} {
		around, inside := q.Position.Board.Window(solver.Area{Min: end, Max: end}, side), 0
		for _, s := range q.Position.Obstacles {
			if around.Contains(s) {
				inside++
			}
		}
		if inside > most {
			window, most = around, inside
		}
	}
	return window
}

// WhyNoRoute is the reason in a sentence.
func WhyNoRoute(q Query, outcome solver.Outcome) say.Message {
	p, to := q.Position, *q.To
	_, knightCanLink := p.Board.KnightDistance(q.From, to)
	files, ranks := p.Board.Area().Size()
	switch {
	case q.Role == solver.Bishop && q.From.Dark() != to.Dark():
		return say.Todo(fmt.Sprintf("A bishop never leaves its colour: %s is %s and %s is %s.", coord.Name(q.From), Shade(q.From).Todo(), coord.Name(to),
			Shade(to).Todo()))
	case outcome == solver.Occupied:
		return say.Todo("The target is occupied by " + PiecesOn(p.Pieces, to).Todo() + ", which the " + Role(q.Role) + " may not capture.")
	case outcome == solver.Attacked:
		return say.Todo("The target is attacked by " + PiecesOn(p.Pieces, p.Threats()[to]...).Todo() + ".")
	case q.Role == solver.Knight && !knightCanLink, q.Role == solver.Bishop && min(files, ranks) == 1:
		return say.Todo("The target is cut off: on this board no " + Role(q.Role) + "'s moves link those two squares.")
	case q.Role == solver.Knight:
		return say.Todo("The target is cut off: every way there lands on a square that is blocked or ruled out.")
	}
	return say.Todo("The target is cut off: every way there is blocked, or stops on a square that is ruled out.")
}
