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

var checks = &puzzle.Kind{
	ID: "checks", Title: say.Todo("Checks"), About: say.Todo("find every check"), FirstGameLevel: 1,
	Needs: say.Todo("with 1 to 15 checks, none of them a promotion"),
	Flow:  puzzle.OneAnswer, From: checksIn, Input: always(puzzle.MovesInput), Solve: solveChecks,
	Pose: func(q puzzle.Question) puzzle.Prompt {
		return puzzle.PoseInGame(q, say.Todo(explain.Side(q.Position.Mover)+" to move. Find every check."),
			say.Todo("A check attacks the king. Any legal one counts, however bad."))
	},
	Hint: func(p puzzle.Puzzle) explain.Card {
		king := p.King(p.Side.Other())
		hint := " Start at " + p.Describe(king...).Todo() + ": from which squares could he be attacked, and what can get there?"
		return puzzle.HintInGame(p, say.Todo(howMany(p.Best)+hint), king...)
	},
	Grade: puzzle.GradeMoves(func(q puzzle.Question, m rules.Move, _ *render.Diagram) string {
		return q.SAN(m) + " does not attack the king."
	}),
}

// checkers returns the pieces that attack the king of the side to move.
func checkers(p rules.Position) []solver.Square {
	king, checked := p.CheckedKing()
	if !checked {
		return nil
	}
	return terms.Attackers(p, king, p.Turn().Other())
}

// uncovers reports whether a move gives check with a piece that has not moved.
func uncovers(p rules.Position, m rules.Move) bool {
	return slices.ContainsFunc(checkers(p.Play(m)), func(s solver.Square) bool { return s != m.To() }) &&
		!puzzle.Castles(p.Pieces()[m.From()], m.From(), m.To())
}

func checksIn(p rules.Position) []puzzle.Puzzle {
	moves := terms.Checks(p)
	twist := hasPin(p, p.Turn()) || slices.ContainsFunc(moves, func(m rules.Move) bool { return uncovers(p, m) })
	return puzzle.ListPuzzle(p.Turn(), moves, levelOf(p, thresholdsReached(len(moves), 3, 4), twist))
}

func solveChecks(p puzzle.Puzzle) explain.Card {
	remarks := ownPins(p.Question)
	for _, m := range p.Moves() {
		if uncovers(p.Asked(), m) {
			remarks = append(remarks, "Moving "+p.Describe(m.From()).Todo()+" uncovers a check from the piece behind it.")
		}
	}
	return puzzle.SolveMoves(p, say.Todos(slices.Compact(remarks))...)
}
