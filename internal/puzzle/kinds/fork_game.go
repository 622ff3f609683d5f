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
)

// forkInGame holds the functions that [fork] uses at its higher levels, where a move is found in a game.
var forkInGame = &puzzle.Kind{
	Input: always(puzzle.MoveInput), Solve: puzzle.SolveMove(whyFork), Grade: puzzle.GradeMove(whyFork, whyNoFork),
	Pose: poseMove(msg.DrillForkGameTask(), msg.DrillForkGameFinePrint()),
	Hint: func(p puzzle.Puzzle) explain.Card {
		m := p.Moves()[0]
		target := terms.Targets(p.Asked().Play(m), m.To())[0]
		return puzzle.HintInGame(p, msg.DrillForkGameHint(p.Describe(target)), target)
	},
}

// forksIn gives a position the lower of its two levels if every fork in it is also a check.
func forksIn(p rules.Position) []puzzle.Puzzle {
	var moves []rules.Move
	level := firstForkInGame
	for _, f := range terms.Forks(p) {
		after := p.Play(f.Move)
		if slices.ContainsFunc(terms.Captures(after), rules.Move.EnPassant) {
			return nil // terms.Forks does not see that the forking pawn can be taken en passant.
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

func whyFork(q puzzle.Question, m rules.Move, d *render.Diagram) say.Message {
	after := q.Asked().Play(m)
	targets := terms.Targets(after, m.To())
	d.Pieces = after.Pieces()
	for _, s := range targets {
		d.Threats = append(d.Threats, render.Attack{From: m.To(), To: s})
	}
	reason := msg.DrillForkGameRight(q.Asked().SAN(m), q.Describe(targets...))
	if reply, possible := terms.CheapestCapture(after, m.To()); possible {
		return say.Sentences(reason, msg.DrillForkGameCaptureLoses(after.SAN(reply)))
	}
	return reason
}

func whyNoFork(q puzzle.Question, m rules.Move, d *render.Diagram) say.Message {
	played := q.Asked().SAN(m)
	if slices.ContainsFunc(terms.Forks(q.Asked()), func(f terms.Fork) bool { return f.Move == m }) {
		return say.Sentences(msg.DrillForkGameLosesElsewhere(played), showLoss(q, m, d))
	}
	after := q.Asked().Play(m)
	targets := terms.Targets(after, m.To())
	switch reply, taken := terms.CheapestCapture(after, m.To()); {
	case len(targets) == 0:
		return msg.DrillForkGameNoTarget(played)
	case len(targets) == 1 || !taken:
		return msg.DrillForkGameOneTarget(played, q.Describe(targets[0]))
	default:
		showReply(q, m, reply, d)
		return msg.DrillForkGameCaptured(played, after.SAN(reply))
	}
}
