// Package practice makes drills and grades answers to them. It does no I/O and
// writes no prose; randomness is passed in.
package practice

import (
	"context"
	"slices"

	"boardsight/solver"
)

// A Kind is a sort of drill. Its value is what members type and what is stored.
type Kind string

// The kinds of drill.
const (
	Count     Kind = "count"    // how many squares does the queen reach?
	Distance  Kind = "distance" // how many moves does the knight need?
	Route     Kind = "route"    // give a shortest route
	Stars     Kind = "stars"    // collect every star in the fewest moves
	Fork      Kind = "fork"     // from where are both targets attacked?
	Mixed     Kind = "mixed"    // any of the above; no puzzle has this kind
	TourD5    Kind = "tour-d5"
	TourD4    Kind = "tour-d4"
	TourPawns Kind = "tour-pawns"
)

// Generated lists the kinds that [Generate] makes.
func Generated() []Kind { return []Kind{Count, Distance, Route, Stars, Fork} }

// Kinds lists every kind that a member can ask for.
func Kinds() []Kind { return append(Generated(), Mixed, TourD5, TourD4, TourPawns) }

// A Shape is the sort of answer that a puzzle takes.
type Shape string

// The shapes of answer.
const (
	ANumber Shape = "number"
	ASquare Shape = "square"
	ARoute  Shape = "route"
)

// Shape returns the sort of answer that puzzles of kind k take.
func (k Kind) Shape() Shape {
	switch k {
	case Count, Distance:
		return ANumber
	case Fork:
		return ASquare
	default:
		return ARoute
	}
}

// MaxLevel is the hardest level; the easiest is 1.
const MaxLevel = 5

// A Puzzle is a question with its solution.
type Puzzle struct {
	Kind Kind
	// Level is 0 for a tour or a coach's own question.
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
	// Targets holds the knight's target, the stars or the two pieces to fork.
	Targets []solver.Square

	// Best is the queen's count or the fewest moves.
	Best int
	// Solution is one shortest route, or every forking square.
	Solution []solver.Square
}

// QueenPuzzle asks for the count of a reach, which must be finite.
func QueenPuzzle(position solver.Position, reach solver.Reach) Puzzle {
	count, _ := reach.Count()
	return Puzzle{Kind: Count, Position: position, Piece: solver.Queen, Start: reach.Rays[0].From, Best: count}
}

// KnightPuzzle asks for one of the routes, or for their length.
func KnightPuzzle(kind Kind, position solver.Position, routes solver.Routes) Puzzle {
	route := routes.Outline()
	return Puzzle{
		Kind: kind, Position: position, Piece: solver.Knight,
		Start: route[0], Targets: slices.Clone(route[len(route)-1:]), Best: routes.Moves, Solution: route,
	}
}

// Reach returns the queen's rays in a count puzzle.
func (p Puzzle) Reach() solver.Reach { return must(p.Position.QueenReach(p.Start)) }

func routesOn(position solver.Position, from, to solver.Square) solver.Routes {
	return must(solver.KnightSearch{Position: position, From: from}.Routes(context.Background(), to))
}

// must is for questions that are valid by construction and too small to reach
// the search limit.
func must[T any](answer T, err error) T {
	if err != nil {
		panic(err)
	}
	return answer
}
