package explain

import (
	"fmt"
	"maps"
	"slices"

	"boardsight/internal/chess/rules"
	"boardsight/internal/chess/terms"
	"boardsight/internal/coord"
	"boardsight/solver"
)

// The solver ignores checks and pins. These notes say when that makes a difference.

// realGame returns the position with the piece placed in it, and with that piece's side to move. It reports false if
// no game could have that position.
func (q Query) realGame() (rules.Setup, bool) {
	if q.Setup == nil || len(q.Position.Obstacles) > 0 {
		return rules.Setup{}, false
	}
	setup := rules.Setup{Pieces: maps.Clone(q.Position.Pieces), Turn: q.Position.Mover}
	setup.Pieces[q.From] = q.Piece()
	return setup, setup.Legal()
}

// LegalSquares returns those squares of a reach that the rules of chess allow
// too. It reports false if they allow all, or do not apply.
func (q Query) LegalSquares(reach solver.Reach) (legal []solver.Square, fewer bool) {
	legal, objections := q.splitByLegality(reach)
	return legal, len(objections) > 0
}

func (q Query) splitByLegality(reach solver.Reach) (legal []solver.Square, objections []rules.Objection) {
	setup, applies := q.realGame()
	if !applies {
		return nil, nil
	}
	for s := range reach.Squares {
		if objection, forbidden := setup.ObjectionTo(q.From, s); forbidden {
			objections = append(objections, objection)
		} else {
			legal = append(legal, s)
		}
	}
	return legal, objections
}

// reachNotes says what the rules of chess change about the piece's next move. counted is what the notes call the
// squares that were counted.
func (q Query) reachNotes(reach solver.Reach, counted string) (notes []string) {
	if legal, objections := q.splitByLegality(reach); len(objections) > 0 {
		allowed := "**none**"
		if len(legal) > 0 {
			allowed = fmt.Sprintf("**%d**", len(legal))
		}
		note := fmt.Sprintf("%s, so with %s to move the rules of chess allow %s of %s", capitalized(q.why(objections[0])), Side(q.Position.Mover),
			allowed, counted)
		if len(legal) > 0 {
			note += ": " + coord.Join(legal, " ")
		}
		notes = append(notes, note+".")
	}
	return append(notes, q.mateNotes(reach.Unsafe...)...)
}

// mateNotes tells of any mate on squares that were ruled out for being attacked.
func (q Query) mateNotes(ruledOut ...solver.Square) (notes []string) {
	setup, applies := q.realGame()
	if !applies || len(ruledOut) == 0 {
		return nil
	}
	position := setup.Position()
	for _, m := range terms.Mates(position) {
		if m.From() == q.From && slices.Contains(ruledOut, m.To()) {
			notes = append(notes, fmt.Sprintf("But **%s** is checkmate, so the attack on %s does not matter.", position.SAN(m),
				coord.Name(m.To())))
		}
	}
	return notes
}

// nextMoveMates is mateNotes for a picture that hatches every attacked square.
func (q Query) nextMoveMates() []string {
	if !q.Position.Safe {
		return nil
	}
	reach, _ := q.Position.Reach(q.Role, q.From) // the search has accepted the query
	return q.mateNotes(reach.Unsafe...)
}

func (q Query) routeNotes(path []solver.Square) []string {
	setup, applies := q.realGame()
	if !applies {
		return nil
	}
	notes := q.nextMoveMates()
	if o, forbidden := setup.ObjectionTo(path...); forbidden {
		notes = slices.Insert(notes, 0, fmt.Sprintf("The rules of chess forbid **%s**: %s.", Arrows(path[o.Move-1:o.Move+1]), q.why(o)))
	}
	return notes
}

func (q Query) why(o rules.Objection) string {
	by := PiecesOn(q.Position.Pieces, o.By...)
	switch o.Reason {
	case rules.Pinned:
		return "the " + Role(q.Role) + " is pinned to the king by " + by.Todo()
	case rules.InCheck:
		return "the king is in check from " + by.Todo()
	}
	return "a king may not step into check"
}
