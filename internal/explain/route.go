package explain

import (
	"math/big"
	"slices"

	"boardsight/internal/coord"
	"boardsight/internal/say"
	"boardsight/internal/say/msg"
	"boardsight/render"
	"boardsight/solver"
)

// MaxListedMoves is the longest route that is spelt out.
const MaxListedMoves = 40

// Route shows one of the shortest routes. number picks it, counting from 1.
func Route(q Query, routes solver.Routes, number int, flip bool) Card {
	// path is nil if the route is too long to build.
	path := routes.Path(number - 1)
	card := q.routeCard(routes.Moves, path, flip)
	if path == nil {
		card.Diagram.Route = routes.Outline()
	}
	lines := slices.Concat(q.routeNotes(path), Legend(card.Diagram), []say.Message{listRoute(path)})
	if q.Position.MayCapture(*q.To) {
		lines = append(lines, msg.RouteLastMoveCaptures(PiecesOn(q.Position.Pieces, *q.To)))
	}
	if count := routes.Count(); count == nil {
		lines = append(lines, msg.RouteNotCounted(solver.MaxCountedMoves))
	} else if routes.Moves > 0 {
		lines = append(lines, whichRoute(number, count))
	}
	card.Lines = lines
	return card
}

// RouteStep shows the piece after step moves of a route. At step 0, it is on its start.
func RouteStep(q Query, path []solver.Square, step int, flip bool) Card {
	card, line := q.routeCard(len(path)-1, path, flip), msg.RouteStart(q.Role, q.From)
	if card.Diagram.Step = step; step == 0 {
		card.Diagram.Route = nil
	} else {
		line = msg.RouteStep(step, len(path)-1, Arrows(path[step-1:step+1]))
	}
	card.Lines = append([]say.Message{line}, Legend(card.Diagram)...)
	return card
}

func (q Query) routeCard(moves int, path []solver.Square, flip bool) Card {
	d := q.Setting(flip)
	d.Route = path
	if q.Position.MayCapture(*q.To) {
		Mark(d, render.Capture, *q.To)
	}
	return Card{Title: msg.RouteTitle(q.Role, moves), Pictured: []say.Message{q.fromAndTo()}, Diagram: d}
}

func listRoute(path []solver.Square) say.Message {
	switch moves := len(path) - 1; {
	case path == nil:
		return msg.RouteSketch()
	case moves == 0:
		return msg.RouteThereAlready()
	case len(path) <= fewSquares:
		return say.Bold(say.Text(Arrows(path)))
	case moves <= MaxListedMoves:
		return say.Bold(say.Text(coord.Join(path, ", ")))
	}
	return msg.RouteTooLongToList(coord.Join(path[:4], ", "))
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
