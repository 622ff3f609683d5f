package kinds

import (
	"slices"
	"sync"

	"boardsight/internal/puzzle"
	"boardsight/internal/say"
	"boardsight/internal/say/msg"
	"boardsight/solver"
)

var (
	tourD5    = tourKind("tour-d5", msg.DrillTourD5Title(), msg.DrillTourD5About(), backwards(sweep(false)), solver.Queen, solver.Square{File: 4, Rank: 5})
	tourD4    = tourKind("tour-d4", msg.DrillTourD4Title(), msg.DrillTourD4About(), sweep(false), solver.Queen, solver.Square{File: 4, Rank: 4})
	tourPawns = tourKind("tour-pawns", msg.DrillTourPawnsTitle(), msg.DrillTourPawnsAbout(),
		sweep(true), solver.Pawn,
		solver.Square{File: 3, Rank: 3}, solver.Square{File: 6, Rank: 3}, solver.Square{File: 3, Rank: 6}, solver.Square{File: 6, Rank: 6})
)

// tourKind makes the kind for a tour, whose legs are played as routes. The legs are worked
// out on first use and then shared, so callers must not change them.
func tourKind(id string, title, about say.Message, order []solver.Square, guard solver.Role, posts ...solver.Square) *puzzle.Kind {
	kind := &puzzle.Kind{
		ID: id, Title: title, About: about, Pieces: []solver.Role{solver.Knight},
		Flow: puzzle.OneAnswer, LegKind: route,
		Pose: poseRoute, Input: always(puzzle.RouteInput), Hint: hintRoute, Solve: solveRoute, Grade: gradeRoute,
	}
	kind.Tour = sync.OnceValue(func() puzzle.Tour { return newTour(kind, order, guard, posts) })
	return kind
}

func backwards(squares []solver.Square) []solver.Square {
	slices.Reverse(squares)
	return squares
}

// sweep lists the squares from a1, rank by rank. If snake is set, every second rank runs from right to left.
func sweep(snake bool) []solver.Square {
	squares := slices.Collect(solver.StandardBoard().Area().Squares)
	for start := 8; snake && start < len(squares); start += 16 {
		slices.Reverse(squares[start : start+8])
	}
	return squares
}

func newTour(kind *puzzle.Kind, order []solver.Square, guard solver.Role, posts []solver.Square) puzzle.Tour {
	position := solver.Position{Board: solver.StandardBoard(), Pieces: map[solver.Square]solver.Piece{}, Safe: true, NoCaptures: true}
	for _, s := range posts {
		position.Pieces[s] = solver.Piece{Color: solver.Black, Role: guard}
	}
	threats := position.Threats()
	stops := slices.DeleteFunc(order, func(s solver.Square) bool { return threats[s] != nil || slices.Contains(posts, s) })

	var tour puzzle.Tour
	for i, to := range stops[1:] {
		q := puzzle.Question{Kind: kind, Leg: i + 1, Position: position, Piece: solver.Knight}
		leg := withRoute(q, routesBetween(q, stops[i], to))
		tour.Legs, tour.Par = append(tour.Legs, leg), tour.Par+leg.Best
	}
	return tour
}
