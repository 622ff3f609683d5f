package puzzle

import (
	"strings"

	"boardsight/internal/chess/rules"
	"boardsight/internal/explain"
	"boardsight/render"
	"boardsight/solver"
)

// A Verdict is a graded answer.
type Verdict struct {
	Right bool
	// Finishes is set if the answer ends the puzzle: a right one, or on a tour any
	// legal route, whose Moves then count against par.
	Finishes bool
	Moves    int
	// Won is set for an ending that is, even if it took too long to be Right.
	Won bool
	// GoesOn is set for a move that is no attempt: it is right so far, or too good to be wrong.
	GoesOn bool
	// Played, if set, is the line as it now stands.
	Played *rules.Game
	// Missed holds the squares to add to the member's map of mistakes.
	Missed []solver.Square
	// Keep is the part of a wrong answer to carry on from.
	Keep Draft
	explain.Card
}

// Grade asks the puzzle's kind for a verdict. If moves were to be seen ahead, it adds
// that the verdict's picture shows them played.
func (p Puzzle) Grade(a Answer) Verdict {
	v := p.Kind.Grade(p, a)
	if !v.Right && !v.GoesOn && p.seenAhead() {
		v.Lines = append(v.Lines, "In this picture, the listed moves have been played.")
	}
	return v
}

// mostWrongParts is the most wrong squares or moves that a verdict explains one by one.
const mostWrongParts = 3

// tooManyWrong is the verdict on an answer with more than mostWrongParts. It does not say
// which parts are right. If it did, tapping everything would solve any puzzle at the second try.
func tooManyWrong(d *render.Diagram, wrongParts int, firstReason string, at solver.Square) Verdict {
	count := "**" + explain.Number(wrongParts) + "** of those are wrong. Here is one."
	return Verdict{Missed: []solver.Square{at}, Card: card(d, count, firstReason, "Give only those that you are sure of.")}
}

// setSummary says how an answer of several parts went, and names none that is missing.
func setSummary(good, reasons []string, missing int) (lines []string) {
	if len(good) > 0 {
		lines = append(lines, "Right: **"+strings.Join(good, ", ")+"**")
	}
	lines = append(lines, reasons...)
	if missing == 0 {
		return append(lines, "None is missing.")
	}
	return append(lines, "Still missing: **"+explain.Number(missing)+"**.")
}

// Right ticks the square on which an answer ends.
func Right(c explain.Card, end solver.Square) Verdict {
	explain.Mark(c.Diagram, render.Right, end)
	return Verdict{Right: true, Finishes: true, Card: c}
}

// Wrong crosses the square on which an answer went wrong.
func Wrong(c explain.Card, at solver.Square) Verdict {
	explain.Mark(c.Diagram, render.Wrong, at)
	return Verdict{Missed: []solver.Square{at}, Card: c}
}

// KeepingRoute keeps the legal part of a route.
func (v Verdict) KeepingRoute(squares []solver.Square) Verdict {
	v.Keep = keep(squares[1:])
	return v
}
