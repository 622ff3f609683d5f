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
)

var win = &puzzle.Kind{
	ID: "win", Title: msg.DrillWinTitle(), About: msg.DrillWinAbout(), FirstGameLevel: 1, NeedsEngine: true,
	OtherNames: []string{"win material"},
	Needs:      msg.DrillWinNeeds(),
	Flow:       puzzle.OneAnswer, From: winsIn, Input: always(puzzle.MoveInput), Solve: puzzle.SolveMove(whyWins), Grade: puzzle.GradeMove(whyWins, whyNoWin),
	Pose: poseMove(msg.DrillWinTask(), msg.DrillValues()),
	Hint: func(p puzzle.Puzzle) explain.Card {
		return puzzle.HintInGame(p, msg.DrillWinHint(len(terms.Captures(p.Asked())), halfOfBoard(p.Solution[1])))
	},
}

// arguable reports whether a coach would object to an answer: there is a mate to
// play instead, or the answer allows one.
func arguable(p rules.Position, answers []rules.Move) bool {
	return len(terms.Mates(p)) > 0 || slices.ContainsFunc(answers, func(m rules.Move) bool { return len(terms.Mates(p.Play(m))) > 0 })
}

func winsIn(p rules.Position) []puzzle.Puzzle {
	moves, all := terms.WinningCaptures(p), terms.Captures(p)
	// WinningCaptures leaves en passant out, though it may well win a pawn.
	enPassant := slices.ContainsFunc(all, rules.Move.EnPassant)
	if len(moves) == 0 || enPassant || arguable(p, moves) {
		return nil
	}
	twist := hasPinOrBattery(p, underAttack(p, p.Turn().Other())...)
	return puzzle.MovePuzzle(p.Turn(), moves, levelOf(p, thresholdsReached(len(all)-len(moves), 2, 4), twist))
}

func whyWins(q puzzle.Question, m rules.Move, _ *render.Diagram) say.Message {
	p, s := q.Asked(), m.To()
	victim, attacker := q.Position.Pieces[s].Role, q.Position.Pieces[m.From()].Role
	reason := msg.DrillWinTooFewDefenders(p.SAN(m), q.Describe(s))
	if len(terms.Attackers(p, s, opponent(q))) == 0 {
		reason = msg.DrillWinUndefended(p.SAN(m), q.Describe(s))
	} else if terms.Value(victim) > terms.Value(attacker) {
		reason = msg.DrillWinWorthMore(p.SAN(m), q.Describe(s), victim, attacker)
	}
	return withNote(reason, p, s)
}

func whyNoWin(q puzzle.Question, m rules.Move, d *render.Diagram) say.Message {
	played := q.Asked().SAN(m)
	if slices.Contains(terms.WinningCaptures(q.Asked()), m) {
		return say.Sentences(msg.DrillWinLosesElsewhere(played), showLoss(q, m, d))
	}
	victim, taken := q.Position.Pieces[m.To()]
	after := q.Asked().Play(m)
	reply, answered := terms.CheapestCapture(after, m.To())
	if !taken || !answered {
		return msg.DrillCapturesNothing(played)
	}
	showReply(q, m, reply, d)
	taker := q.Position.Pieces[m.From()]
	outcome := msg.DrillWinBadTrade(taker.Role, victim.Role)
	if _, goesOn := terms.CheapestCapture(after.Play(reply), m.To()); goesOn {
		outcome = msg.DrillWinCaptureAgain()
	} else if terms.Value(taker.Role) == terms.Value(victim.Role) {
		outcome = msg.DrillWinEvenTrade()
	}
	return withNote(say.Sentences(msg.DrillWinCapturedBack(played, after.SAN(reply)), outcome), q.Asked(), m.To())
}
