package kinds

import (
	"context"
	"slices"
	"strconv"

	"boardsight/internal/explain"
	"boardsight/internal/puzzle"
	"boardsight/internal/say"
	"boardsight/internal/say/msg"
	"boardsight/solver"
)

func routeRule(q puzzle.Question) say.Message {
	switch {
	case len(q.Position.Pieces) == 0:
		return say.Message{}
	case q.Position.Safe:
		return msg.DrillRouteRuleSafe(opponent(q))
	}
	return msg.DrillRouteRule()
}

// solveRoute shows a solution that is a route.
func solveRoute(p puzzle.Puzzle) explain.Card {
	d := p.Shaded(p.Kind.Pose(p.Question).Diagram)
	d.Route = p.Solution
	if p.Best > explain.MaxListedMoves {
		return card(d, msg.DrillRouteNeeds(p.Best))
	}
	return card(d, msg.DrillRouteSolution(p.Best, explain.Arrows(p.Solution)))
}

// traceRoute draws a member's route on the board, with a comment on it.
func traceRoute(p puzzle.Puzzle, squares []solver.Square, comment say.Message) explain.Card {
	d := p.Kind.Pose(p.Question).Diagram
	d.Route = squares
	shown := explain.Arrows(squares)
	// Only the end of a long route is listed, since any fault is in its last move.
	const mostListed = 7
	if extra := len(squares) - mostListed; extra > 0 {
		shown = "… " + explain.Arrows(squares[extra:])
	}
	return card(d, msg.DrillRouteYours(shown), comment)
}

// firstBadMove finds a move that the piece cannot make, if the route has one.
func firstBadMove(p puzzle.Puzzle, squares []solver.Square) (puzzle.Verdict, bool) {
	for n := 1; n < len(squares); n++ {
		var c explain.Card
		from, s, soFar := squares[n-1], squares[n], squares[:n+1]
		captures := n == len(squares)-1 && s == p.Targets[0]
		switch blocker, blocked := blockerBetween(p.Question, from, s); {
		case !p.Mover().CanMove(from, s):
			c = traceRoute(p, soFar, say.Sentences(msg.DrillRouteNotItsMove(explain.Arrows(soFar[n-1:]), p.Piece), howItMoves[p.Piece]))
		case blocked:
			c = traceRoute(p, soFar, msg.DrillRouteBlocked(explain.Arrows(soFar[n-1:]), blocker))
		case !occupantOf(p.Question, s).IsZero() && !captures:
			c = traceRoute(p, soFar, occupantOf(p.Question, s))
		case !attackOn(p.Question, s).IsZero():
			c = traceRoute(p, soFar, attackOn(p.Question, s))
			p.Shaded(c.Diagram)
		default:
			continue
		}
		return puzzle.Wrong(c, s).KeepingRoute(squares[:n]), true
	}
	return puzzle.Verdict{}, false
}

var howItMoves = map[solver.Role]say.Message{
	solver.King: msg.DrillHowKingMoves(), solver.Queen: msg.DrillHowQueenMoves(), solver.Rook: msg.DrillHowRookMoves(),
	solver.Bishop: msg.DrillHowBishopMoves(), solver.Knight: msg.DrillHowKnightMoves(), solver.Pawn: msg.DrillHowPawnMoves(),
}

// blockerBetween finds what stands in the way of a move that the piece could otherwise make. It ignores what stands on the last square.
func blockerBetween(q puzzle.Question, from, to solver.Square) (solver.Square, bool) {
	if q.Piece == solver.Knight || !q.Mover().CanMove(from, to) {
		return solver.Square{}, false
	}
	crossed := solver.Area{Min: from, Max: from}.Including(to)
	for _, ray := range must(q.Position.Reach(q.Piece, from)).Rays {
		if blocker, blocked := ray.Blocker(); ray.Direction == explain.Heading(from, to) && blocked && blocker != to && crossed.Contains(blocker) {
			return blocker, true
		}
	}
	return solver.Square{}, false
}

// gradeLength grades a legal route that has reached all its targets, by its number of moves.
func gradeLength(p puzzle.Puzzle, squares []solver.Square) puzzle.Verdict {
	moves, end := len(squares)-1, squares[len(squares)-1]
	if moves == p.Best {
		v := puzzle.Right(traceRoute(p, squares, msg.DrillRouteRight(moves)), end)
		v.Moves = moves
		return v
	}
	c := traceRoute(p, squares, msg.DrillRouteTooLong(moves-p.Best))
	c.Diagram.Notes = map[solver.Square]string{end: "+" + strconv.Itoa(moves-p.Best)}
	if p.Leg > 0 {
		return puzzle.Verdict{Finishes: true, Moves: moves, Card: c}
	}
	return puzzle.Verdict{Missed: []solver.Square{end}, Card: c}
}

func threatsIn(q puzzle.Question) map[solver.Square][]solver.Square {
	if !q.Position.Safe {
		return nil
	}
	return q.Position.Threats()
}

// occupantOf says what stands on a square. It says nothing if the square is empty.
func occupantOf(q puzzle.Question, s solver.Square) say.Message {
	if slices.Contains(q.Position.Obstacles, s) {
		return msg.DrillWall(s)
	}
	if piece, occupied := q.Position.Pieces[s]; occupied {
		return msg.DrillOccupied(s, piece)
	}
	return say.Message{}
}

// attackOn says which enemy pieces attack a square. It says nothing if none does, or if attacks do not count.
func attackOn(q puzzle.Question, s solver.Square) say.Message {
	if attackers := threatsIn(q)[s]; attackers != nil {
		return msg.DrillAttacked(s, q.Describe(attackers[0]))
	}
	return say.Message{}
}

func routesBetween(q puzzle.Question, from, to solver.Square) solver.Routes {
	return must(solver.Search{Position: q.Position, Role: q.Piece, From: from}.Routes(context.Background(), to))
}

func distancesFrom(q puzzle.Question, s solver.Square) map[solver.Square]int {
	return must(solver.Search{Position: q.Position, Role: q.Piece, From: s}.Distances(context.Background(), q.Position.Board.Area()))
}
