package puzzle

import (
	"slices"

	"boardsight/internal/coord"
	"boardsight/internal/explain"
	"boardsight/internal/notation"
	"boardsight/internal/say"
	"boardsight/internal/say/msg"
	"boardsight/render"
	"boardsight/solver"
)

// RouteInput takes the squares on which a piece lands, in order.
var RouteInput = Input{
	ID: "route", Label: msg.InputRouteLabel(), Placeholder: msg.InputRoutePlaceholder(), ManyAnswers: true,
	Parse: parseRoute, Text: squaresText, sketch: sketchRoute, pad: routePad,
}

func (q Question) routeOf(d Draft) []solver.Square {
	return append([]solver.Square{q.Start}, d.Squares...)
}

func sketchRoute(q Question, draft Draft, d *render.Diagram) {
	d.Route, d.Step = q.routeOf(draft), len(draft.Squares)
}

func routePad(q Question, d Draft) Pad {
	squares := q.routeOf(d)
	pad := Pad{Prompt: msg.KeypadTapRoute(), Keys: destinations(d, q.Mover(), squares[len(squares)-1]), Ready: !d.Empty()}
	if pad.Ready {
		pad.SoFar, pad.Prompt = say.Text(explain.Arrows(squares)), msg.KeypadTapNext()
	}
	return pad
}

// maxRouteSquares limits a typed route. It is far more than any puzzle needs, and still few enough to draw.
const maxRouteSquares = 99

// parseRoute reads a route. The route may leave out its start, and may name a square twice in a row, as
// in "a1-b3 b3-d4". The squares of the answer always begin with the start.
func parseRoute(q Question, typed string) (Answer, error) {
	squares, err := notation.ParseRoute(typed, q.Position.Board)
	if err != nil {
		return Answer{}, err
	}
	if len(squares) > maxRouteSquares {
		return unreadable(typed, msg.InputRouteTooLong(typed, maxRouteSquares))
	}
	whole := slices.Compact(append([]solver.Square{q.Start}, squares...))
	if len(whole) == 1 {
		return unreadable(typed, msg.InputOnlyStart(typed, q.Piece))
	}
	return Answer{Text: coord.Join(whole, " "), Squares: whole}, nil
}
