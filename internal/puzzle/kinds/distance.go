package kinds

import (
	"fmt"

	"boardsight/internal/coord"
	"boardsight/internal/explain"
	"boardsight/internal/progress"
	"boardsight/internal/puzzle"
	"boardsight/internal/say"
	"boardsight/render"
	"boardsight/solver"
)

var distance = &puzzle.Kind{
	ID: "distance", Title: say.Todo("Knight distance"), About: say.Todo("how many moves does the knight need?"), Pieces: []solver.Role{solver.Knight},
	Flow: puzzle.OneAnswer, TitleOf: titleWithPiece("distance"),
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
	return puzzle.Prompt{
		Task: say.Todo(fmt.Sprintf("How many moves does the %s need from %s to %s%s?",
			explain.Piece(q.Mover()), coord.Name(q.Start), coord.Name(q.Targets[0]), explain.OnBoard(q.Position.Board))),
		Rule: say.Todo(routeRule(q)), Diagram: q.DrawPiece(render.Target),
	}
}

// distanceInput offers a button for each possible answer. A question that a
// member set gets none, since its answer may be any number.
func distanceInput(q puzzle.Question) puzzle.Input {
	if q.Level == 0 {
		return puzzle.NumberInput
	}
	return puzzle.NumberUpTo(1, maxDealtMoves)
}

const workBack = "Work back from the target too, and see where the two ways meet."

func adviseOnDistance(p puzzle.Puzzle, given int) say.Message {
	direct, _ := p.Position.Board.KnightDistance(p.Start, p.Targets[0])
	switch {
	case p.Piece != solver.Knight:
		return say.Todo(workBack)
	case (given-p.Best)%2 != 0:
		return say.Todo(colourLesson(p.Question))
	case given == direct:
		return say.Todo("It would be right on an empty board, but here every route that short lands where it may not.")
	case given > p.Best:
		return say.Todo(workBack)
	}
	return say.Todo("Try naming each square on the way.")
}

func hintDistance(p puzzle.Puzzle) explain.Card {
	hint := workBack
	if p.Piece == solver.Knight {
		hint = colourLesson(p.Question)
	}
	return card(p.Shaded(p.DrawPiece(render.Target)), say.Todo(hint))
}

func colourLesson(q puzzle.Question) string {
	from, to, parity := q.Start, q.Targets[0], "odd"
	if from.Dark() == to.Dark() {
		parity = "even"
	}
	return fmt.Sprintf("A knight changes colour with every move. From %s (%s) to %s (%s), the number must be **%s**.",
		coord.Name(from), explain.Shade(from).Todo(), coord.Name(to), explain.Shade(to).Todo(), parity)
}
