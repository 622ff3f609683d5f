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
)

var win = &puzzle.Kind{
	ID: "win", Title: say.Todo("Win material"), About: say.Todo("which capture wins material?"), FirstGameLevel: 1, NeedsEngine: true,
	Needs: say.Todo("with a capture that wins material and allows no mate in one, and with no mate or en passant to play instead"),
	Flow:  puzzle.OneAnswer, From: winsIn, Input: always(puzzle.MoveInput), Solve: puzzle.SolveMove(whyWins), Grade: puzzle.GradeMove(whyWins, whyNoWin),
	Pose: func(q puzzle.Question) puzzle.Prompt {
		return puzzle.PoseInGame(q, say.Todo(explain.Side(q.Position.Mover)+" to move. Which capture wins material?"),
			say.Todo("You must come out ahead after all the captures on that square. "+valuesRule))
	},
	Hint: func(p puzzle.Puzzle) explain.Card {
		count := explain.Counted(len(terms.Captures(p.Asked())), "capture")
		return puzzle.HintInGame(p, say.Todo("You have **"+count+"**. For each, ask who takes back. Look hardest at "+halfOfBoard(p.Solution[1])+"."))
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
	twist := len(pinAndBatteryNotes(p, underAttack(p, p.Turn().Other())...)) > 0
	return puzzle.MovePuzzle(p.Turn(), moves, levelOf(p, thresholdsReached(len(all)-len(moves), 2, 4), twist))
}

func whyWins(q puzzle.Question, m rules.Move, _ *render.Diagram) string {
	reason := q.SAN(m) + " takes " + q.Describe(m.To()).Todo() + ", and " + whyItWins(q, m.From(), m.To()) + "."
	return strings.Join(append([]string{reason}, pinAndBatteryNotes(q.Asked(), m.To())...), " ")
}

func whyNoWin(q puzzle.Question, m rules.Move, d *render.Diagram) string {
	if slices.Contains(terms.WinningCaptures(q.Asked()), m) {
		return q.SAN(m) + " comes out ahead on that square. " + showLoss(q, m, d)
	}
	victim, taken := q.Position.Pieces[m.To()]
	after := q.Asked().Play(m)
	reply, answered := terms.CheapestCapture(after, m.To())
	if !taken || !answered {
		return q.SAN(m) + " takes nothing."
	}
	showReply(q, m, reply, d)
	taker := q.Position.Pieces[m.From()]
	outcome := "You would give a " + explain.Role(taker.Role) + " for a " + explain.Role(victim.Role) + "."
	if _, goesOn := terms.CheapestCapture(after.Play(reply), m.To()); goesOn {
		outcome = "You could take again, but would still not come out ahead."
	} else if terms.Value(taker.Role) == terms.Value(victim.Role) {
		outcome = "That is only an even trade."
	}
	reason := "After " + q.SAN(m) + ", " + after.SAN(reply) + " takes back. " + outcome
	return strings.Join(append([]string{reason}, pinAndBatteryNotes(q.Asked(), m.To())...), " ")
}
