package kinds

import (
	"slices"

	"boardsight/internal/chess/endgame"
	"boardsight/internal/chess/review"
	"boardsight/internal/chess/rules"
	"boardsight/internal/chess/terms"
	"boardsight/internal/explain"
	"boardsight/internal/puzzle"
	"boardsight/internal/say"
	"boardsight/internal/say/msg"
	"boardsight/solver"
)

// gradeOffLine judges a move that is in none of a tactic's lines. It is wrong only if it is clearly worse than the solution.
func gradeOffLine(p puzzle.Puzzle, m rules.Move) puzzle.Verdict {
	move, comment := p.Asked().Numbered(m), commentOn(p, m)
	rating, rated := p.Rating(m)
	if !rated {
		rating = review.RateAtAGlance(restOfTactic(p), m)
	}
	if reply, mates := defenceToMate(p, m, rating); mates {
		return playReply(p, m, reply, msg.DrillTacticsMatesAsSoon(move), comment)
	}
	switch rating {
	case review.MatesAsSoon:
		// The mate is too long to prove at each tap, so it is not played out.
		return endLine(p, m, msg.DrillTacticsMatesAsSoon(move), comment)
	case review.AsGood:
		return costsNoTry(p, msg.OffLineAsGood(move), comment)
	case review.WellAhead:
		return costsNoTry(p, stillAhead(p, m), comment)
	}
	words, d, concrete := explain.WrongAnswer(review.Glance(p.Asked(), m), restOfTactic(p), p.FromBlacksSide())
	if result := exactResult(p, m); !concrete && !result.IsZero() {
		words, d = result, p.BoardAfter(p.SoFar().Then(m))
	}
	return puzzle.Wrong(card(d, say.NonZero(words, comment)...), m.To())
}

// stillAhead words a move that is worse than the solution, but keeps a winning lead. It does not praise one that leaves a piece to be won.
func stillAhead(p puzzle.Puzzle, m rules.Move) say.Message {
	move, after := p.Asked().Numbered(m), p.Asked().Play(m)
	if wins := terms.Winnable(after); len(wins) > 0 {
		worst := slices.MaxFunc(wins, func(a, b terms.Win) int { return a.Gain - b.Gain })
		if worst.Gain-terms.Value(p.Asked().Captured(m)) > terms.Value(solver.Pawn) {
			return msg.OffLineAheadButLoses(move, opponent(p.Question), after.Board().At(worst.Square).Role)
		}
	}
	if followed(p).Last().Checkmate() {
		return msg.OffLineAheadButMate(move, movesLeft(p))
	}
	return msg.OffLineAhead(move)
}

// costsNoTry gives a verdict that asks for another move in the same position, and does not count as a try.
func costsNoTry(p puzzle.Puzzle, lines ...say.Message) puzzle.Verdict {
	return puzzle.Verdict{GoesOn: true, Card: card(p.Kind.Pose(p.Question).Diagram, say.NonZero(lines...)...)}
}

// defenceToMate returns the best reply to a move, if the solution is a mate and this move is proved to mate as soon.
func defenceToMate(p puzzle.Puzzle, m rules.Move, rating review.Rating) (reply rules.Move, mates bool) {
	if !followed(p).Last().Checkmate() {
		return reply, false
	}
	// The longest proof is slow, so it is tried only for a move that looks good.
	longest := terms.LongestMate
	if rating == review.Worse {
		longest--
	}
	line, mates := terms.LongestDefence(rules.NewGame(p.Asked(), []rules.Move{m}), min(movesLeft(p)-1, longest))
	if !mates || line.Plies() < 2 {
		return reply, false
	}
	return line.Move(2), true
}

// exactResult says how the game ends after a wrong move, if the tables of endings know that.
func exactResult(p puzzle.Puzzle, m rules.Move) say.Message {
	move, after := p.Asked().Numbered(m), p.Asked().Play(m)
	switch _, wins := endgame.MovesToWin(after); {
	case !endgame.Covers(after):
	case !wins:
		return msg.OffLineOnlyDraws(move)
	case endgame.IsLone(after, p.Side):
		return msg.OffLineLoses(move)
	}
	return say.Message{}
}
