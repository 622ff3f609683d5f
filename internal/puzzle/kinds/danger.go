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

var danger = &puzzle.Kind{
	ID: "danger", Title: msg.DrillDangerTitle(), About: msg.DrillDangerAbout(), FirstGameLevel: 1,
	OtherNames: []string{"in danger"},
	Needs:      msg.DrillDangerNeeds(), Flow: puzzle.OneAnswer, From: dangerIn, Input: always(puzzle.SquaresInput),
	Solve: puzzle.SolvePieces(whyInDanger), Grade: puzzle.GradePieces(whyNotInDanger),
	Pose: func(q puzzle.Question) puzzle.Prompt {
		return withRule(puzzle.PoseInGame(q, msg.DrillDangerTask(q.Side), msg.DrillDangerFinePrint(opponent(q))), msg.DrillPawnsCount())
	},
	Hint: func(p puzzle.Puzzle) explain.Card {
		return puzzle.HintInGame(p, say.Sentences(msg.DrillHowMany(p.Best), msg.DrillDangerHint(opponent(p.Question), halfOfBoard(p.Solution[0]))))
	},
}

// underAttack lists the pieces and pawns of a side that the other one attacks.
func underAttack(p rules.Position, side solver.Color) []solver.Square {
	return slices.DeleteFunc(puzzle.PiecesOf(p.Pieces(), side), func(s solver.Square) bool { return len(terms.Attackers(p, s, side.Other())) == 0 })
}

func dangerIn(p rules.Position) []puzzle.Puzzle {
	var found []solver.Square
	for _, w := range terms.InDanger(p) {
		found = append(found, w.Square)
	}
	// If the side to move can give mate, none of its pieces is in danger.
	if len(found) == 0 || len(terms.Mates(p)) > 0 {
		return nil
	}
	attacked := underAttack(p, p.Turn())
	level := levelOf(p, thresholdsReached(len(found)+len(attacked), 4, 6), hasPinOrBattery(p, attacked...))
	return []puzzle.Puzzle{{Question: puzzle.Question{Level: level, Side: p.Turn()}, Best: len(found), Solution: found}}
}

func whyInDanger(q puzzle.Question, s solver.Square, d *render.Diagram) say.Message {
	p := q.Asked()
	wins := terms.InDanger(p)
	win := wins[slices.IndexFunc(wins, func(w terms.Win) bool { return w.Square == s })]
	d.Threats = append(d.Threats, render.Attack{From: win.By, To: s})
	victim, attacker := q.Position.Pieces[s].Role, q.Position.Pieces[win.By].Role
	reason := msg.DrillDangerTooFewDefenders(q.Describe(s), q.Describe(win.By))
	if len(terms.Attackers(p, s, q.Side)) == 0 {
		reason = msg.DrillDangerUndefended(q.Describe(s), q.Describe(win.By))
	} else if terms.Value(victim) > terms.Value(attacker) {
		reason = msg.DrillDangerWorthMore(q.Describe(s), q.Describe(win.By))
	}
	if len(wins) > 1 {
		return reason
	}
	return withNote(reason, p, s)
}

func whyNotInDanger(q puzzle.Question, s solver.Square, d *render.Diagram) say.Message {
	p := q.Asked()
	foes, friends := terms.Attackers(p, s, q.Side.Other()), terms.Attackers(p, s, q.Side)
	if len(foes) == 0 {
		return msg.DrillDangerNotAttacked(q.Describe(s))
	}
	d.Threats, d.Attacks = append(d.Threats, arrows(foes, s)...), append(d.Attacks, arrows(friends, s)...)
	reason := msg.DrillDangerCannotBeWon(q.Describe(s))
	if len(friends) > 0 && len(foes) == 1 && q.Position.Pieces[foes[0]].Role == solver.King {
		reason = msg.DrillDangerOnlyKing(q.Describe(s))
	} else if len(friends) > 0 {
		reason = msg.DrillDangerDefended(q.Describe(s))
	}
	return withNote(reason, p, s)
}
