package drill

import (
	"fmt"
	"slices"

	"boardsight/internal/explain"
	"boardsight/internal/notation"
	"boardsight/render"
	"boardsight/solver"
)

var RouteInput = Input{
	ID: "route", Label: "The squares that the piece lands on", Placeholder: "In order, with spaces between", ManyAnswers: true,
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
	pad := Pad{Prompt: "Tap each square that it lands on, then Submit.", Keys: destinations(d, q.Mover(), squares[len(squares)-1]), Ready: !d.Empty()}
	if pad.Ready {
		pad.SoFar, pad.Prompt = explain.Arrows(squares), "Tap the next square, Undo to go back, or Submit."
	}
	return pad
}

// maxRouteSquares is far more than any puzzle needs, and few enough to draw.
const maxRouteSquares = 99

// parseRoute lets a route leave out its start, and name a square twice running
// as in "a1-b3 b3-d4". The answer's squares begin with the start.
func parseRoute(q Question, typed string) (Answer, error) {
	squares, err := notation.ParseRoute(typed, q.Position.Board)
	if err != nil {
		return Answer{}, err
	}
	if len(squares) > maxRouteSquares {
		return unreadable(typed, "is past the limit of "+explain.Counted(maxRouteSquares, "square")+".")
	}
	whole := slices.Compact(append([]solver.Square{q.Start}, squares...))
	if len(whole) == 1 {
		return unreadable(typed, "is where the "+explain.Role(q.Piece)+" starts. List the squares that it lands on.")
	}
	return Answer{Text: notation.Join(whole, " "), Squares: whole}, nil
}

func routeRule(q Question) string {
	switch {
	case len(q.Position.Pieces) == 0:
		return ""
	case q.Position.Safe:
		return "On the way, land on no piece and on no square that " + q.Opponent() + " attacks."
	}
	return "On the way, land on no piece."
}

// solveRoute shows a solution that is a route.
func solveRoute(p Puzzle) explain.Card {
	d := p.Shaded(p.Kind.Pose(p.Question).Diagram)
	d.Route = p.Solution
	takes := "It takes **" + explain.Counted(p.Best, "move") + "**"
	if p.Best > explain.MaxListedMoves {
		return card(d, takes+".")
	}
	return card(d, takes+": "+explain.Arrows(p.Solution))
}

// traceRoute draws a member's route on the board, and says something about it.
func traceRoute(p Puzzle, squares []solver.Square, comment string) explain.Card {
	d := p.Kind.Pose(p.Question).Diagram
	d.Route = squares
	shown := explain.Arrows(squares)
	// Any fault is at the end of a long route.
	if extra := len(squares) - 1 - explain.MaxListedMoves; extra > 0 {
		shown = "… " + explain.Arrows(squares[extra:])
	}
	return card(d, "Your route: "+shown, comment)
}

// firstBadMove finds a move that the piece cannot make, if the route has one.
func firstBadMove(p Puzzle, squares []solver.Square) (Verdict, bool) {
	for n := 1; n < len(squares); n++ {
		var c explain.Card
		s, soFar := squares[n], squares[:n+1]
		captures := n == len(squares)-1 && s == p.Targets[0]
		switch fault := moveFault(p.Question, squares[n-1], s); {
		case fault != "":
			c = traceRoute(p, soFar, fmt.Sprintf("Move %d, **%s**, %s", n, explain.Arrows(soFar[n-1:]), fault))
		case occupantOf(p.Question, s) != "" && !captures:
			c = traceRoute(p, soFar, occupantOf(p.Question, s))
		case attackOn(p.Question, s) != "":
			c = traceRoute(p, soFar, attackOn(p.Question, s))
			p.Shaded(c.Diagram)
		default:
			continue
		}
		return Wrong(c, s).KeepingRoute(squares[:n]), true
	}
	return Verdict{}, false
}

// KeepingRoute keeps the legal part of a route.
func (v Verdict) KeepingRoute(squares []solver.Square) Verdict {
	v.Keep = keep(squares[1:])
	return v
}

var howItMoves = map[solver.Role]string{
	solver.King:   "A king goes one square in any direction.",
	solver.Queen:  "A queen goes along a rank, a file or a diagonal.",
	solver.Rook:   "A rook goes along a rank or a file.",
	solver.Bishop: "A bishop goes along a diagonal.",
	solver.Knight: "A knight goes two squares one way and one to the side.",
	solver.Pawn:   "A pawn goes one square ahead, or two from its start, if nothing is there. It captures one square diagonally ahead.",
}

// moveFault is about the way to a square, not the square itself.
func moveFault(q Question, from, to solver.Square) string {
	if !q.Mover().CanMove(from, to) {
		return "is not a " + explain.Role(q.Piece) + "'s move. " + howItMoves[q.Piece]
	}
	if q.Piece == solver.Knight {
		return ""
	}
	crossed := solver.Area{Min: from, Max: from}.Including(to)
	for _, ray := range must(q.Position.Reach(q.Piece, from)).Rays {
		if blocker, blocked := ray.Blocker(); ray.Direction == explain.Heading(from, to) && blocked && blocker != to && crossed.Contains(blocker) {
			return "is blocked on " + explain.Bold(blocker) + ". Only a knight jumps."
		}
	}
	return ""
}

// gradeLength is for a legal route that has done all that was asked.
func gradeLength(p Puzzle, squares []solver.Square) Verdict {
	moves, end := len(squares)-1, squares[len(squares)-1]
	if moves == p.Best {
		v := Right(traceRoute(p, squares, "No route is shorter than your **"+explain.Counted(moves, "move")+"**."), end)
		v.Moves = moves
		return v
	}
	c := traceRoute(p, squares, "It is legal, but **"+explain.Counted(moves-p.Best, "move")+" too long**.")
	c.Diagram.Notes = map[solver.Square]string{end: fmt.Sprintf("+%d", moves-p.Best)}
	if p.Leg > 0 {
		return Verdict{Finishes: true, Moves: moves, Card: c}
	}
	return Verdict{Missed: []solver.Square{end}, Card: c}
}
