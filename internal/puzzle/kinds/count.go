package kinds

import (
	"fmt"
	"slices"
	"strings"

	"boardsight/internal/coord"
	"boardsight/internal/explain"
	"boardsight/internal/progress"
	"boardsight/internal/puzzle"
	"boardsight/internal/say"
	"boardsight/render"
	"boardsight/solver"
)

var count = &puzzle.Kind{
	ID: "count", Title: say.Todo("Queen count"), About: say.Todo("how many squares does the queen reach?"), Pieces: []solver.Role{solver.Queen},
	Flow: puzzle.OneAnswer, TitleOf: titleWithPiece("count"),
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

func countInput(q puzzle.Question) puzzle.Input {
	const mostSquares = 27
	if q.Position.Board != solver.StandardBoard() {
		return puzzle.NumberInput
	}
	return puzzle.NumberUpTo(0, mostSquares)
}

var countLevels = [progress.MaxLevel]struct{ fewest, most, blocked int }{{4, 10, 2}, {10, 16, 3}, {15, 24, 4}, {13, 24, 4}, {8, 24, 2}}

// composeCount gives the queen more squares at each of the first three levels.
// Level 4 adds captures, and level 5 attacked squares.
func composeCount(c *puzzle.Composer, level int) (puzzle.Puzzle, bool) {
	start, rules := c.Square(), countLevels[level-1]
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
	return p, rules.fewest <= p.Best && p.Best <= rules.most && blocked >= rules.blocked && (level != 4 || len(reach.Captures) > 0)
}

func reachOf(q puzzle.Question) solver.Reach { return must(q.Position.Reach(q.Piece, q.Start)) }

func poseCount(q puzzle.Question) puzzle.Prompt {
	prompt := puzzle.Prompt{
		Task: say.Todo(fmt.Sprintf("How many squares can the %s on %s reach%s?", explain.Piece(q.Mover()), coord.Name(q.Start),
			explain.OnBoard(q.Position.Board))),
		Diagram: q.DrawPiece(render.Target),
	}
	switch {
	case len(q.Position.Pieces) == 0:
	case q.Position.NoCaptures:
		prompt.Rule = say.Todo("No captures, and squares that " + q.Opponent() + " attacks do not count.")
	case q.Position.Safe:
		prompt.Rule = say.Todo("Captures count. Leave out squares that " + q.Opponent() + " attacks or defends.")
	default:
		prompt.Rule = say.Todo("Captures count. Ignore checks and pins.")
	}
	return prompt
}

func hintCount(p puzzle.Puzzle) explain.Card {
	if p.Piece != solver.Queen {
		return card(p.Shaded(p.DrawPiece(render.Target)), say.Todo(howItMoves[p.Piece]+" Count one direction at a time."))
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
	return card(d, say.Todo("Her rank and file give **"+explain.Counted(straight, "square")+"**. Now add the diagonals."))
}

func solveCount(p puzzle.Puzzle) explain.Card {
	d, reach := p.DrawPiece(render.Target), reachOf(p.Question)
	explain.ShowReach(d, reach)
	total := "It reaches **" + explain.Counted(p.Best, "square") + "**."
	if p.Piece == solver.Queen {
		total = strings.TrimSpace("She reaches **" + explain.Counted(p.Best, "square") + "**. " + explain.Tally(reach, d.Flip).Todo())
	}
	return card(d, say.Todos(append([]string{total}, say.TodoWords(explain.Limits(p.Position, reach))...))...)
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
	case p.Piece != solver.Queen:
		return say.Todo(adviseOnAnyCount(p, reach, excess))
	case excess == blockers:
		return say.Todo("Did you count squares that block her? She stops before those.")
	case excess == len(reach.Unsafe):
		return say.Todo("Did you count squares that are attacked?")
	case excess == -len(reach.Captures):
		return say.Todo("Did you leave out captures? Those count.")
	case given == open:
		return say.Todo("That is her count on an empty board. She cannot pass what is in her way.")
	case given == straight-len(reach.Unsafe):
		return say.Todo("Did you leave out her diagonals?")
	case excess == -straight:
		return say.Todo("Did you leave out her rank and file?")
	case excess > 0 && len(reach.Unsafe) > 0:
		return say.Todo("Some of her squares are attacked. Follow each enemy piece's lines, even through the square that she leaves.")
	case excess == 1:
		return say.Todo("Did you count her own square, or one that blocks her?")
	case excess > 0:
		return say.Todo("Did you go on past something in her way?")
	}
	for _, ray := range reach.Rays {
		if ray.Length == -excess {
			return say.Todo("Did you miss a whole line? Look at the one through " + coord.Name(ray.At(1)) + ".")
		}
	}
	if p.Position.Safe {
		return say.Todo("Did you rule out a square that is safe? An enemy's line stops at the first piece on it.")
	}
	return say.Todo("Did you stop short? Follow each of her lines to the edge, or to the first thing in her way.")
}

func adviseOnAnyCount(p puzzle.Puzzle, reach solver.Reach, excess int) string {
	switch excess {
	case len(reach.Unsafe):
		return "Did you count squares that are attacked?"
	case -len(reach.Captures):
		return "Did you leave out captures? Those count."
	}
	return howItMoves[p.Piece] + " Check each direction for the edge, and for what is in the way."
}
