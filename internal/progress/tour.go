package progress

// A Tour is how far a member has come on a knight's tour.
type Tour struct {
	// Legs counts the finished legs, Moves the moves that they took, and Shown the legs whose solution was shown.
	Legs, Moves, Shown int
}

// A TourLeg is one route of a tour, whose moves count against par.
type TourLeg struct {
	NoStakes
	// Leg counts from 1, and Par is its fewest moves.
	Leg, Par int
}

// settle moves the tour on only if this is its next leg. A leg that is given up counts as par.
func (l TourLeg) settle(a action, change *Change) {
	tour := a.before.Tour
	switch {
	case tour.Legs != l.Leg-1:
	case a.answer == nil:
		change.Tour = &Tour{Legs: l.Leg, Moves: tour.Moves + l.Par, Shown: tour.Shown + 1}
	case a.answer.Finishes:
		change.Tour = &Tour{Legs: l.Leg, Moves: tour.Moves + a.answer.Moves, Shown: tour.Shown}
	}
}
