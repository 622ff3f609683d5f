package kinds

import (
	"boardsight/internal/coord"
	"boardsight/internal/explain"
	"boardsight/internal/progress"
	"boardsight/internal/puzzle"
	"boardsight/internal/say"
	"boardsight/internal/say/msg"
	"boardsight/render"
	"boardsight/solver"
)

var squareNames = &puzzle.Kind{
	ID: "squares", Title: msg.DrillSquaresTitle(), About: msg.DrillSquaresAbout(), NeedsPicture: true,
	OtherNames: []string{"square names"},
	Flow:       puzzle.OneAnswer, Compose: composeSquareName, Pose: poseSquareName, Input: always(puzzle.SquareInput),
	Hint: hintSquareName, Solve: solveSquareName, Grade: gradeSquareName,
}

// squareLevels says how each level draws the board, and from which files and ranks it picks the square. A square near a
// corner is the easiest to count to.
var squareLevels = [progress.MaxLevel]struct {
	unlabelled, turned bool
	lowest, highest    int
}{{false, false, 1, 8}, {true, false, 1, 4}, {true, false, 3, 8}, {false, true, 1, 8}, {true, true, 1, 8}}

func composeSquareName(c *puzzle.Composer, level int) (puzzle.Puzzle, bool) {
	limits, s := squareLevels[level-1], c.Square()
	q := puzzle.Question{Position: c.Position, Turned: limits.turned, Targets: []solver.Square{s}}
	return puzzle.Puzzle{Question: q, Solution: q.Targets}, min(s.File, s.Rank) >= limits.lowest && max(s.File, s.Rank) <= limits.highest
}

func poseSquareName(q puzzle.Question) puzzle.Prompt {
	d := q.Board()
	d.Unlabelled = squareLevels[q.Level-1].unlabelled
	side := solver.White
	if q.Turned {
		side = solver.Black
	}
	return puzzle.Prompt{Task: msg.DrillSquaresTask(), Rule: msg.DrillSquaresRule(side), Diagram: d}
}

func hintSquareName(p puzzle.Puzzle) explain.Card {
	hint := msg.DrillSquaresHint()
	if p.Turned {
		hint = msg.DrillSquaresHintTurned()
	}
	return card(poseSquareName(p.Question).Diagram, hint)
}

func solveSquareName(p puzzle.Puzzle) explain.Card {
	s, d := p.Targets[0], p.Board()
	d.Notes = map[solver.Square]string{s: coord.Name(s)}
	return card(d, msg.DrillSquaresSolution(s, coord.Name(s)[:1], s.Rank))
}

func gradeSquareName(p puzzle.Puzzle, a puzzle.Answer) puzzle.Verdict {
	given, target := a.Squares[0], p.Targets[0]
	if given == target {
		return puzzle.Verdict{Right: true, Finishes: true, Card: solveSquareName(p)}
	}
	advice := msg.DrillSquaresBothWrong()
	switch {
	case given.File == 9-target.File && given.Rank == 9-target.Rank:
		advice = msg.DrillSquaresOtherSide()
	case given.File == target.File:
		advice = msg.DrillSquaresWrongRank()
	case given.Rank == target.Rank:
		advice = msg.DrillSquaresWrongFile()
	}
	d := poseSquareName(p.Question).Diagram
	explain.Mark(d, render.Wrong, given)
	return puzzle.Verdict{Missed: p.Targets, Card: card(d, say.Sentences(msg.DrillSquaresWrong(given), advice))}
}
