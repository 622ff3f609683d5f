package kinds

import (
	"slices"

	"boardsight/internal/chess/rules"
	"boardsight/internal/explain"
	"boardsight/internal/puzzle"
	"boardsight/internal/say"
	"boardsight/render"
	"boardsight/solver"
)

var escape = &puzzle.Kind{
	ID: "escape", Title: say.Todo("Out of check"), About: say.Todo("find every way out of check"), FirstGameLevel: 1, InCheck: true,
	Needs: say.Todo("with 1 to 15 ways out of check, none of them a promotion"),
	Flow:  puzzle.OneAnswer, From: escapesIn, Input: always(puzzle.MovesInput),
	Pose: func(q puzzle.Question) puzzle.Prompt {
		return puzzle.PoseInGame(q, say.Todo(explain.Side(q.Position.Mover)+" is in check. Find every way out."), say.Todo("Any legal move counts, however bad."))
	},
	Hint: func(p puzzle.Puzzle) explain.Card {
		from, ways := checkers(p.Asked()), "Can you take it, block its line, or move the king?"
		switch king := p.King(p.Side)[0]; {
		case len(from) > 1:
			ways = "No move takes or blocks two pieces."
		case king.KnightMoveFrom(from[0]), solver.Piece{Role: solver.King}.CanMove(king, from[0]):
			ways = "That cannot be blocked. Can you take it, or move the king?"
		}
		return puzzle.HintInGame(p, say.Todo(howMany(p.Best)+" The check comes from "+p.Describe(from...).Todo()+". "+ways), from...)
	},
	Solve: func(p puzzle.Puzzle) explain.Card { return puzzle.SolveMoves(p, say.Todos(ownPins(p.Question))...) },
	// Every legal move is a way out, so only illegal ones are ever wrong.
	Grade: puzzle.GradeMoves(func(q puzzle.Question, m rules.Move, _ *render.Diagram) string { return q.SAN(m) + " is no way out." }),
}

func escapesIn(p rules.Position) []puzzle.Puzzle {
	moves := p.Moves()
	king, _ := p.CheckedKing()
	others := slices.DeleteFunc(slices.Clone(moves), func(m rules.Move) bool { return m.From() == king })
	load := thresholdsReached(len(moves)+len(others), 5, 8)
	return puzzle.ListPuzzle(p.Turn(), moves, levelOf(p, load, hasPin(p, p.Turn()) || len(checkers(p)) > 1))
}
