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

var checks = &puzzle.Kind{
	ID: "checks", Title: msg.DrillChecksTitle(), About: msg.DrillChecksAbout(), FirstGameLevel: 1,
	Needs: msg.DrillChecksNeeds(), Flow: puzzle.OneAnswer, From: checksIn, Input: always(puzzle.MovesInput), Solve: solveChecks,
	Pose: poseMove(msg.DrillChecksTask(), msg.DrillChecksFinePrint()),
	Hint: func(p puzzle.Puzzle) explain.Card {
		king := p.King(p.Side.Other())
		return puzzle.HintInGame(p, say.Sentences(msg.DrillHowMany(p.Best), msg.DrillChecksHint()), king...)
	},
	Grade: puzzle.GradeMoves(func(q puzzle.Question, m rules.Move, _ *render.Diagram) say.Message {
		return msg.DrillChecksWrong(q.Asked().SAN(m))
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
	return !m.Castles() && slices.ContainsFunc(checkers(p.Play(m)), func(s solver.Square) bool { return s != m.To() })
}

func checksIn(p rules.Position) []puzzle.Puzzle {
	moves := terms.Checks(p)
	twist := hasPin(p, p.Turn()) || slices.ContainsFunc(moves, func(m rules.Move) bool { return uncovers(p, m) })
	return puzzle.ListPuzzle(p.Turn(), moves, levelOf(p, thresholdsReached(len(moves), 3, 4), twist))
}

func solveChecks(p puzzle.Puzzle) explain.Card {
	remarks := ownPins(p.Question)
	uncovering := slices.DeleteFunc(p.Moves(), func(m rules.Move) bool { return !uncovers(p.Asked(), m) })
	for _, m := range slices.CompactFunc(uncovering, func(a, b rules.Move) bool { return a.From() == b.From() }) {
		remarks = append(remarks, msg.DrillChecksUncovers(p.Describe(m.From())))
	}
	return puzzle.SolveMoves(p, remarks...)
}
