package drill

import (
	"fmt"
	"strconv"

	"boardsight/internal/explain"
	"boardsight/internal/notation"
	"boardsight/internal/progress"
	"boardsight/render"
	"boardsight/solver"
)

var distance = &Kind{
	ID: "distance", Title: "Knight distance", About: "how many moves does the knight need?",
	Deal: dealDistance, Pose: poseDistance, Input: distanceInput, Solve: solveRoute,
	Hint:  func(p Puzzle) explain.Card { return card(p.shaded(p.diagram(render.Target)), colourLesson(p.Question)) },
	Grade: func(p Puzzle, a Answer) Verdict { return gradeNumber(p, a.Number, p.Targets[0], adviseOnDistance) },
}

// maxDealtMoves is the longest answer to a distance puzzle that was dealt.
const maxDealtMoves = 10

// The ranges overlap, so that the level does not give the distance away.
var distanceLevels = [progress.MaxLevel]struct{ fewest, most, obstacles int }{
	{1, 3, 0}, {2, 4, 4}, {3, 5, 10}, {4, 7, 18}, {5, maxDealtMoves, 0},
}

func dealDistance(d *Dealer, level int) (Puzzle, bool) {
	rules := distanceLevels[level-1]
	d.addObstacles(rules.obstacles)
	if level == progress.MaxLevel {
		d.position.Safe, d.position.NoCaptures = true, true
		guards := [][]solver.Role{{solver.Queen}, {solver.Queen, solver.Pawn}, {solver.Rook, solver.Bishop, solver.Pawn}}
		d.addPieces(solver.Black, guards[d.IntN(len(guards))]...)
	}
	q := Question{Position: d.position, Piece: solver.Knight, Start: d.square()}
	moves, distances := rules.fewest+d.IntN(rules.most-rules.fewest+1), q.distancesFrom(q.Start)
	target, ok := d.squareWhere(func(s solver.Square) bool {
		direct, _ := d.position.Board.KnightDistance(q.Start, s)
		return distances[s] == moves && (level < 4 || moves > direct)
	})
	if !ok {
		return Puzzle{}, false
	}
	return journey(q, q.routes(q.Start, target)), true
}

func poseDistance(q Question) Prompt {
	return Prompt{
		Task: fmt.Sprintf("How many moves does the %s need from %s to %s%s?",
			explain.Piece(q.mover()), notation.Name(q.Start), notation.Name(q.Targets[0]), explain.OnBoard(q.Position.Board)),
		Rule: routeRule(q), Diagram: q.diagram(render.Target),
	}
}

// distanceInput offers buttons, unless this is somebody's own question, whose
// answer may be any number.
func distanceInput(q Question) Input {
	input := numberInput
	for n := 1; n <= maxDealtMoves && q.Level > 0; n++ {
		input.Choices = append(input.Choices, strconv.Itoa(n))
	}
	return input
}

func adviseOnDistance(p Puzzle, given int) string {
	direct, _ := p.Position.Board.KnightDistance(p.Start, p.Targets[0])
	switch {
	case (given-p.Best)%2 != 0:
		return colourLesson(p.Question)
	case given == direct:
		return "It would be right on an empty board, but here every route that short lands where it may not."
	case given > p.Best:
		return "Work back from the target too, and see where the two ways meet."
	}
	return "Try naming each square on the way."
}

func colourLesson(q Question) string {
	from, to, parity := q.Start, q.Targets[0], "odd"
	if from.Dark() == to.Dark() {
		parity = "even"
	}
	return fmt.Sprintf("A knight changes colour with every move. From %s (%s) to %s (%s), the number must be **%s**.",
		notation.Name(from), explain.Shade(from), notation.Name(to), explain.Shade(to), parity)
}
