package kinds

import (
	"slices"

	"boardsight/internal/chess/rules"
	"boardsight/internal/chess/terms"
	"boardsight/internal/explain"
	"boardsight/internal/puzzle"
	"boardsight/internal/say"
	"boardsight/internal/say/msg"
	"boardsight/render"
	"boardsight/solver"
)

var pins = &puzzle.Kind{
	ID: "pins", Title: msg.DrillPinsTitle(), About: msg.DrillPinsAbout(), FirstGameLevel: 1, EitherSide: true,
	Needs: msg.DrillPinsNeeds(), Flow: puzzle.OneAnswer, From: pinsIn, Input: always(puzzle.SquaresInput),
	Solve: puzzle.SolvePieces(whyPinned), Grade: puzzle.GradePieces(whyNotPinned),
	Pose: poseForSide(msg.DrillPinsTask, msg.DrillPawnsCount(), msg.DrillPinsFinePrint()),
	Hint: func(p puzzle.Puzzle) explain.Card {
		king := p.King(p.Side)
		return puzzle.HintInGame(p, say.Sentences(msg.DrillHowMany(p.Best), msg.DrillPinsHint()), king...)
	},
}

func pinsOf(p rules.Position, side solver.Color) []terms.Pin {
	pieces := p.Pieces()
	return slices.DeleteFunc(terms.Pins(p), func(pin terms.Pin) bool { return pieces[pin.Piece].Color != side })
}

func pinsIn(p rules.Position) (puzzles []puzzle.Puzzle) {
	pieces := p.Pieces()
	for _, side := range bothSides {
		var found []solver.Square
		longest, allPawns := 0, true
		for _, pin := range pinsOf(p, side) {
			found, allPawns = append(found, pin.Piece), allPawns && pieces[pin.Piece].Role == solver.Pawn
			longest = max(longest, stepsBetween(pin.By, pin.King))
		}
		if allPawns || terms.ShieldsQueen(p, side) {
			continue
		}
		// A position seldom has two pins, so the level goes by what hides one: a crowded board and a long line.
		level := 1 + thresholdsReached(len(pieces), 14, 19, 24)
		if longest >= 5 || len(found) > 1 {
			level++
		}
		puzzles = append(puzzles, puzzle.Puzzle{Question: puzzle.Question{Level: level, Side: side}, Best: len(found), Solution: found})
	}
	return puzzles
}

func whyPinned(q puzzle.Question, s solver.Square, d *render.Diagram) say.Message {
	all := terms.Pins(q.Asked())
	pin := all[slices.IndexFunc(all, func(pin terms.Pin) bool { return pin.Piece == s })]
	d.Threats = append(d.Threats, render.Attack{From: pin.By, To: pin.King})
	return msg.DrillPinsSolution(q.Describe(s), q.Describe(pin.By))
}

func whyNotPinned(q puzzle.Question, s solver.Square, _ *render.Diagram) say.Message {
	king := q.King(q.Side)[0]
	switch {
	case s == king:
		return msg.DrillPinsIsKing()
	case !(solver.Piece{Role: solver.Queen}).CanMove(s, king):
		return msg.DrillPinsNotInLine(q.Describe(s))
	}
	return msg.DrillPinsShieldsNothing(q.Describe(s))
}
