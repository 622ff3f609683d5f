package kinds

import (
	"slices"

	"boardsight/internal/chess/rules"
	"boardsight/internal/explain"
	"boardsight/internal/puzzle"
	"boardsight/internal/say"
	"boardsight/internal/say/msg"
	"boardsight/render"
	"boardsight/solver"
)

var escape = &puzzle.Kind{
	ID: "escape", Title: msg.DrillEscapeTitle(), About: msg.DrillEscapeAbout(), FirstGameLevel: 1, InCheck: true,
	OtherNames: []string{"out check"}, // A task's "of" is passed over.
	Needs:      msg.DrillEscapeNeeds(), Flow: puzzle.OneAnswer, From: escapesIn, Input: always(puzzle.MovesInput),
	Pose: poseForSide(msg.DrillEscapeTask, say.Message{}, msg.DrillEscapeFinePrint()),
	Hint: func(p puzzle.Puzzle) explain.Card {
		from, ways := checkers(p.Asked()), msg.DrillEscapeThreeWays()
		switch king := p.King(p.Side)[0]; {
		case len(from) > 1:
			ways = msg.DrillEscapeDoubleCheck()
		case king.KnightMoveFrom(from[0]), solver.Piece{Role: solver.King}.CanMove(king, from[0]):
			ways = msg.DrillEscapeNoBlock()
		}
		return puzzle.HintInGame(p, say.Sentences(msg.DrillHowMany(p.Best), msg.DrillEscapeHint(msg.And(msg.Squares(from...)...)), ways), from...)
	},
	Solve: func(p puzzle.Puzzle) explain.Card { return puzzle.SolveMoves(p, ownPins(p.Question)...) },
	// Every legal move is a way out, so only illegal ones are ever wrong.
	Grade: puzzle.GradeMoves(func(q puzzle.Question, m rules.Move, _ *render.Diagram) say.Message {
		return msg.DrillEscapeWrong(q.Asked().SAN(m))
	}),
}

func escapesIn(p rules.Position) []puzzle.Puzzle {
	moves := p.Moves()
	king, _ := p.CheckedKing()
	others := slices.DeleteFunc(slices.Clone(moves), func(m rules.Move) bool { return m.From() == king })
	load := thresholdsReached(len(moves)+len(others), 5, 8)
	return puzzle.ListPuzzle(p.Turn(), moves, levelOf(p, load, hasPin(p, p.Turn()) || len(checkers(p)) > 1))
}
