package explain

import (
	"slices"

	"boardsight/internal/say"
	"boardsight/internal/say/msg"
	"boardsight/render"
	"boardsight/solver"
)

// NoRoute says why a piece cannot get to its target.
func NoRoute(q Query, outcome solver.Outcome, flip bool) Card {
	d := q.Setting(flip)
	d.Window = mostBlockedEnd(q)
	lines := slices.Concat([]say.Message{WhyNoRoute(q, outcome)}, Legend(d), q.nextMoveMates())
	return Card{Title: msg.NoRouteTitle(), Lines: lines, Pictured: []say.Message{q.fromAndTo()}, Diagram: d}
}

// mostBlockedEnd returns a window on the end of the route that has more obstacles around it, since an overview would
// hide the reason. It returns the zero Area if both ends fit in one picture, or neither has obstacles near it.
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

// WhyNoRoute says in one sentence why there is no route.
func WhyNoRoute(q Query, outcome solver.Outcome) say.Message {
	p, to := q.Position, *q.To
	_, knightCanLink := p.Board.KnightDistance(q.From, to)
	files, ranks := p.Board.Area().Size()
	switch {
	case q.Role == solver.Bishop && q.From.Dark() && !to.Dark():
		return msg.NoRouteDarkToLight(q.From, to)
	case q.Role == solver.Bishop && !q.From.Dark() && to.Dark():
		return msg.NoRouteLightToDark(q.From, to)
	case outcome == solver.Occupied:
		return msg.NoRouteOccupied(PiecesOn(p.Pieces, to), q.Role)
	case outcome == solver.Attacked:
		return msg.NoRouteAttacked(nameBlockers(p, p.Threats()[to]))
	case q.Role == solver.Knight && !knightCanLink, q.Role == solver.Bishop && min(files, ranks) == 1:
		return msg.NoRouteNotLinked(q.Role)
	}
	return msg.NoRouteCutOff()
}
