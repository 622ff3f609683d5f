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

var captures = &puzzle.Kind{
	ID: "captures", Title: say.Todo("Captures"), About: say.Todo("find every capture"), FirstGameLevel: 1,
	Needs: say.Todo("with 1 to 15 captures, none of them a promotion"),
	Flow:  puzzle.OneAnswer, From: capturesIn, Input: always(puzzle.MovesInput),
	Pose: func(q puzzle.Question) puzzle.Prompt {
		return puzzle.PoseInGame(q, say.Todo(explain.Side(q.Position.Mover)+" to move. Find every capture."), say.Todo("Any legal one counts, however bad."))
	},
	Hint: func(p puzzle.Puzzle) explain.Card {
		return puzzle.HintInGame(p, say.Todo(howMany(p.Best)+" Take your pieces one at a time, pawns and king too, and follow each line to its end."))
	},
	Solve: func(p puzzle.Puzzle) explain.Card { return puzzle.SolveMoves(p, say.Todos(ownPins(p.Question))...) },
	Grade: puzzle.GradeMoves(func(q puzzle.Question, m rules.Move, _ *render.Diagram) string { return q.SAN(m) + " takes nothing." }),
}

func capturesIn(p rules.Position) []puzzle.Puzzle {
	moves := terms.Captures(p)
	enPassant := slices.ContainsFunc(moves, rules.Move.EnPassant)
	return puzzle.ListPuzzle(p.Turn(), moves, levelOf(p, thresholdsReached(len(moves), 3, 5), enPassant || hasPin(p, p.Turn())))
}

// ownPins names the pinned pieces of the side to move, which explains why some moves that look possible are not.
func ownPins(q puzzle.Question) (lines []string) {
	for _, pin := range pinsOf(q.Asked(), q.Position.Mover) {
		lines = append(lines, "Note that "+q.Describe(pin.Piece).Todo()+" is pinned to its king, and may not leave that line.")
	}
	return lines
}
