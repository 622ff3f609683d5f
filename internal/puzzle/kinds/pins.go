package kinds

import (
	"slices"

	"boardsight/internal/chess/rules"
	"boardsight/internal/chess/terms"
	"boardsight/internal/explain"
	"boardsight/internal/puzzle"
	"boardsight/internal/say"
	"boardsight/render"
	"boardsight/solver"
)

var pins = &puzzle.Kind{
	ID: "pins", Title: say.Todo("Pins"), About: say.Todo("which pieces are pinned to their king?"), FirstGameLevel: 1, EitherSide: true,
	Needs: say.Todo("in which a side has a piece other than a pawn pinned to its king, and nothing pinned to its queen"),
	Flow:  puzzle.OneAnswer, From: pinsIn, Input: always(puzzle.SquaresInput),
	Solve: puzzle.SolvePieces(whyPinned), Grade: puzzle.GradePieces(whyNotPinned),
	Pose: func(q puzzle.Question) puzzle.Prompt {
		return puzzle.PoseInGame(q, say.Todo("Which of "+explain.Side(q.Side)+"'s pieces and pawns are pinned to their king?"),
			say.Todo("A pinned piece stands alone between its king and an enemy queen, rook or bishop on that line."))
	},
	Hint: func(p puzzle.Puzzle) explain.Card {
		return puzzle.HintInGame(p, say.Todo(howMany(p.Best)+" Start at "+p.Describe(p.King(p.Side)...).Todo()+", and follow each of his eight lines to the edge."),
			p.King(p.Side)...)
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
			longest = max(longest, pin.By.File-pin.King.File, pin.King.File-pin.By.File, pin.By.Rank-pin.King.Rank, pin.King.Rank-pin.By.Rank)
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

func whyPinned(q puzzle.Question, s solver.Square, d *render.Diagram) string {
	all := terms.Pins(q.Asked())
	pin := all[slices.IndexFunc(all, func(pin terms.Pin) bool { return pin.Piece == s })]
	d.Threats = append(d.Threats, render.Attack{From: pin.By, To: pin.King})
	return sentence(q.Describe(s).Todo() + " is pinned to the king by " + q.Describe(pin.By).Todo())
}

func whyNotPinned(q puzzle.Question, s solver.Square, _ *render.Diagram) string {
	king := q.King(q.Side)[0]
	switch {
	case s == king:
		return "The king is what the others are pinned to."
	case !(solver.Piece{Role: solver.Queen}).CanMove(s, king):
		return sentence(q.Describe(s).Todo() + " is on no line with its king")
	}
	return sentence(q.Describe(s).Todo() + " is in line with its king, but shields him from no enemy")
}
