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

var count = &puzzle.Kind{
	ID: "count", Title: msg.DrillCountTitle(), About: msg.DrillCountAbout(), Pieces: []solver.Role{solver.Queen},
	OtherNames: []string{"queen count"},
	Flow:       puzzle.OneAnswer, TitleOf: titleWithPiece(msg.DrillCountTitleWithPiece),
	Compose: composeCount, Pose: poseCount, Input: countInput, Hint: hintCount, Solve: solveCount,
	Grade: func(p puzzle.Puzzle, a puzzle.Answer) puzzle.Verdict {
		return puzzle.GradeNumber(p, a.Number, p.Start, adviseOnCount)
	},
}

// CountPuzzle asks how many squares a piece reaches. The reach must be finite.
func CountPuzzle(position solver.Position, piece solver.Role, reach solver.Reach) puzzle.Puzzle {
	p := countPuzzle(position, reach)
	p.Kind, p.Piece = count, piece
	return p
}

func countPuzzle(position solver.Position, reach solver.Reach) puzzle.Puzzle {
	total, _ := reach.Count()
	return puzzle.Puzzle{Question: puzzle.Question{Position: position, Piece: solver.Queen, Start: reach.Rays[0].From}, Best: total}
}

// countInput has a key for each of twenty numbers, which is as many as fit on buttons. Those cover every count that the
// level deals. A question that a member set may have any count.
func countInput(q puzzle.Question) puzzle.Input {
	const mostSquares, keys, lastSmallLevel = 27, 20, 2
	if q.Position.Board != solver.StandardBoard() {
		return puzzle.NumberInput
	}
	lowest := 1
	if q.Level > lastSmallLevel {
		lowest = mostSquares - keys + 1
	}
	// An earlier release may have dealt a count that is outside this level's range.
	if n, _ := reachOf(q).Count(); q.Level == 0 || n < lowest || n >= lowest+keys {
		return puzzle.NumberUpTo(0, mostSquares)
	}
	return puzzle.NumberUpTo(lowest, lowest+keys-1)
}

var countLevels = [progress.MaxLevel]struct{ fewest, most, blocked int }{{4, 10, 2}, {10, 16, 3}, {15, 24, 4}, {13, 24, 4}, {8, 24, 2}}

// composeCount gives the queen more squares at each of the first three levels.
// Level 4 adds captures, and level 5 attacked squares.
func composeCount(c *puzzle.Composer, level int) (puzzle.Puzzle, bool) {
	start, limits := c.Square(), countLevels[level-1]
	switch level {
	case 1, 2:
		c.AddObstaclesWhere(4, func(s solver.Square) bool { return solver.Piece{Role: solver.Queen}.CanMove(start, s) })
	case 3:
		c.AddObstacles(9)
	case 4:
		c.AddPieces(solver.White, solver.Rook, solver.Knight, solver.Pawn, solver.Pawn, solver.Pawn)
		c.AddPieces(solver.Black, solver.Rook, solver.Bishop, solver.Knight, solver.Pawn, solver.Pawn, solver.Pawn)
	case 5:
		c.Position.Safe = true
		c.AddPieces(solver.White, solver.Pawn, solver.Pawn)
		c.AddPieces(solver.Black, solver.Rook, solver.Bishop, solver.Knight, solver.Pawn, solver.Pawn)
	}
	reach := must(c.Position.QueenReach(start))
	blocked := 0
	for _, ray := range reach.Rays {
		if _, ok := ray.Blocker(); ok {
			blocked++
		}
	}
	p := countPuzzle(c.Position, reach)
	return p, limits.fewest <= p.Best && p.Best <= limits.most && blocked >= limits.blocked && (level != 4 || len(reach.Captures) > 0)
}

func reachOf(q puzzle.Question) solver.Reach { return must(q.Position.Reach(q.Piece, q.Start)) }

func poseCount(q puzzle.Question) puzzle.Prompt {
	prompt := puzzle.Prompt{Task: msg.DrillCountTask(q.Mover(), q.Start), Diagram: q.DrawPiece(render.Target)}
	if board := explain.BoardName(q.Position.Board); !board.IsZero() {
		prompt.Task = msg.DrillCountTaskOnBoard(q.Mover(), q.Start, board)
	}
	switch {
	case len(q.Position.Pieces) == 0:
	case q.Position.NoCaptures:
		prompt.Rule, prompt.FinePrint = msg.DrillCountRuleNoCaptures(), msg.DrillSafeSquare(opponent(q))
	case q.Position.Safe:
		prompt.Rule, prompt.FinePrint = msg.DrillOnlySafe(), say.Sentences(msg.DrillCapturesCount(), msg.DrillSafeSquare(opponent(q)))
	default:
		prompt.Rule, prompt.FinePrint = msg.DrillCapturesCount(), msg.DrillCountFinePrint()
	}
	return prompt
}

func hintCount(p puzzle.Puzzle) explain.Card {
	if p.Piece != solver.Queen {
		return card(p.Shaded(p.DrawPiece(render.Target)), howItMoves[p.Piece])
	}
	d, reach, straight := p.Shaded(p.DrawPiece(render.Target)), reachOf(p.Question), 0
	diagonal := func(s solver.Square) bool { return s.File != p.Start.File && s.Rank != p.Start.Rank }
	for _, ray := range reach.Rays {
		if !diagonal(ray.At(1)) {
			d.Rays, straight = append(d.Rays, ray), straight+ray.Length
		}
	}
	straight -= len(slices.DeleteFunc(reach.Unsafe, diagonal))
	explain.Mark(d, render.Capture, slices.DeleteFunc(reach.Captures, diagonal)...)
	return card(d, msg.DrillCountHintQueen(straight))
}

func solveCount(p puzzle.Puzzle) explain.Card {
	d, reach := p.DrawPiece(render.Target), reachOf(p.Question)
	explain.ShowReach(d, reach)
	total := msg.DrillCountSolution(p.Best)
	if p.Piece == solver.Queen {
		total = say.Sentences(msg.DrillCountSolutionQueen(p.Best), explain.Tally(reach, d.Flip))
	}
	return card(d, slices.Insert(explain.Limits(p.Position, reach), 0, total)...)
}

// adviseOnCount looks for a mistake that would lead to the number that was given.
func adviseOnCount(p puzzle.Puzzle, given int) say.Message {
	reach, excess := reachOf(p.Question), given-p.Best
	open, _ := must(solver.Position{Board: p.Position.Board}.Reach(p.Piece, p.Start)).Count()
	blockers, straight := 0, 0
	for _, ray := range reach.Rays {
		if ray.Stop == solver.AtObstacle || ray.Stop == solver.AtPiece {
			blockers++
		}
		if ray.Direction.Files == 0 || ray.Direction.Ranks == 0 {
			straight += ray.Length
		}
	}
	switch {
	case p.Piece == solver.Queen && excess == blockers:
		return msg.DrillCountCountedBlockers()
	case excess == len(reach.Unsafe):
		return msg.DrillCountCountedAttacked()
	case excess == -len(reach.Captures):
		return msg.DrillCountMissedCaptures()
	case p.Piece != solver.Queen:
		return say.Sentences(howItMoves[p.Piece], msg.DrillCountCheckEachDirection())
	case given == open:
		return msg.DrillCountEmptyBoard()
	case given == straight-len(reach.Unsafe):
		return msg.DrillCountMissedDiagonals()
	case excess == -straight:
		return msg.DrillCountMissedRankAndFile()
	case excess > 0 && len(reach.Unsafe) > 0:
		return msg.DrillCountSomeAttacked()
	case excess == 1:
		return msg.DrillCountOneTooMany()
	case excess > 0:
		return msg.DrillCountWentPast()
	}
	for _, ray := range reach.Rays {
		if ray.Length == -excess {
			return msg.DrillCountMissedLine(ray.At(1))
		}
	}
	if p.Position.Safe {
		return msg.DrillCountMissedSafe()
	}
	return msg.DrillCountStoppedShort()
}
