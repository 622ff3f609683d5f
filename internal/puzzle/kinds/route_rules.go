package kinds

import (
	"context"
	"fmt"
	"slices"

	"boardsight/internal/explain"
	"boardsight/internal/puzzle"
	"boardsight/internal/say"
	"boardsight/solver"
)

func routeRule(q puzzle.Question) string {
	switch {
	case len(q.Position.Pieces) == 0:
		return ""
	case q.Position.Safe:
		return "On the way, land on no piece and on no square that " + q.Opponent() + " attacks."
	}
	return "On the way, land on no piece."
}

// solveRoute shows a solution that is a route.
func solveRoute(p puzzle.Puzzle) explain.Card {
	d := p.Shaded(p.Kind.Pose(p.Question).Diagram)
	d.Route = p.Solution
	takes := "It takes **" + explain.Counted(p.Best, "move") + "**"
	if p.Best > explain.MaxListedMoves {
		return card(d, say.Todo(takes+"."))
	}
	return card(d, say.Todo(takes+": "+explain.Arrows(p.Solution)))
}

// traceRoute draws a member's route on the board, with a comment on it.
func traceRoute(p puzzle.Puzzle, squares []solver.Square, comment string) explain.Card {
	d := p.Kind.Pose(p.Question).Diagram
	d.Route = squares
	shown := explain.Arrows(squares)
	// Only the end of a long route is listed, since any fault is in its last move.
	if extra := len(squares) - 1 - explain.MaxListedMoves; extra > 0 {
		shown = "… " + explain.Arrows(squares[extra:])
	}
	return card(d, say.Todo("Your route: "+shown), say.Todo(comment))
}

// firstBadMove finds a move that the piece cannot make, if the route has one.
func firstBadMove(p puzzle.Puzzle, squares []solver.Square) (puzzle.Verdict, bool) {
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
		return puzzle.Wrong(c, s).KeepingRoute(squares[:n]), true
	}
	return puzzle.Verdict{}, false
}

var howItMoves = map[solver.Role]string{
	solver.King:   "A king goes one square in any direction.",
	solver.Queen:  "A queen goes along a rank, a file or a diagonal.",
	solver.Rook:   "A rook goes along a rank or a file.",
	solver.Bishop: "A bishop goes along a diagonal.",
	solver.Knight: "A knight goes two squares one way and one to the side.",
	solver.Pawn:   "A pawn goes one square ahead, or two from its start, if nothing is there. It captures one square diagonally ahead.",
}

// moveFault says why the piece cannot travel from one square to another, or returns "". It ignores what stands on the last square.
func moveFault(q puzzle.Question, from, to solver.Square) string {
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

// gradeLength grades a legal route that has reached all its targets, by its number of moves.
func gradeLength(p puzzle.Puzzle, squares []solver.Square) puzzle.Verdict {
	moves, end := len(squares)-1, squares[len(squares)-1]
	if moves == p.Best {
		v := puzzle.Right(traceRoute(p, squares, "No route is shorter than your **"+explain.Counted(moves, "move")+"**."), end)
		v.Moves = moves
		return v
	}
	c := traceRoute(p, squares, "It is legal, but **"+explain.Counted(moves-p.Best, "move")+" too long**.")
	c.Diagram.Notes = map[solver.Square]string{end: fmt.Sprintf("+%d", moves-p.Best)}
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

// occupantOf says what stands on a square, or returns "" if it is empty.
func occupantOf(q puzzle.Question, s solver.Square) string {
	if slices.Contains(q.Position.Obstacles, s) {
		return explain.Bold(s) + " is an obstacle, so nothing can stand there."
	}
	if piece, occupied := q.Position.Pieces[s]; occupied {
		return explain.Bold(s) + " is occupied by the " + explain.Piece(piece) + "."
	}
	return ""
}

// attackOn says which enemy pieces attack a square, or returns "" if none does or attacks do not count.
func attackOn(q puzzle.Question, s solver.Square) string {
	attackers := threatsIn(q)[s]
	if attackers == nil {
		return ""
	}
	return explain.Bold(s) + " is attacked by " + explain.PiecesOn(q.Position.Pieces, attackers...).Todo() + "."
}

func routesBetween(q puzzle.Question, from, to solver.Square) solver.Routes {
	return must(solver.Search{Position: q.Position, Role: q.Piece, From: from}.Routes(context.Background(), to))
}

func distancesFrom(q puzzle.Question, s solver.Square) map[solver.Square]int {
	return must(solver.Search{Position: q.Position, Role: q.Piece, From: s}.Distances(context.Background(), q.Position.Board.Area()))
}
