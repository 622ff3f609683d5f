package puzzle

import (
	"boardsight/internal/chess/rules"
	"boardsight/internal/explain"
	"boardsight/internal/say"
	"boardsight/internal/say/msg"
	"boardsight/render"
	"boardsight/solver"
)

// A Verdict is a graded answer.
type Verdict struct {
	Right bool
	// Finishes is set if the answer ends the puzzle. A right answer does, and so does any legal route on a
	// tour. Moves is then the route's length, which counts against the tour's par.
	Finishes bool
	Moves    int
	// Won is set if an ending has been won, even if that took too many moves to be Right.
	Won bool
	// GoesOn is set if the move does not count as a try, because it is right so far or too good to be called wrong.
	GoesOn bool
	// Played, if set, is the line as it now stands.
	Played *rules.Game
	// Missed holds the squares to add to the member's map of mistakes.
	Missed []solver.Square
	// Keep is the part of a wrong answer that was right, from which the member can carry on.
	Keep Draft
	explain.Card
}

// Grade asks the puzzle's kind for a verdict. If there were moves to be played in the head, the
// verdict on a wrong answer also says that its picture shows them played.
func (p Puzzle) Grade(a Answer) Verdict {
	v := p.Kind.Grade(p, a)
	if !v.Right && !v.GoesOn && p.playedInHead() {
		v.Lines = append(v.Lines, msg.PuzzleVerdictMovesPlayed())
	}
	return v
}

// mostWrongParts is the most wrong squares or moves that a verdict names one by one.
const mostWrongParts = 3

// tooManyWrong is the verdict on an answer that has more wrong parts than mostWrongParts. It does not say which parts are
// right. If it did, tapping everything would solve any puzzle at the second try.
func tooManyWrong(d *render.Diagram, wrongParts int, firstReason say.Message, at solver.Square) Verdict {
	return Verdict{Missed: []solver.Square{at}, Card: card(d, msg.PuzzleVerdictManyWrong(wrongParts), firstReason, msg.PuzzleVerdictOnlySure())}
}

// setSummary describes an answer of several parts. It has room for the reason of only the first wrong part.
// It counts the parts that are missing, but does not name them.
func setSummary(good, bad, reasons []say.Message, missing int) (lines []say.Message) {
	if len(good) > 0 {
		lines = append(lines, msg.PuzzleVerdictRightParts(say.Join(", ", good...)))
	}
	if len(bad) > 0 {
		lines = append(lines, reasons[0])
	}
	if len(bad) > 1 {
		lines = append(lines, msg.PuzzleVerdictAlsoWrong(say.Join(", ", bad[1:]...)))
	}
	if missing == 0 {
		return append(lines, msg.PuzzleVerdictNoneMissing())
	}
	return append(lines, msg.PuzzleVerdictStillMissing(missing))
}

// Right returns the verdict on a right answer, with a tick on the square where it ends.
func Right(c explain.Card, end solver.Square) Verdict {
	explain.Mark(c.Diagram, render.Right, end)
	return Verdict{Right: true, Finishes: true, Card: c}
}

// Wrong returns the verdict on a wrong answer, with a cross on the square where it went wrong.
func Wrong(c explain.Card, at solver.Square) Verdict {
	explain.Mark(c.Diagram, render.Wrong, at)
	return Verdict{Missed: []solver.Square{at}, Card: c}
}

// KeepingRoute lets the member carry on from the legal part of their route, which begins with the start.
func (v Verdict) KeepingRoute(squares []solver.Square) Verdict {
	v.Keep = keep(squares[1:])
	return v
}
