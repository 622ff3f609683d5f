package drill

import (
	"context"
	"slices"
	"strings"

	"boardsight/internal/explain"
	"boardsight/render"
	"boardsight/solver"
)

// A Question is what a member may see of a puzzle.
type Question struct {
	Kind *Kind
	// Level is 0 for a tour or somebody's own question.
	Level int
	// Leg counts from 1 in a tour.
	Leg       int
	Blindfold bool
	// Turned shows the board from the side that is not moving.
	Turned bool

	Position solver.Position
	Piece    solver.Role
	// Start means nothing in a fork, where the piece is yet to be placed.
	Start solver.Square
	// Targets holds a route's target, the stars or the two pieces to fork.
	Targets []solver.Square
}

// A Puzzle is a question with its solution.
type Puzzle struct {
	Question
	// Best is the count of squares or the fewest moves.
	Best int
	// Solution is one shortest route, or every forking square.
	Solution []solver.Square
}

// A Verdict is a graded answer.
type Verdict struct {
	Right bool
	// Finishes is set if the answer ends the puzzle: a right one, or on a tour any
	// legal route, whose Moves then count against par.
	Finishes bool
	Moves    int
	// Missed holds the squares to add to the member's map of mistakes.
	Missed []solver.Square
	explain.Card
}

// Statement is the whole question in words, enough to solve it blindfold.
func (q Question) Statement() []string {
	prompt := q.Kind.Pose(q)
	lines := []string{"**" + prompt.Task + "**"}
	if prompt.Rule != "" {
		lines = append(lines, prompt.Rule)
	}
	return append(lines, explain.Contents(q.Position)...)
}

// Summary is the question in one line, for the coach's results.
func (q Question) Summary() string {
	return strings.Join(append([]string{q.Kind.Pose(q).Task}, explain.Contents(q.Position)...), " ")
}

func (q Question) mover() solver.Piece { return solver.Piece{Color: q.Position.Mover, Role: q.Piece} }

func (q Question) opponent() string { return explain.Side(q.Position.Mover.Other()) }

func (q Question) fromBlacksSide() bool { return (q.Position.Mover == solver.Black) != q.Turned }

// diagram shows the piece on its start, and its targets with the given mark. It
// leaves attacked squares unshaded: seeing them is the exercise.
func (q Question) diagram(targets render.MarkKind) *render.Diagram {
	d := explain.DrawMover(q.Position, q.Piece, q.Start)
	explain.Mark(d, targets, q.Targets...)
	d.Flip = q.fromBlacksSide()
	return d
}

// shaded adds the squares that the other side rules out.
func (q Question) shaded(d *render.Diagram) *render.Diagram {
	explain.ShadeAttacks(d, q.Position)
	return d
}

func (q Question) threats() map[solver.Square][]solver.Square {
	if !q.Position.Safe {
		return nil
	}
	return q.Position.Threats()
}

// occupant says what keeps any piece off a square, or "".
func (q Question) occupant(s solver.Square) string {
	if slices.Contains(q.Position.Obstacles, s) {
		return explain.Bold(s) + " is an obstacle, so nothing can stand there."
	}
	if piece, occupied := q.Position.Pieces[s]; occupied {
		return explain.Bold(s) + " is occupied by the " + explain.Piece(piece) + "."
	}
	return ""
}

// attackOn says what rules a square out, or "".
func (q Question) attackOn(s solver.Square) string {
	attackers := q.threats()[s]
	if attackers == nil {
		return ""
	}
	return explain.Bold(s) + " is attacked by " + explain.PiecesOn(q.Position.Pieces, attackers...) + "."
}

func card(d *render.Diagram, lines ...string) explain.Card {
	return explain.Card{Lines: lines, Diagram: d}
}

// right ticks the square on which an answer ends.
func right(c explain.Card, end solver.Square) Verdict {
	explain.Mark(c.Diagram, render.Right, end)
	return Verdict{Right: true, Finishes: true, Card: c}
}

// wrong crosses the square on which an answer went wrong.
func wrong(c explain.Card, at solver.Square) Verdict {
	explain.Mark(c.Diagram, render.Wrong, at)
	return Verdict{Missed: []solver.Square{at}, Card: c}
}

func (q Question) routes(from, to solver.Square) solver.Routes {
	return must(solver.Search{Position: q.Position, Role: q.Piece, From: from}.Routes(context.Background(), to))
}

func (q Question) distancesFrom(s solver.Square) map[solver.Square]int {
	return must(solver.Search{Position: q.Position, Role: q.Piece, From: s}.Distances(context.Background(), q.Position.Board.Area()))
}

// must is for questions that are valid by construction and too small to reach
// the search limit.
func must[T any](answer T, err error) T {
	if err != nil {
		panic(err)
	}
	return answer
}
