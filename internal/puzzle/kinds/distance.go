package kinds

import (
	"boardsight/internal/explain"
	"boardsight/internal/progress"
	"boardsight/internal/puzzle"
	"boardsight/internal/say"
	"boardsight/internal/say/msg"
	"boardsight/render"
	"boardsight/solver"
)

var distance = &puzzle.Kind{
	ID: "distance", Title: msg.DrillDistanceTitle(), About: msg.DrillDistanceAbout(), Pieces: []solver.Role{solver.Knight},
	OtherNames: []string{"knight distance"},
	Flow:       puzzle.OneAnswer, TitleOf: titleWithPiece(msg.DrillDistanceTitleWithPiece),
	Compose: composeDistance, Pose: poseDistance, Input: distanceInput, Hint: hintDistance, Solve: solveRoute,
	Grade: func(p puzzle.Puzzle, a puzzle.Answer) puzzle.Verdict {
		return puzzle.GradeNumber(p, a.Number, p.Targets[0], adviseOnDistance)
	},
}

// maxDealtMoves is the most moves that the answer to a dealt distance puzzle can have.
const maxDealtMoves = 10

// The colours of the two squares show whether the answer is odd or even. So that this does not give it
// away, the levels from 3 up each have three odd lengths and three even ones.
var distanceLevels = [progress.MaxLevel]routeLimits{
	{0, []int{1, 2, 3}}, {6, []int{2, 3, 4, 4, 4, 5, 5}}, {20, []int{3, 4, 5, 6, 7, 8}}, {26, []int{4, 5, 6, 7, 8, 9}},
	{0, []int{5, 6, 7, 8, 9, maxDealtMoves}},
}

func composeDistance(c *puzzle.Composer, level int) (puzzle.Puzzle, bool) {
	return composeRouteWithin(c, level, solver.Knight, distanceLevels[level-1])
}

func poseDistance(q puzzle.Question) puzzle.Prompt {
	task := msg.DrillDistanceTask(q.Mover(), q.Start, q.Targets[0])
	if board := explain.BoardName(q.Position.Board); !board.IsZero() {
		task = msg.DrillDistanceTaskOnBoard(q.Mover(), q.Start, q.Targets[0], board)
	}
	return puzzle.Prompt{Task: task, Rule: routeRule(q), Diagram: q.DrawPiece(render.Target)}
}

// distanceInput offers a button for each possible answer. A question that a
// member set gets none, since its answer may be any number.
func distanceInput(q puzzle.Question) puzzle.Input {
	if q.Level == 0 {
		return puzzle.NumberInput
	}
	return puzzle.NumberUpTo(1, maxDealtMoves)
}

func adviseOnDistance(p puzzle.Puzzle, given int) say.Message {
	direct, _ := p.Position.Board.KnightDistance(p.Start, p.Targets[0])
	switch {
	case p.Piece == solver.Knight && (given-p.Best)%2 != 0:
		return colourLesson(p.Question)
	case p.Piece == solver.Knight && given == direct:
		return msg.DrillDistanceEmptyBoard()
	case p.Piece != solver.Knight || given > p.Best:
		return msg.DrillDistanceWorkBack()
	}
	return msg.DrillDistanceTooFew()
}

func hintDistance(p puzzle.Puzzle) explain.Card {
	hint := msg.DrillDistanceWorkBack()
	if p.Piece == solver.Knight {
		hint = colourLesson(p.Question)
	}
	return card(p.Shaded(p.DrawPiece(render.Target)), hint)
}

// colourLesson says whether a knight needs an odd or an even number of moves.
func colourLesson(q puzzle.Question) say.Message {
	if q.Start.Dark() == q.Targets[0].Dark() {
		return msg.DrillDistanceMustBeEven()
	}
	return msg.DrillDistanceMustBeOdd()
}
