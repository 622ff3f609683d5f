package kinds

import (
	"slices"
	"strings"

	"boardsight/internal/chess/rules"
	"boardsight/internal/chess/terms"
	"boardsight/internal/explain"
	"boardsight/internal/puzzle"
	"boardsight/internal/say"
	"boardsight/render"
	"boardsight/solver"
)

var danger = &puzzle.Kind{
	ID: "danger", Title: say.Todo("In danger"), About: say.Todo("which of your pieces could be won?"), FirstGameLevel: 1,
	Needs: say.Todo("in which the side to move has something that could be won, and no mate in one"),
	Flow:  puzzle.OneAnswer, From: dangerIn, Input: always(puzzle.SquaresInput),
	Solve: puzzle.SolvePieces(whyInDanger), Grade: puzzle.GradePieces(whyNotInDanger),
	Pose: func(q puzzle.Question) puzzle.Prompt {
		return puzzle.PoseInGame(q, say.Todo("You are "+explain.Side(q.Side)+". Which of your pieces and pawns are in danger?"),
			say.Todo("One is in danger if "+q.Opponent()+" could take it and come out ahead, after all the captures on that square. "+valuesRule))
	},
	Hint: func(p puzzle.Puzzle) explain.Card {
		return puzzle.HintInGame(p, say.Todo(howMany(p.Best)+" See what each of "+p.Opponent()+"'s pieces attacks, and begin on "+halfOfBoard(p.Solution[0])+"."))
	},
}

const valuesRule = "A pawn is worth 1, a knight or bishop 3, a rook 5 and a queen 9."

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
	level := levelOf(p, thresholdsReached(len(found)+len(attacked), 4, 6), len(pinAndBatteryNotes(p, attacked...)) > 0)
	return []puzzle.Puzzle{{Question: puzzle.Question{Level: level, Side: p.Turn()}, Best: len(found), Solution: found}}
}

func whyInDanger(q puzzle.Question, s solver.Square, d *render.Diagram) string {
	p := q.Asked()
	wins := terms.InDanger(p)
	win := wins[slices.IndexFunc(wins, func(w terms.Win) bool { return w.Square == s })]
	d.Threats = append(d.Threats, render.Attack{From: win.By, To: s})
	reason := sentence(q.Describe(s).Todo() + " can be taken by " + q.Describe(win.By).Todo() + ", and " + whyItWins(q, win.By, s))
	return strings.Join(append([]string{reason}, pinAndBatteryNotes(p, s)...), " ")
}

// whyItWins completes a sentence about a capture that comes out ahead.
func whyItWins(q puzzle.Question, from, to solver.Square) string {
	pieces := q.Position.Pieces
	switch {
	case len(terms.Attackers(q.Asked(), to, pieces[to].Color)) == 0:
		return "nothing defends it"
	case terms.Value(pieces[to].Role) > terms.Value(pieces[from].Role):
		return "a " + explain.Role(pieces[to].Role) + " is worth more than a " + explain.Role(pieces[from].Role)
	}
	return "its defenders are not enough"
}

func whyNotInDanger(q puzzle.Question, s solver.Square, d *render.Diagram) string {
	p := q.Asked()
	foes, friends := terms.Attackers(p, s, q.Side.Other()), terms.Attackers(p, s, q.Side)
	if len(foes) == 0 {
		return "Nothing attacks " + q.Describe(s).Todo() + "."
	}
	d.Threats, d.Attacks = append(d.Threats, arrows(foes, s)...), append(d.Attacks, arrows(friends, s)...)
	reason := sentence(q.Describe(s).Todo() + " is attacked, but cannot be won")
	if len(friends) > 0 && len(foes) == 1 && q.Position.Pieces[foes[0]].Role == solver.King {
		reason = sentence("only the king attacks " + q.Describe(s).Todo() + ", and he may not take what is defended")
	} else if len(friends) > 0 {
		reason = sentence(q.Describe(s).Todo() + " is attacked, but " + q.Describe(friends...).Todo() + " could take back, so " + q.Opponent() +
			" would gain nothing")
	}
	return strings.Join(append([]string{reason}, pinAndBatteryNotes(p, s)...), " ")
}
