package kinds

import (
	"boardsight/internal/chess/review"
	"boardsight/internal/explain"
	"boardsight/internal/puzzle"
	"boardsight/internal/say"
	"boardsight/render"
)

// Defend is the kind that asks for a move that stops a threat.
var Defend = &puzzle.Kind{
	ID: "defend", Title: say.Todo("Defend"), About: say.Todo("see the threat, and stop it"), FirstGameLevel: 1,
	Flow: puzzle.WithReplies, Advanced: true, OtherNames: []string{"defence", "defense"},
	Input: always(puzzle.LineInput), Line: mainLine, Hint: hintDefence, Grade: gradeDefence,
	Pose: func(q puzzle.Question) puzzle.Prompt {
		return puzzle.PoseLine(q, say.Todo(q.Opponent()+" has a threat. Stop it."), say.Todo("It is a threat to mate or to win material. Any move that holds is right."))
	},
	Solve: func(p puzzle.Puzzle) explain.Card {
		c := solveLine(p, threatText(p))
		c.Diagram.Threats = threatArrow(p)
		return c
	},
}

func threatText(p puzzle.Puzzle) string {
	return "The threat was " + explain.Threat(p.Threat).Todo() + "."
}

func threatArrow(p puzzle.Puzzle) []render.Attack {
	return []render.Attack{{From: p.Threat.Move(1).From(), To: p.Threat.Move(1).To()}}
}

func hintDefence(p puzzle.Puzzle) explain.Card {
	from, aim := p.Threat.Move(1).From(), "wins material"
	if p.Threat.Last().Checkmate() {
		aim = "is **mate**"
	}
	return puzzle.HintInGame(p, say.Todo("Suppose that it were "+p.Opponent()+"'s move. The threat "+aim+", and begins with "+p.Describe(from).Todo()+"."), from)
}

func gradeDefence(p puzzle.Puzzle, a puzzle.Answer) puzzle.Verdict {
	m := a.Moves[0].Move
	if isFirstMove(p, m) {
		v := finish(p, m, p.Numbered(m)+" holds. "+threatText(p))
		if m.To() == p.Threat.Move(1).From() {
			// The piece that made the threat is gone, so the picture is from before it was taken.
			v.Diagram = p.Board()
			v.Diagram.Attacks = []render.Attack{{From: m.From(), To: m.To()}}
		}
		v.Diagram.Threats = threatArrow(p)
		return v
	}
	words, d, concrete := explain.Punishment(p.Numbered(m), p.Asked(), review.Glance(p.Asked(), m), p.FromBlacksSide())
	if !concrete {
		// The punishment is too deep for a quick search, but Stockfish has seen it.
		words, d = say.Todo(p.Numbered(m)+" does not hold: "+p.Opponent()+" gets the upper hand. "+threatText(p)), p.BoardAfter(p.SoFar().Then(m))
		d.Threats = threatArrow(p)
	}
	return puzzle.Wrong(card(d, words), m.To())
}
