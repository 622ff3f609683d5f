package practice

import (
	"slices"
	"sync"

	"boardsight/solver"
)

// A Tour takes a knight to every square that some black pieces leave free, in
// a set order.
type Tour struct {
	Legs []Puzzle
	// Par is the fewest moves for the whole tour.
	Par int
}

var tours = map[Kind]func() Tour{
	TourD5: sync.OnceValue(func() Tour {
		squares := sweep(false)
		slices.Reverse(squares)
		return newTour(TourD5, squares, solver.Queen, solver.Square{File: 4, Rank: 5})
	}),
	TourD4: sync.OnceValue(func() Tour {
		return newTour(TourD4, sweep(false), solver.Queen, solver.Square{File: 4, Rank: 4})
	}),
	TourPawns: sync.OnceValue(func() Tour {
		return newTour(TourPawns, sweep(true), solver.Pawn,
			solver.Square{File: 3, Rank: 3}, solver.Square{File: 6, Rank: 3},
			solver.Square{File: 3, Rank: 6}, solver.Square{File: 6, Rank: 6})
	}),
}

// Tour returns the tour of that name, if k names one. It is shared: read only.
func (k Kind) Tour() (Tour, bool) {
	if tour, ok := tours[k]; ok {
		return tour(), true
	}
	return Tour{}, false
}

// sweep lists the board from a1, rank by rank; a snake turns back on every
// second rank.
func sweep(snake bool) []solver.Square {
	squares := slices.Collect(solver.StandardBoard().Area().Squares)
	for start := 8; snake && start < len(squares); start += 16 {
		slices.Reverse(squares[start : start+8])
	}
	return squares
}

func newTour(kind Kind, order []solver.Square, guard solver.Role, posts ...solver.Square) Tour {
	position := solver.Position{Board: solver.StandardBoard(), Pieces: map[solver.Square]solver.Piece{}, Safe: true, NoCaptures: true}
	for _, s := range posts {
		position.Pieces[s] = solver.Piece{Color: solver.Black, Role: guard}
	}
	threats := position.Threats()
	stops := slices.DeleteFunc(order, func(s solver.Square) bool { return threats[s] != nil || slices.Contains(posts, s) })

	var tour Tour
	for i, to := range stops[1:] {
		leg := KnightPuzzle(kind, position, routesOn(position, stops[i], to))
		leg.Leg = i + 1
		tour.Legs, tour.Par = append(tour.Legs, leg), tour.Par+leg.Best
	}
	return tour
}
