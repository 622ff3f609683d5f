package kinds

import (
	"boardsight/internal/chess/review"
	"boardsight/internal/chess/rules"
	"boardsight/internal/explain"
	"boardsight/internal/puzzle"
	"boardsight/internal/say"
	"boardsight/internal/say/msg"
)

// Defend is the kind that asks for a move that stops a threat.
var Defend = &puzzle.Kind{
	ID: "defend", Title: msg.DrillDefendTitle(), About: msg.DrillDefendAbout(), FirstGameLevel: 1,
	Flow: puzzle.WithReplies, Advanced: true, OtherNames: []string{"defence", "defense"},
	Input: always(puzzle.LineInput), Line: mainLine, Hint: hintDefence, Grade: gradeDefence,
	Pose: func(q puzzle.Question) puzzle.Prompt {
		return puzzle.PoseLine(q, msg.DrillDefendTask(opponent(q)), say.Message{})
	},
	Solve: func(p puzzle.Puzzle) explain.Card {
		c := showLine(p, msg.DrillDefendThreat(explain.Threat(p.Threat)))
		c.Diagram.Threats = arrowOf(p.Threat.Move(1))
		return c
	},
}

func hintDefence(p puzzle.Puzzle) explain.Card {
	from, hint := p.Threat.Move(1).From(), msg.DrillDefendHintMaterial
	if p.Threat.Last().Checkmate() {
		hint = msg.DrillDefendHintMate
	}
	return puzzle.HintInGame(p, hint(p.Describe(from)), from)
}

func gradeDefence(p puzzle.Puzzle, a puzzle.Answer) puzzle.Verdict {
	m := a.Moves[0].Move
	played, threat := p.Asked().Numbered(m), msg.DrillDefendThreat(explain.Threat(p.Threat))
	// A defence that was stored without ratings rates every other move as worse. That is right, because it came from the
	// bank, where Stockfish had found so.
	rating, _ := p.Rating(m)
	if rating != review.Worse && !isFirstMove(p, m) && p.Asked().Play(m).InCheck() {
		// A check only puts the threat off.
		return costsNoTry(p, msg.OffLineCheckFirst(played))
	}
	if rating != review.Worse || isFirstMove(p, m) {
		v := endLine(p, m, say.Sentences(msg.DrillDefendRight(played), threat))
		if m.To() == p.Threat.Move(1).From() {
			// The piece that made the threat is gone, so the picture is from before it was taken.
			v.Diagram = p.Board()
			v.Diagram.Attacks = arrowOf(m)
		}
		v.Diagram.Threats = arrowOf(p.Threat.Move(1))
		return v
	}
	words, d, concrete := explain.WrongAnswer(review.Glance(p.Asked(), m), rules.NewGame(p.Asked(), nil), p.FromBlacksSide())
	if !concrete {
		// Stockfish has seen that the move is worse, but the reason is too deep for a quick search.
		words, d = say.Sentences(msg.OffLineWeakDefence(played), threat), p.BoardAfter(p.SoFar().Then(m))
		d.Threats = arrowOf(p.Threat.Move(1))
	}
	return puzzle.Wrong(card(d, words), m.To())
}
