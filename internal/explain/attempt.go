package explain

import (
	"boardsight/internal/chess/outcome"
	"boardsight/internal/chess/review"
	"boardsight/internal/chess/rules"
	"boardsight/internal/chess/terms"
	"boardsight/internal/say"
	"boardsight/internal/say/msg"
	"boardsight/render"
)

// WrongAnswer says what a move in a puzzle allows and what it misses, and draws the reply to it. solution is the best
// line from the same position, and has no moves if there is nothing to win. None of its moves is given away. loses is
// false if the move only fails to win.
func WrongAnswer(l review.Line, solution rules.Game, flip bool) (words say.Message, d *render.Diagram, loses bool) {
	w := outcome.Against(solution, l)
	if loses = w.Fault != 0; loses {
		words = whyWrong(say.Bold(say.Moves(firstMove(w.Shows))), w.Reason)
	} else {
		words = shortfall(w)
	}
	// The picture is of the move and its answer, whatever comes later.
	w.At, w.Tactic = 2, terms.Tactic{}
	d, _ = drawReason(w.Reason, flip)
	return say.Sentences(words, missed(w, solution)), d, loses
}

func shortfall(w outcome.WrongAnswer) say.Message {
	move, answer, enemy := firstMove(w.Shows), w.Proof.MoveText(), w.Shows.Side.Other()
	switch {
	case w.Shortfall == outcome.WinsLess && w.Shows.Material().Promotes:
		return msg.AttemptOnlyPromotes(move)
	case w.Shortfall == outcome.WinsLess:
		return msg.AttemptWinsLess(move, traded(w.Shows))
	case w.Proof.Plies() == 0:
		return msg.AttemptNotBestAlone(move)
	case w.Shortfall == outcome.EvenTrade:
		return msg.AttemptEvenTrade(move, answer)
	case w.Shortfall == outcome.KingStepsAway:
		return msg.AttemptKingStepsAway(move, answer)
	case w.Shortfall == outcome.CheckIsBlocked:
		return msg.AttemptCheckIsBlocked(move, enemy, answer)
	case w.Shortfall == outcome.ThreatIsMet:
		return msg.AttemptThreatIsMet(move, namePiece(w.Shows.Line.After(1).Pieces(), w.Target), enemy, answer)
	case w.Shortfall == outcome.NoThreat:
		return msg.AttemptNoThreat(move, enemy, answer)
	}
	return msg.AttemptNotBest(move, enemy, answer)
}

// missed says what the solution achieves, but not how. It says nothing if the solution neither mates nor wins material.
func missed(w outcome.WrongAnswer, solution rules.Game) say.Message {
	switch {
	case solution.Plies() == 0:
		return say.Message{}
	case solution.Last().Checkmate() && solution.Plies() == 1:
		return msg.AttemptCanMateNow()
	case solution.Last().Checkmate():
		return msg.AttemptCanMate()
	}
	best := outcome.OfWhole(solution)
	switch prize, plain := best.Material().Prize(); {
	case best.Gain <= 0 || terms.PlainGain(solution) <= 0:
		return say.Message{}
	case w.Shortfall == outcome.WinsLess:
		return msg.AttemptCanWinMore()
	case best.Material().Promotes:
		return msg.AttemptCanPromote()
	case plain:
		return msg.AttemptCanWin(listRoles(prize))
	}
	return msg.AttemptCanWin(msg.MaterialUnnamed())
}
