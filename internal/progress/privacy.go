package progress

import "boardsight/solver"

// A Trace is what a member's work on a puzzle leaves in a server's records, besides its score.
type Trace struct {
	// Summary is the key by which the report finds the puzzles that were missed most.
	Summary string
	// Answer is empty if the member gave up.
	Answer string
	// Missed holds the squares for the map of mistakes.
	Missed []solver.Square
}

// ForCoaches returns the part of a trace that the server's coaches may see. A member's own games are private, so of a
// puzzle from one of those, coaches learn only that it was answered.
func (t Trace) ForCoaches(fromOwnGame bool) Trace {
	switch {
	case !fromOwnGame:
		return t
	case t.Answer == "":
		return Trace{}
	}
	return Trace{Answer: "(own game)"}
}
