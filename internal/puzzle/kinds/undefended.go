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

var undefended = &puzzle.Kind{
	ID: "undefended", Title: say.Todo("Undefended pieces"), About: say.Todo("which pieces does nothing defend?"), FirstGameLevel: 1, EitherSide: true,
	Needs: say.Todo("in which a side has both an undefended piece and a defended one, pawns and king aside"),
	Flow:  puzzle.OneAnswer, From: undefendedIn, Input: always(puzzle.SquaresInput), Grade: puzzle.GradePieces(whyDefended),
	Pose: func(q puzzle.Question) puzzle.Prompt {
		return puzzle.PoseInGame(q, say.Todo("Which of "+explain.Side(q.Side)+"'s pieces are undefended?"),
			say.Todo("Leave out the pawns and the king. "+
				"A piece is defended if one of its own side could take back on its square, even if that would expose its king."))
	},
	Hint: func(p puzzle.Puzzle) explain.Card {
		return puzzle.HintInGame(p, say.Todo(howMany(p.Best)+" Ask of each piece who would take back, and begin on "+halfOfBoard(p.Solution[0])+"."))
	},
	Solve: puzzle.SolvePieces(func(q puzzle.Question, s solver.Square, _ *render.Diagram) string {
		return "Nothing defends " + q.Describe(s).Todo() + "."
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

func whyDefended(q puzzle.Question, s solver.Square, d *render.Diagram) string {
	if role := q.Position.Pieces[s].Role; role == solver.King || role == solver.Pawn {
		return explain.Bold(s) + " is a " + explain.Role(role) + ", and those are left out."
	}
	defenders := terms.Attackers(q.Asked(), s, q.Side)
	d.Attacks = append(d.Attacks, arrows(defenders, s)...)
	reason := sentence(q.Describe(s).Todo() + " is defended by " + q.Describe(defenders...).Todo())
	if slices.ContainsFunc(pinsOf(q.Asked(), q.Side), func(pin terms.Pin) bool { return slices.Contains(defenders, pin.Piece) }) {
		reason += " A pinned defender still counts."
	}
	return reason
}
