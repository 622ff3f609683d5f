package drill

import (
	"slices"

	"boardsight/internal/chess/review"
	"boardsight/internal/chess/rules"
	"boardsight/internal/explain"
	"boardsight/render"
)

var defend = &Kind{
	ID: "defend", Title: "Defend", About: "see the threat, and stop it", FirstGameLevel: 1,
	Flow: WithReplies, Advanced: true, OtherNames: []string{"defence", "defense"},
	Input: always(lineInput), Line: mainLine, Hint: hintDefence, Grade: gradeDefence,
	Pose: func(q Question) Prompt {
		return poseLine(q, q.opponent()+" has a threat. Stop it.", "It is a threat to mate or to win material. Any move that holds is right.")
	},
	Solve: func(p Puzzle) explain.Card {
		c := solveLine(p, p.threatText())
		c.Diagram.Threats = p.threatArrow()
		return c
	},
}

func mainLine(p Puzzle) rules.Game { return p.Main }

func (p Puzzle) threatText() string { return "The threat was " + explain.Threat(p.Threat) + "." }

func (p Puzzle) threatArrow() []render.Attack {
	return []render.Attack{{From: p.Threat.Move(1).From(), To: p.Threat.Move(1).To()}}
}

func hintDefence(p Puzzle) explain.Card {
	from, aim := p.Threat.Move(1).From(), "wins material"
	if p.Threat.Last().Checkmate() {
		aim = "is **mate**"
	}
	return hintInGame(p, "Suppose that it were "+p.opponent()+"'s move. The threat "+aim+", and begins with "+p.describe(from)+".", from)
}

func (p Puzzle) isFirstMove(m rules.Move) bool {
	return m == p.Main.Move(1) || slices.Contains(p.Also, m)
}

func gradeDefence(p Puzzle, a Answer) Verdict {
	m := a.Moves[0].Move
	if p.isFirstMove(m) {
		v := p.finish(m, p.numbered(m)+" holds. "+p.threatText())
		if m.To() == p.Threat.Move(1).From() {
			// The piece that made the threat is gone, so the picture is from before it was taken.
			v.Diagram = p.board()
			v.Diagram.Attacks = []render.Attack{{From: m.From(), To: m.To()}}
		}
		v.Diagram.Threats = p.threatArrow()
		return v
	}
	words, d, concrete := explain.Punishment(p.asked(), review.Glance(p.asked(), m), p.fromBlacksSide())
	if !concrete {
		// The punishment is too deep for a quick search, but Stockfish has seen it.
		words, d = "does not hold: "+p.opponent()+" gets the upper hand. "+p.threatText(), p.boardAfter(p.soFar().Then(m))
		d.Threats = p.threatArrow()
	}
	return wrong(card(d, p.numbered(m)+" "+words), m.To())
}
