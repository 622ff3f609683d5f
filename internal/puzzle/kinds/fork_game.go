package kinds

import (
	"slices"

	"boardsight/internal/chess/rules"
	"boardsight/internal/chess/terms"
	"boardsight/internal/explain"
	"boardsight/internal/puzzle"
	"boardsight/internal/say"
	"boardsight/render"
)

// forkInGame holds the functions that [fork] uses at its higher levels, where a move is found in a game.
var forkInGame = &puzzle.Kind{
	Input: always(puzzle.MoveInput), Solve: puzzle.SolveMove(whyFork), Grade: puzzle.GradeMove(whyFork, whyNoFork),
	Pose: func(q puzzle.Question) puzzle.Prompt {
		return puzzle.PoseInGame(q, say.Todo(explain.Side(q.Position.Mover)+" to move. Find the fork."),
			say.Todo("Attack two of these at once: the king, a piece worth more than yours, an undefended piece that is not a pawn. "+
				"Taking your piece must cost them material."))
	},
	Hint: func(p puzzle.Puzzle) explain.Card {
		m := p.Moves()[0]
		target := terms.Targets(p.Asked().Play(m), m.To())[0]
		return puzzle.HintInGame(p, say.Todo("One target is "+p.Describe(target).Todo()+". What else could be attacked with it?"), target)
	},
}

// forksIn gives a position the lower of its two levels if every fork in it is also a check.
func forksIn(p rules.Position) []puzzle.Puzzle {
	var moves []rules.Move
	level := firstForkInGame
	for _, f := range terms.Forks(p) {
		after := p.Play(f.Move)
		if slices.ContainsFunc(terms.Captures(after), rules.Move.EnPassant) {
			return nil // terms.Forks does not see that the forking pawn can be taken en passant
		}
		if _, checked := after.CheckedKing(); !checked {
			level = firstForkInGame + 1
		}
		moves = append(moves, f.Move)
	}
	if len(moves) == 0 || arguable(p, moves) {
		return nil
	}
	return puzzle.MovePuzzle(p.Turn(), moves, level)
}

func whyFork(q puzzle.Question, m rules.Move, d *render.Diagram) string {
	after := q.Asked().Play(m)
	targets := terms.Targets(after, m.To())
	d.Pieces = after.Pieces()
	for _, s := range targets {
		d.Threats = append(d.Threats, render.Attack{From: m.To(), To: s})
	}
	reason := q.SAN(m) + " attacks " + q.Describe(targets...).Todo() + "."
	if reply, possible := terms.CheapestCapture(after, m.To()); possible {
		reason += " " + after.SAN(reply) + " would lose material."
	}
	return reason
}

func whyNoFork(q puzzle.Question, m rules.Move, d *render.Diagram) string {
	if slices.ContainsFunc(terms.Forks(q.Asked()), func(f terms.Fork) bool { return f.Move == m }) {
		return q.SAN(m) + " is a fork. " + showLoss(q, m, d)
	}
	after := q.Asked().Play(m)
	targets := terms.Targets(after, m.To())
	switch reply, taken := terms.CheapestCapture(after, m.To()); {
	case len(targets) == 0:
		return "After " + q.SAN(m) + ", it attacks no king, bigger piece or undefended piece."
	case len(targets) == 1 || !taken:
		return "After " + q.SAN(m) + ", its only target is " + q.Describe(targets[0]).Todo() + "."
	default:
		showReply(q, m, reply, d)
		return q.SAN(m) + " attacks " + q.Describe(targets...).Todo() + ", but " + after.SAN(reply) + " takes it."
	}
}
