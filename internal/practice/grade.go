package practice

import (
	"slices"

	"boardsight/solver"
)

// A Fault is what is wrong with an answer.
type Fault uint8

// The faults. Those about one square have it in [Verdict.Square].
const (
	None Fault = iota
	TooFew
	TooMany
	NotAKnightMove // to Square, from the one before it in Route
	OnObstacle
	OnPiece
	OnAttacked // by the pieces on Others
	WrongEnd
	StarsLeft // on Others
	TooLong
	NoFork // of the targets on Others
)

// A Verdict is a graded answer.
type Verdict struct {
	Fault Fault
	// Number is the number given, or the moves in the route.
	Number int
	// Route is the route given, from the start up to its first fault.
	Route []solver.Square
	// Square is where the answer went wrong, or where it ended.
	Square solver.Square
	Others []solver.Square
}

// Correct reports whether the answer solves the puzzle.
func (v Verdict) Correct() bool { return v.Fault == None }

// Finishes reports whether an answer ends the puzzle. On a tour any legal route
// does, and its moves count against par.
func (p Puzzle) Finishes(v Verdict) bool { return v.Correct() || p.Leg > 0 && v.Fault == TooLong }

// GradeNumber grades the answer to a count or distance puzzle.
func (p Puzzle) GradeNumber(n int) Verdict {
	v := Verdict{Number: n, Square: p.Start}
	if p.Kind == Distance {
		v.Square = p.Targets[0]
	}
	if n < p.Best {
		v.Fault = TooFew
	} else if n > p.Best {
		v.Fault = TooMany
	}
	return v
}

// GradeSquare grades the answer to a fork puzzle.
func (p Puzzle) GradeSquare(s solver.Square) Verdict {
	v := Verdict{Square: s}
	if v.Fault, v.Others = p.landing(s, false, p.threats()); v.Fault == OnObstacle || v.Fault == OnPiece {
		return v
	}
	if missed := p.Unattacked(s); len(missed) > 0 {
		v.Fault, v.Others = NoFork, missed
	}
	return v
}

// WholeRoute tidies a typed route, which may leave out the start and may name
// a square twice running, as in "a1-b3 b3-d4".
func (p Puzzle) WholeRoute(squares []solver.Square) []solver.Square {
	return slices.Compact(append([]solver.Square{p.Start}, squares...))
}

// GradeRoute grades a route that begins on the start.
func (p Puzzle) GradeRoute(route []solver.Square) Verdict {
	v := Verdict{Number: len(route) - 1, Route: route[:1], Square: p.Start}
	threats := p.threats()
	for n := 1; n < len(route); n++ {
		v.Route, v.Square = route[:n+1], route[n]
		if !v.Square.KnightMoveFrom(route[n-1]) {
			v.Fault = NotAKnightMove
			return v
		}
		captures := n == v.Number && v.Square == p.Targets[0]
		if v.Fault, v.Others = p.landing(v.Square, captures, threats); v.Fault != None {
			return v
		}
	}
	left := slices.DeleteFunc(slices.Clone(p.Targets), func(s solver.Square) bool { return slices.Contains(route, s) })
	switch {
	case p.Kind == Stars && len(left) > 0:
		v.Fault, v.Square, v.Others = StarsLeft, left[0], left
	case p.Kind != Stars && v.Square != p.Targets[0]:
		v.Fault = WrongEnd
	case v.Number > p.Best:
		v.Fault = TooLong
	}
	return v
}

func (p Puzzle) threats() map[solver.Square][]solver.Square {
	if !p.Position.Safe {
		return nil
	}
	return p.Position.Threats()
}

func (p Puzzle) landing(s solver.Square, captures bool, threats map[solver.Square][]solver.Square) (Fault, []solver.Square) {
	_, occupied := p.Position.Pieces[s]
	switch {
	case slices.Contains(p.Position.Obstacles, s):
		return OnObstacle, nil
	case occupied && !captures:
		return OnPiece, nil
	case threats[s] != nil:
		return OnAttacked, threats[s]
	}
	return None, nil
}
