package explain

import (
	"fmt"
	"math/big"

	"github.com/dustin/go-humanize"

	"boardsight/internal/say"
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

	lines := []string{q.fromAndTo()}
	switch {
	case routes.Moves == 0:
		lines = append(lines, "It is there already.")
	case routes.Moves <= MaxListedMoves:
		lines = append(lines, "**"+Arrows(path)+"**")
	case path != nil:
		lines = append(lines, fmt.Sprintf("The route is too long to list (the limit is %d moves). It begins %s …", MaxListedMoves, Arrows(path[:5])))
	default:
		lines = append(lines, "The number of moves is exact. The picture is a sketch, since I build routes of up to "+
			Counted(solver.MaxPathMoves, "move")+".")
	}
	if q.Position.MayCapture(*q.To) {
		Mark(d, render.Capture, *q.To)
		lines = append(lines, "The last move takes "+PiecesOn(q.Position.Pieces, *q.To).Todo()+".")
	}
	lines = append(lines, q.routeNotes(path)...)
	if count := routes.Count(); count == nil {
		lines = append(lines, fmt.Sprintf("I count the shortest routes only up to %d moves.", solver.MaxCountedMoves))
	} else if routes.Moves > 0 {
		lines = append(lines, whichRoute(v.Number, count))
	}
	if v.Step > 0 {
		lines = append(lines, fmt.Sprintf("Showing move **%d** of %d: %s", v.Step, routes.Moves, Arrows(path[v.Step-1:v.Step+1])))
	}
	return Card{Title: say.Todo(Counted(routes.Moves, "move")), Lines: say.Todos(lines), Diagram: d}
}

func whichRoute(number int, count *big.Int) string {
	switch total := humanize.BigComma(count); {
	case total == "1":
		return "This is the only shortest route."
	case number == 1:
		return "This is one of " + total + " shortest routes."
	default:
		return fmt.Sprintf("This is number %d of %s shortest routes.", number, total)
	}
}
