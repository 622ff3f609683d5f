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

var undefended = &puzzle.Kind{
	ID: "undefended", Title: msg.DrillUndefendedTitle(), About: msg.DrillUndefendedAbout(), FirstGameLevel: 1, EitherSide: true,
	OtherNames: []string{"undefended pieces"},
	Needs:      msg.DrillUndefendedNeeds(),
	Flow:       puzzle.OneAnswer, From: undefendedIn, Input: always(puzzle.SquaresInput), Grade: puzzle.GradePieces(whyDefended),
	Pose: poseForSide(msg.DrillUndefendedTask, msg.DrillUndefendedRule(), msg.DrillUndefendedFinePrint()),
	Hint: func(p puzzle.Puzzle) explain.Card {
		return puzzle.HintInGame(p, say.Sentences(msg.DrillHowMany(p.Best), msg.DrillUndefendedHint(halfOfBoard(p.Solution[0]))))
	},
	Solve: func(p puzzle.Puzzle) explain.Card {
		d := p.Board()
		explain.Mark(d, render.Right, p.Solution...)
		return card(d, msg.DrillUndefendedSolution(msg.Or(msg.Squares(p.Solution...)...)))
	},
}

func undefendedIn(p rules.Position) (puzzles []puzzle.Puzzle) {
	pieces := p.Pieces()
	for _, side := range bothSides {
		candidates := slices.DeleteFunc(puzzle.PiecesOf(pieces, side), func(s solver.Square) bool {
			return pieces[s].Role == solver.King || pieces[s].Role == solver.Pawn
		})
		found := slices.DeleteFunc(terms.Undefended(p), func(s solver.Square) bool { return !slices.Contains(candidates, s) })
		// At least one piece must be defended, or there would be nothing to tell apart.
		if len(found) > 0 && len(found) < len(candidates) {
			level := levelOf(p, thresholdsReached(len(found), 2, 3), hasPin(p, side))
			puzzles = append(puzzles, puzzle.Puzzle{Question: puzzle.Question{Level: level, Side: side}, Best: len(found), Solution: found})
		}
	}
	return puzzles
}

func whyDefended(q puzzle.Question, s solver.Square, d *render.Diagram) say.Message {
	if role := q.Position.Pieces[s].Role; role == solver.King || role == solver.Pawn {
		return msg.DrillUndefendedLeftOut(s, role)
	}
	defenders := terms.Attackers(q.Asked(), s, q.Side)
	d.Attacks = append(d.Attacks, arrows(defenders, s)...)
	reason := msg.DrillUndefendedDefended(q.Describe(s), q.Describe(defenders[0]))
	if slices.ContainsFunc(pinsOf(q.Asked(), q.Side), func(pin terms.Pin) bool { return pin.Piece == defenders[0] }) {
		return say.Sentences(reason, msg.DrillUndefendedPinnedDefender())
	}
	return reason
}
