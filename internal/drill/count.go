package drill

import (
	"fmt"
	"slices"
	"strings"

	"boardsight/internal/explain"
	"boardsight/internal/notation"
	"boardsight/render"
	"boardsight/solver"
)

var count = &Kind{
	ID: "count", Title: "Queen count", About: "how many squares does the queen reach?",
	Deal: dealCount, Pose: poseCount, Input: always(numberInput), Hint: hintCount, Solve: solveCount,
	Grade: func(p Puzzle, a Answer) Verdict { return gradeNumber(p, a.Number, p.Start, adviseOnCount) },
}

// CountPuzzle asks for the count of a queen's reach, which must be finite.
func CountPuzzle(position solver.Position, reach solver.Reach) Puzzle {
	p := countPuzzle(position, reach)
	p.Kind = count
	return p
}

func countPuzzle(position solver.Position, reach solver.Reach) Puzzle {
	total, _ := reach.Count()
	return Puzzle{Question: Question{Position: position, Piece: solver.Queen, Start: reach.Rays[0].From}, Best: total}
}

// dealCount adds blocked rays level by level, then captures, then attacks.
func dealCount(d *Dealer, level int) (Puzzle, bool) {
	start := d.square()
	switch level {
	case 1, 2, 3:
		d.addObstacles([]int{1, 4, 9}[level-1])
	case 4:
		d.addPieces(solver.White, solver.Rook, solver.Knight, solver.Pawn, solver.Pawn, solver.Pawn)
		d.addPieces(solver.Black, solver.Rook, solver.Bishop, solver.Knight, solver.Pawn, solver.Pawn, solver.Pawn)
	case 5:
		d.position.Safe = true
		d.addPieces(solver.White, solver.Pawn, solver.Pawn)
		d.addPieces(solver.Black, solver.Rook, solver.Bishop, solver.Knight, solver.Pawn, solver.Pawn)
	}
	reach := must(d.position.QueenReach(start))
	blocked := 0
	for _, ray := range reach.Rays {
		if _, ok := ray.Blocker(); ok {
			blocked++
		}
	}
	p := countPuzzle(d.position, reach)
	return p, p.Best >= 5 && blocked >= []int{1, 2, 4, 4, 2}[level-1] && (level != 4 || len(reach.Captures) > 0)
}

func (q Question) reach() solver.Reach { return must(q.Position.Reach(q.Piece, q.Start)) }

func poseCount(q Question) Prompt {
	prompt := Prompt{
		Task:    fmt.Sprintf("How many squares can the %s on %s reach%s?", explain.Piece(q.mover()), notation.Name(q.Start), explain.OnBoard(q.Position.Board)),
		Diagram: q.diagram(render.Target),
	}
	switch {
	case len(q.Position.Pieces) == 0:
	case q.Position.NoCaptures:
		prompt.Rule = "She may not capture, and squares that " + q.opponent() + " attacks do not count."
	case q.Position.Safe:
		prompt.Rule = "Captures count, but no square that " + q.opponent() + " attacks or defends does."
	default:
		prompt.Rule = "Captures count. Ignore checks and pins."
	}
	return prompt
}

func hintCount(p Puzzle) explain.Card {
	d, reach, straight := p.shaded(p.diagram(render.Target)), p.reach(), 0
	diagonal := func(s solver.Square) bool { return s.File != p.Start.File && s.Rank != p.Start.Rank }
	for _, ray := range reach.Rays {
		if !diagonal(ray.At(1)) {
			d.Rays, straight = append(d.Rays, ray), straight+ray.Length
		}
	}
	straight -= len(slices.DeleteFunc(reach.Unsafe, diagonal))
	explain.Mark(d, render.Capture, slices.DeleteFunc(reach.Captures, diagonal)...)
	return card(d, "Her rank and file give **"+explain.Counted(straight, "square")+"**. Now add the diagonals.")
}

func solveCount(p Puzzle) explain.Card {
	d, reach := p.diagram(render.Target), p.reach()
	explain.ShowReach(d, reach)
	total := strings.TrimSpace("She reaches **" + explain.Counted(p.Best, "square") + "**. " + explain.Tally(reach, d.Flip))
	return card(d, append([]string{total}, explain.Limits(p.Position, reach)...)...)
}

func adviseOnCount(p Puzzle, given int) string {
	reach, blockers := p.reach(), 0
	for _, ray := range reach.Rays {
		if ray.Stop == solver.AtObstacle || ray.Stop == solver.AtPiece {
			blockers++
		}
	}
	switch given - p.Best {
	case blockers:
		return "Did you count squares that block her? She stops before those."
	case len(reach.Unsafe):
		return "Did you count squares that are attacked?"
	case -len(reach.Captures):
		return "Did you leave out captures? Those count."
	}
	return "Count her eight lines one at a time, each up to the edge or the first thing in her way."
}
