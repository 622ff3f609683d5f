package puzzle

import (
	"slices"

	"boardsight/internal/coord"
	"boardsight/internal/explain"
	"boardsight/internal/keypad"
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
	tapped: func(q Question, d Draft) say.Message { return say.Text(explain.Arrows(q.routeOf(d))) },
}

func (q Question) routeOf(d Draft) []solver.Square {
	return append([]solver.Square{q.Start}, d.Squares...)
}

// showsSteps reports whether the keys and the picture show where the piece may go next. They do not if the member must see
// which squares are attacked, or must picture the walls blindfold.
func (q Question) showsSteps() bool { return !q.Position.Safe && !q.Blindfold }

// steps returns the squares that have a key when a route has come to from.
func (q Question) steps(from solver.Square) []solver.Square {
	reach, err := q.Position.Reach(q.Piece, from)
	if err != nil || !q.showsSteps() {
		return destinations(q.Mover(), from)
	}
	// A route may capture only on its target.
	return slices.DeleteFunc(slices.SortedFunc(reach.Squares, solver.Square.Compare), func(s solver.Square) bool {
		return slices.Contains(reach.Captures, s) && !slices.Contains(q.Targets, s)
	})
}

// arrived reports whether a route has done all that is asked, so that only Submit is left to tap.
func (q Question) arrived(route []solver.Square) bool {
	return slices.Contains(q.Targets, route[len(route)-1]) &&
		!slices.ContainsFunc(q.Targets, func(s solver.Square) bool { return !slices.Contains(route, s) })
}

func sketchRoute(q Question, draft Draft, d *render.Diagram) {
	route := q.routeOf(draft)
	if len(route) > 1 {
		d.Route, d.Step = route, len(draft.Squares)
	}
	if q.showsSteps() && !q.arrived(route) {
		explain.Mark(d, render.Reachable, slices.DeleteFunc(q.steps(route[len(route)-1]), func(s solver.Square) bool {
			return slices.Contains(q.Targets, s) || slices.Contains(route, s)
		})...)
	}
}

func routePad(q Question, d Draft, lines Lines) keypad.Pad {
	route := q.routeOf(d)
	pad := keypad.Pad{Prompt: msg.KeypadTapNext(), Menu: msg.KeypadDiagonals(), Undo: lines.undo(d)}
	if !d.Empty() {
		pad.Submit = lines.answer(d)
	}
	if pad.Unfinished = !q.arrived(route); !pad.Unfinished {
		pad.Prompt = msg.KeypadTapSubmit()
		return pad
	}
	from := route[len(route)-1]
	for _, to := range q.steps(from) {
		pad.Keys = append(pad.Keys, keypad.MoveKey(q.Mover(), keypad.Tap{From: from, To: to}, lines.tap(d.with(to))))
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
