package progress

// A Tour is how far a member has come on one.
type Tour struct {
	// Legs counts those finished, and Shown those among them whose solution was shown.
	Legs, Moves, Shown int
}

// after moves on only if the tour was waiting for this leg.
func (t Tour) after(terms Terms, moves int, shown bool) *Tour {
	if terms.Leg == 0 || t.Legs != terms.Leg-1 {
		return nil
	}
	t.Legs, t.Moves = t.Legs+1, t.Moves+moves
	if shown {
		t.Shown++
	}
	return &t
}
