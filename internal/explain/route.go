package explain

import (
	"math/big"

	"boardsight/internal/say"
	"boardsight/internal/say/msg"
	"boardsight/render"
	"boardsight/solver"
)

// MaxListedMoves is the longest route that is spelt out.
const MaxListedMoves = 40

// A RouteView picks one of the shortest routes, and how to show it.
type RouteView struct {
	// Number counts from 1. Step is 0 for the whole route.
	Number, Step int
	Flip         bool
}

// Route shows a route that was found.
func Route(q Query, routes solver.Routes, v RouteView) Card {
	// path is nil if the route is too long to build.
	path, d := routes.Path(v.Number-1), q.routeDiagram(v.Flip)
	Mark(d, render.Target, *q.To)
	d.Route, d.Step = path, v.Step
	if path == nil {
		d.Route = routes.Outline()
	}

	lines := []say.Message{q.fromAndTo()}
	switch {
	case routes.Moves == 0:
		lines = append(lines, msg.RouteThereAlready())
	case routes.Moves <= MaxListedMoves:
		lines = append(lines, say.Bold(say.Text(Arrows(path))))
	case path != nil:
		lines = append(lines, msg.RouteTooLongToList(MaxListedMoves, Arrows(path[:5])))
	default:
		lines = append(lines, msg.RouteSketch(msg.SomeMoves(solver.MaxPathMoves)))
	}
	if q.Position.MayCapture(*q.To) {
		Mark(d, render.Capture, *q.To)
		lines = append(lines, msg.RouteLastMoveTakes(PiecesOn(q.Position.Pieces, *q.To)))
	}
	lines = append(lines, q.routeNotes(path)...)
	if count := routes.Count(); count == nil {
		lines = append(lines, msg.RouteNotCounted(solver.MaxCountedMoves))
	} else if routes.Moves > 0 {
		lines = append(lines, whichRoute(v.Number, count))
	}
	if v.Step > 0 {
		lines = append(lines, msg.RouteStep(v.Step, routes.Moves, Arrows(path[v.Step-1:v.Step+1])))
	}
	return Card{Title: msg.SomeMoves(routes.Moves), Lines: lines, Diagram: d}
}

func whichRoute(number int, count *big.Int) say.Message {
	switch {
	case count.Cmp(big.NewInt(1)) == 0:
		return msg.RouteOnly()
	case number == 1:
		return msg.RouteOneOf(say.BigCount(count))
	}
	return msg.RouteNumberOf(number, say.BigCount(count))
}
