package kinds

import (
	"slices"

	"boardsight/internal/explain"
	"boardsight/internal/progress"
	"boardsight/internal/puzzle"
	"boardsight/internal/say"
	"boardsight/internal/say/msg"
	"boardsight/render"
	"boardsight/solver"
)

var stars = &puzzle.Kind{
	ID: "stars", Title: msg.DrillStarsTitle(), About: msg.DrillStarsAbout(), Pieces: routePieces,
	OtherNames: []string{"star hunt"},
	Flow:       puzzle.OneAnswer, Compose: composeStars, Pose: poseStars, Input: always(puzzle.RouteInput),
	Hint: hintStars, Solve: solveRoute, Grade: gradeStars,
}

var starLevels = [progress.MaxLevel]struct{ stars, obstacles, fewest, most int }{
	{2, 0, 2, 3}, {2, 3, 4, 5}, {3, 5, 5, 7}, {4, 8, 7, 9}, {5, 10, 9, 12},
}

func composeStars(c *puzzle.Composer, level int) (puzzle.Puzzle, bool) {
	limits := starLevels[level-1]
	c.AddObstacles(limits.obstacles)
	q := puzzle.Question{Position: c.Position, Piece: c.Piece(solver.Knight), Start: c.Square()}
	distances := map[solver.Square]map[solver.Square]int{q.Start: distancesFrom(q, q.Start)}
	for range limits.stars {
		star, ok := c.SquareWhere(func(s solver.Square) bool { return distances[q.Start][s] > 0 })
		if !ok {
			return puzzle.Puzzle{}, false
		}
		q.Targets, distances[star] = append(q.Targets, star), distancesFrom(q, star)
	}
	slices.SortFunc(q.Targets, solver.Square.Compare)

	moves, order := bestOrder(distances, q.Start, q.Targets)
	if q.Piece == solver.Queen || q.Piece == solver.Rook || q.Piece == solver.Bishop {
		// A piece that slides needs fewer moves.
		limits.fewest, limits.most = level+1, level+3
	}
	if moves < limits.fewest || moves > limits.most {
		return puzzle.Puzzle{}, false
	}
	solution := []solver.Square{q.Start}
	for _, star := range order {
		solution = append(solution, routesBetween(q, solution[len(solution)-1], star).Path(0)[1:]...)
	}
	return puzzle.Puzzle{Question: q, Best: moves, Solution: solution}, true
}

// bestOrder tries every order of the stars; there are at most 120.
func bestOrder(distances map[solver.Square]map[solver.Square]int, from solver.Square, stars []solver.Square) (moves int, order []solver.Square) {
	for i, next := range stars {
		restMoves, rest := bestOrder(distances, next, slices.Concat(stars[:i], stars[i+1:]))
		if total := distances[from][next] + restMoves; order == nil || total < moves {
			moves, order = total, append([]solver.Square{next}, rest...)
		}
	}
	return moves, order
}

func poseStars(q puzzle.Question) puzzle.Prompt {
	prompt := puzzle.Prompt{
		Task: msg.DrillStarsTask(q.Mover(), q.Start), FinePrint: msg.DrillStarsFinePrint(),
		Pictured: msg.DrillStarsWhere(msg.And(msg.Squares(q.Targets...)...)), Diagram: q.DrawPiece(render.Star),
	}
	if q.Piece != solver.Knight && q.Piece != solver.King {
		prompt.Rule = msg.DrillStarsRule()
	}
	return prompt
}

func hintStars(p puzzle.Puzzle) explain.Card {
	d := p.Shaded(p.DrawPiece(render.Star))
	first := p.Solution[slices.IndexFunc(p.Solution, func(s solver.Square) bool { return slices.Contains(p.Targets, s) })]
	explain.Mark(d, render.Target, first)
	return card(d, say.Sentences(msg.DrillRouteNeeds(p.Best), msg.DrillStarsHint(first)))
}

func gradeStars(p puzzle.Puzzle, a puzzle.Answer) puzzle.Verdict {
	if v, bad := firstBadMove(p, a.Squares); bad {
		return v
	}
	left := slices.DeleteFunc(slices.Clone(p.Targets), func(s solver.Square) bool { return slices.Contains(a.Squares, s) })
	if len(left) == 0 {
		return gradeLength(p, a.Squares)
	}
	v := puzzle.Wrong(traceRoute(p, a.Squares, msg.DrillStarsMissed(msg.And(msg.Squares(left...)...))), left[0])
	explain.Mark(v.Diagram, render.Wrong, left[1:]...)
	return v.KeepingRoute(a.Squares)
}
