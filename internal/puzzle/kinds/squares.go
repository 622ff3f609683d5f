package kinds

import (
	"boardsight/internal/coord"
	"boardsight/internal/explain"
	"boardsight/internal/progress"
	"boardsight/internal/puzzle"
	"boardsight/internal/say"
	"boardsight/render"
	"boardsight/solver"
)

var squareNames = &puzzle.Kind{
	ID: "squares", Title: say.Todo("Square names"), About: say.Todo("what is the marked square called?"), NeedsPicture: true,
	Flow: puzzle.OneAnswer, Compose: composeSquareName, Pose: poseSquareName, Input: always(puzzle.SquareInput),
	Hint: hintSquareName, Solve: solveSquareName, Grade: gradeSquareName,
}

// A square near a corner is the easiest to count to.
var squareLevels = [progress.MaxLevel]struct {
	unlabelled, turned bool
	lowest, highest    int
}{{false, false, 1, 8}, {true, false, 1, 4}, {true, false, 3, 8}, {false, true, 1, 8}, {true, true, 1, 8}}

func composeSquareName(c *puzzle.Composer, level int) (puzzle.Puzzle, bool) {
	rules, s := squareLevels[level-1], c.Square()
	q := puzzle.Question{Position: c.Position, Turned: rules.turned, Targets: []solver.Square{s}}
	return puzzle.Puzzle{Question: q, Solution: q.Targets}, min(s.File, s.Rank) >= rules.lowest && max(s.File, s.Rank) <= rules.highest
}

func poseSquareName(q puzzle.Question) puzzle.Prompt {
	d := q.Board()
	d.Unlabelled = squareLevels[q.Level-1].unlabelled
	side := solver.White
	if q.Turned {
		side = solver.Black
	}
	return puzzle.Prompt{Task: say.Todo("What is the marked square called?"), Rule: say.Todo("You are sitting on " + explain.Side(side) + "'s side."), Diagram: d}
}

func hintSquareName(p puzzle.Puzzle) explain.Card {
	corner := "bottom left. The letters run to the right from there, and the numbers upwards."
	if p.Turned {
		corner = "top right. The letters run to the left from there, and the numbers downwards."
	}
	return card(poseSquareName(p.Question).Diagram, say.Todo("The letter a and the number 1 meet at the "+corner))
}

func solveSquareName(p puzzle.Puzzle) explain.Card {
	s, d := p.Targets[0], p.Board()
	d.Notes = map[solver.Square]string{s: coord.Name(s)}
	return card(d, say.Todo("It is "+explain.Bold(s)+", on the "+coord.Name(s)[:1]+"-file and rank "+explain.Number(s.Rank)+"."))
}

func gradeSquareName(p puzzle.Puzzle, a puzzle.Answer) puzzle.Verdict {
	given, target := a.Squares[0], p.Targets[0]
	if given == target {
		return puzzle.Verdict{Right: true, Finishes: true, Card: solveSquareName(p)}
	}
	advice := "Count both the letter and the number again."
	switch {
	case given.File == 9-target.File && given.Rank == 9-target.Rank:
		advice = "You are counting from the other player's side."
	case given.File == target.File:
		advice = "The letter is right, but not the number."
	case given.Rank == target.Rank:
		advice = "The number is right, but not the letter."
	}
	d := poseSquareName(p.Question).Diagram
	explain.Mark(d, render.Wrong, given)
	return puzzle.Verdict{Missed: p.Targets, Card: card(d, say.Todo(explain.Bold(given)+" is where the cross is. "+advice))}
}
