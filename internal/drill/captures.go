package drill

import (
	"slices"

	"boardsight/internal/chess/rules"
	"boardsight/internal/chess/terms"
	"boardsight/internal/explain"
	"boardsight/render"
)

var captures = &Kind{
	ID: "captures", Title: "Captures", About: "find every capture", FirstGameLevel: 1,
	Needs: "with 1 to 15 captures, none of them a promotion",
	Flow:  OneAnswer, From: capturesIn, Input: always(movesInput),
	Pose: func(q Question) Prompt {
		return poseInGame(q, explain.Side(q.Position.Mover)+" to move. Find every capture.", "Any legal one counts, however bad.")
	},
	Hint: func(p Puzzle) explain.Card {
		return hintInGame(p, howMany(p.Best)+" Take your pieces one at a time, pawns and king too, and follow each line to its end.")
	},
	Solve: func(p Puzzle) explain.Card { return solveMoves(p, ownPins(p.Question)...) },
	Grade: gradeMoves(func(q Question, m rules.Move, _ *render.Diagram) string { return q.san(m) + " takes nothing." }),
}

func capturesIn(p rules.Position) []Puzzle {
	moves := terms.Captures(p)
	enPassant := slices.ContainsFunc(moves, rules.Move.EnPassant)
	return listPuzzle(p.Turn(), moves, levelOf(p, thresholdsReached(len(moves), 3, 5), enPassant || hasPin(p, p.Turn())))
}

// ownPins explains why some moves that look possible are not.
func ownPins(q Question) (lines []string) {
	for _, pin := range pinsOf(q.asked(), q.Position.Mover) {
		lines = append(lines, "Note that "+q.describe(pin.Piece)+" is pinned to its king, and may not leave that line.")
	}
	return lines
}
