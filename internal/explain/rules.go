package explain

import (
	"maps"
	"slices"

	"boardsight/internal/chess/rules"
	"boardsight/internal/chess/terms"
	"boardsight/internal/coord"
	"boardsight/internal/say"
	"boardsight/internal/say/msg"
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

// reachNotes says what the rules of chess change about the squares that were counted, and lists those that are legal.
func (q Query) reachNotes(reach solver.Reach) (notes, list []say.Message) {
	return q.legalityNotes(reach, msg.ReachRulesAllowSome, msg.ReachRulesAllowNone)
}

// firstMoveNotes is [Query.reachNotes] for a distance map, where the rules are checked only for the first move.
func (q Query) firstMoveNotes(reach solver.Reach) (notes, list []say.Message) {
	return q.legalityNotes(reach, msg.ReachRulesAllowSomeFirstMoves, msg.ReachRulesAllowNoFirstMoves)
}

func (q Query) legalityNotes(
	reach solver.Reach, some func(solver.Color, int, say.Message) say.Message, none func(solver.Color, say.Message) say.Message,
) (notes, list []say.Message) {
	legal, objections := q.splitByLegality(reach)
	mates := q.mateNotes(reach.Unsafe...)
	if len(objections) == 0 {
		return mates, nil
	}
	why, side := q.why(objections[0]), q.Position.Mover
	if len(legal) == 0 {
		return slices.Insert(mates, 0, none(side, why)), nil
	}
	return slices.Insert(mates, 0, some(side, len(legal), why)), []say.Message{msg.ReachRulesLegal(coord.Join(legal, " "))}
}

// mateNotes tells of any mate on squares that were ruled out for being attacked.
func (q Query) mateNotes(ruledOut ...solver.Square) (notes []say.Message) {
	setup, applies := q.realGame()
	if !applies || len(ruledOut) == 0 {
		return nil
	}
	position := setup.Position()
	for _, m := range terms.Mates(position) {
		if m.From() == q.From && slices.Contains(ruledOut, m.To()) {
			notes = append(notes, msg.ReachRulesMate(position.SAN(m), m.To()))
		}
	}
	return notes
}

// nextMoveMates is mateNotes for a picture that hatches every attacked square.
func (q Query) nextMoveMates() []say.Message {
	if !q.Position.Safe {
		return nil
	}
	reach, _ := q.Position.Reach(q.Role, q.From) // the search has accepted the query
	return q.mateNotes(reach.Unsafe...)
}

func (q Query) routeNotes(path []solver.Square) []say.Message {
	setup, applies := q.realGame()
	if !applies {
		return nil
	}
	notes := q.nextMoveMates()
	if o, forbidden := setup.ObjectionTo(path...); forbidden {
		notes = slices.Insert(notes, 0, msg.ReachRulesForbidStep(Arrows(path[o.Move-1:o.Move+1]), q.why(o)))
	}
	return notes
}

// why gives the reason for an objection, as a clause.
func (q Query) why(o rules.Objection) say.Message {
	switch o.Reason {
	case rules.Pinned:
		return msg.ReachRulesPinned(q.Role, msg.And(namePieces(q.Position.Pieces, o.By)...))
	case rules.InCheck:
		return msg.ReachRulesInCheck()
	}
	return msg.ReachRulesIntoCheck()
}
