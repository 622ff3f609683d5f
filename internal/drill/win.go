package drill

import (
	"slices"
	"strings"

	"boardsight/internal/explain"
	"boardsight/internal/game"
	"boardsight/render"
)

var win = &Kind{
	ID: "win", Title: "Win material", About: "which capture wins material?", FirstGameLevel: 1, NeedsEngine: true,
	Needs: "with a capture that wins material, does not promote and allows no mate in one, and with no mate or en passant to play instead",
	Deal:  dealFromBank, From: winsIn, Input: always(moveInput), Solve: solveMove(whyWins), Grade: gradeMove(whyWins, whyNoWin),
	Pose: func(q Question) Prompt {
		return poseInGame(q, explain.Side(q.Position.Mover)+" to move. Which capture wins material?",
			"You must come out ahead after all the captures on that square. "+valuesRule)
	},
	Hint: func(p Puzzle) explain.Card {
		return hintInGame(p, "You have **"+explain.Counted(len(p.asked().Captures()), "capture")+"**. For each, ask who takes back. Look hardest at "+wing(p.Solution[1])+".")
	},
}

// arguable reports whether a coach would object to an answer: there is a mate to
// play instead, or the answer allows one.
func arguable(p game.Position, answers []game.Move) bool {
	return len(p.Mates()) > 0 || slices.ContainsFunc(answers, func(m game.Move) bool { return len(p.Play(m).Mates()) > 0 })
}

func winsIn(p game.Position) []Puzzle {
	moves, all := p.WinningCaptures(), p.Captures()
	// The term leaves en passant out, though it may well win a pawn.
	enPassant := slices.ContainsFunc(all, game.Move.EnPassant)
	if len(moves) == 0 || enPassant || arguable(p, moves) {
		return nil
	}
	twist := len(twists(p, underAttack(p, p.Turn().Other())...)) > 0
	return movePuzzle(p.Turn(), moves, levelOf(p, stepsUpTo(len(all)-len(moves), 2, 4), twist))
}

func whyWins(q Question, m game.Move, _ *render.Diagram) string {
	reason := q.san(m) + " takes " + q.man(m.To) + ", and " + whyItWins(q, m.From, m.To) + "."
	return strings.Join(append([]string{reason}, twists(q.asked(), m.To)...), " ")
}

func whyNoWin(q Question, m game.Move, d *render.Diagram) string {
	victim, taken := q.Position.Pieces[m.To]
	after := q.asked().Play(m)
	reply, answered := after.CheapestCapture(m.To)
	if !taken || !answered {
		return q.san(m) + " takes nothing."
	}
	q.showReply(m, reply, d)
	taker, outcome := q.Position.Pieces[m.From], "You would give a "+explain.Role(q.Position.Pieces[m.From].Role)+" for a "+explain.Role(victim.Role)+"."
	if _, goesOn := after.Play(reply).CheapestCapture(m.To); goesOn {
		outcome = "You could take again, but would still not come out ahead."
	} else if game.Value(taker.Role) == game.Value(victim.Role) {
		outcome = "That is only an even trade."
	}
	return strings.Join(append([]string{"After " + q.san(m) + ", " + after.SAN(reply) + " takes back. " + outcome}, twists(q.asked(), m.To)...), " ")
}
