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

var captures = &puzzle.Kind{
	ID: "captures", Title: msg.DrillCapturesTitle(), About: msg.DrillCapturesAbout(), FirstGameLevel: 1,
	Needs: msg.DrillCapturesNeeds(), Flow: puzzle.OneAnswer, From: capturesIn, Input: always(puzzle.MovesInput),
	Pose: poseMove(msg.DrillCapturesTask(), msg.DrillCapturesFinePrint()),
	Hint: func(p puzzle.Puzzle) explain.Card {
		return puzzle.HintInGame(p, say.Sentences(msg.DrillHowMany(p.Best), msg.DrillCapturesHint()))
	},
	Solve: func(p puzzle.Puzzle) explain.Card { return puzzle.SolveMoves(p, ownPins(p.Question)...) },
	Grade: puzzle.GradeMoves(func(q puzzle.Question, m rules.Move, _ *render.Diagram) say.Message {
		return msg.DrillCapturesNothing(q.Asked().SAN(m))
	}),
}

func capturesIn(p rules.Position) []puzzle.Puzzle {
	moves := terms.Captures(p)
	enPassant := slices.ContainsFunc(moves, rules.Move.EnPassant)
	return puzzle.ListPuzzle(p.Turn(), moves, levelOf(p, thresholdsReached(len(moves), 3, 5), enPassant || hasPin(p, p.Turn())))
}

// ownPins names the pinned pieces of the side to move, which explains why some moves that look possible are not.
func ownPins(q puzzle.Question) (lines []say.Message) {
	for _, pin := range pinsOf(q.Asked(), q.Position.Mover) {
		lines = append(lines, msg.DrillNotePin(q.Describe(pin.Piece)))
	}
	return lines
}
