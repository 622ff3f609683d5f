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
	Pose: poseForSide(msg.DrillUndefendedTask, msg.DrillUndefendedRule()),
	Hint: func(p puzzle.Puzzle) explain.Card {
		return puzzle.HintInGame(p, say.Sentences(msg.DrillHowMany(p.Best), msg.DrillUndefendedHint(halfOfBoard(p.Solution[0]))))
	},
	Solve: puzzle.SolvePieces(func(q puzzle.Question, s solver.Square, _ *render.Diagram) say.Message {
		return msg.DrillUndefendedSolution(q.Describe(s))
	}),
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
	reason := msg.DrillUndefendedDefended(q.Describe(s), q.Describe(defenders...))
	if slices.ContainsFunc(pinsOf(q.Asked(), q.Side), func(pin terms.Pin) bool { return slices.Contains(defenders, pin.Piece) }) {
		return say.Sentences(reason, msg.DrillUndefendedPinnedDefender())
	}
	return reason
}
