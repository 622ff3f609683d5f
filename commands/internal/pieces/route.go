package pieces

import (
	"context"
	"errors"

	"boardsight/internal/chat"
	"boardsight/internal/coord"
	"boardsight/internal/explain"
	"boardsight/internal/say"
	"boardsight/internal/say/msg"
	"boardsight/solver"
)

type routeJSON struct {
	Question string   `json:"question"`
	Moves    *int     `json:"moves"`
	Path     []string `json:"path,omitempty"`
	Routes   string   `json:"routes,omitempty"`
	// Reason says why there is no route.
	Reason string `json:"reason,omitempty"`
}

var noRouteReasons = map[solver.Outcome]string{solver.Occupied: "occupied", solver.Attacked: "attacked", solver.CutOff: "cut off"}

func (c *Commands) routeAnswer(ctx context.Context, req chat.Request, q question, v view) (pieceAnswer, error) {
	routes, err := c.routes(ctx, req.Origin, q)
	if err != nil {
		return pieceAnswer{}, explainSearchError(req.Args, q, err)
	}
	path := routes.Path(v.route - 1)
	a := pieceAnswer{data: func(say.Language) any { return routeData(q, routes, path) }}
	switch {
	case routes.Outcome != solver.Found:
		a.card, a.views = explain.NoRoute(q.Query, routes.Outcome, v.flip), []chat.Button{v.on(usualPanel).mapButton(q)}
	case path == nil && v.route > 1:
		return a, req.Refuse("route", msg.PiecesRefusalNoSuchRoute(v.route))
	case v.step > routes.Moves || v.stepping() && (path == nil || routes.Moves == 0):
		return a, req.Refuse("step", msg.PiecesRefusalNoSuchStep(v.step))
	case v.stepping():
		a.card, a.animated, a.steps = explain.RouteStep(q.Query, path, v.step, v.flip), v.animate, v.stepButtons(q, routes.Moves)
	default:
		a.card, a.animated, a.views = explain.Route(q.Query, routes, v.route, v.flip), v.animate, v.on(usualPanel).routeButtons(q, routes)
	}
	return a, nil
}

func routeData(q question, routes solver.Routes, path []solver.Square) routeJSON {
	data := routeJSON{Question: q.summary(), Path: coord.Names(path), Reason: noRouteReasons[routes.Outcome]}
	if routes.Outcome == solver.Found {
		data.Moves = &routes.Moves
	}
	if count := routes.Count(); count != nil {
		data.Routes = count.String()
	}
	return data
}

type distancesJSON struct {
	Question  string         `json:"question"`
	Distances map[string]int `json:"distances"`
}

func (c *Commands) distancesAnswer(ctx context.Context, req chat.Request, q question, v view) (pieceAnswer, error) {
	distances, err := c.distances(ctx, req.Origin, q)
	if err != nil {
		return pieceAnswer{}, explainSearchError(req.Args, q, err)
	}
	data := func(say.Language) any {
		byName := make(map[string]int, len(distances))
		for s, moves := range distances {
			byName[coord.Name(s)] = moves
		}
		return distancesJSON{Question: q.summary(), Distances: byName}
	}
	views := []chat.Button{v.on(usualPanel).leaveMapButton(q)}
	return pieceAnswer{card: explain.Distances(q.Query, distances, v.flip), data: data, views: views}, nil
}

func explainSearchError(args chat.Args, q question, err error) error {
	if !errors.Is(err, solver.ErrBoardTooLarge) {
		return err
	}
	return args.Refuse("board", msg.PiecesRefusalBoardTooLarge(args.Text("board"), q.Role, msg.SomeSquares(solver.MaxRouteSquares)))
}
