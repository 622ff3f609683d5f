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

var attackers = &puzzle.Kind{
	ID: "attackers", Title: msg.DrillAttackersTitle(), About: msg.DrillAttackersAbout(), FirstGameLevel: 1, EitherSide: true, OnSquare: attackersOn,
	Needs: msg.DrillAttackersNeeds(),
	Flow:  puzzle.OneAnswer, From: attackersIn, Input: always(puzzle.SquaresInput), Solve: solveAttackers, Grade: puzzle.GradePieces(whyNoAttacker),
	Pose: func(q puzzle.Question) puzzle.Prompt {
		return withRule(puzzle.PoseInGame(q, msg.DrillAttackersTask(q.Side, q.Targets[0]), msg.DrillAttackersFinePrint()), msg.DrillPawnsCount())
	},
	Hint: func(p puzzle.Puzzle) explain.Card {
		return puzzle.HintInGame(p, say.Sentences(msg.DrillHowMany(p.Best), msg.DrillAttackersHint()))
	},
}

// attackersIn asks only about enemy pieces and the empty squares in the middle, since that is where a player would look.
func attackersIn(p rules.Position) (puzzles []puzzle.Puzzle) {
	pieces := p.Pieces()
	for s := range solver.StandardBoard().Area().Squares {
		for _, side := range bothSides {
			piece, occupied := pieces[s]
			central := min(s.File, s.Rank) >= 3 && max(s.File, s.Rank) <= 6
			if occupied && piece.Color != side && piece.Role != solver.King || !occupied && central {
				puzzles = append(puzzles, attackersOn(p, s, side)...)
			}
		}
	}
	return puzzles
}

func attackersOn(p rules.Position, s solver.Square, side solver.Color) []puzzle.Puzzle {
	found := terms.Attackers(p, s, side)
	if len(found) == 0 {
		return nil
	}
	level := levelOf(p, thresholdsReached(len(found), 2, 3), hasPinOrBattery(p, s))
	return []puzzle.Puzzle{{Question: puzzle.Question{Level: level, Side: side, Targets: []solver.Square{s}}, Best: len(found), Solution: found}}
}

func solveAttackers(p puzzle.Puzzle) explain.Card {
	d := p.Board()
	d.Attacks = arrows(p.Solution, p.Targets[0])
	return card(d, withNote(msg.DrillAttackersSolution(p.Targets[0], msg.And(msg.Squares(p.Solution...)...)), p.Asked(), p.Targets[0]))
}

func whyNoAttacker(q puzzle.Question, s solver.Square, d *render.Diagram) say.Message {
	piece, target := q.Position.Pieces[s], q.Targets[0]
	if piece.Role == solver.Pawn {
		return msg.DrillAttackersPawnMisses(q.Describe(s))
	}
	if !piece.CanMove(s, target) {
		return say.Sentences(msg.DrillAttackersMisses(q.Describe(s), target), howItMoves[piece.Role])
	}
	blockers := slices.DeleteFunc(explain.SortedSquares(q.Position.Pieces), func(b solver.Square) bool { return !passesOver(piece, s, target, b) })
	slices.SortFunc(blockers, func(a, b solver.Square) int { return stepsBetween(s, a) - stepsBetween(s, b) })
	d.Threats = append(d.Threats, render.Attack{From: s, To: blockers[0]})
	return msg.DrillAttackersBlocked(q.Describe(s), q.Describe(blockers[0]))
}
