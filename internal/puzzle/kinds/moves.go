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

var pieceMoves = &puzzle.Kind{
	ID: "moves", Title: say.Todo("Piece moves"), About: say.Todo("which squares can the piece move to?"),
	Flow:    puzzle.OneAnswer,
	Pieces:  []solver.Role{solver.Rook, solver.Bishop, solver.Queen, solver.King, solver.Knight, solver.Pawn},
	Compose: composeMoves, Pose: poseMoves, Input: always(puzzle.SquaresInput), Hint: hintMoves, Solve: solvePieceMoves,
	Grade: func(p puzzle.Puzzle, a puzzle.Answer) puzzle.Verdict {
		return puzzle.GradeSquares(p, a, p.DrawPiece(render.Target), whyNoMove)
	},
}

// movesLevels says how many pieces each level adds. Friends and foes stand on the piece's lines, and others
// stand anywhere. The answer has no more than most squares, so that it is quick to tap.
var movesLevels = [progress.MaxLevel]struct{ friends, foes, others, most int }{
	{3, 0, 0, 7}, {2, 1, 0, 8}, {2, 2, 3, 10}, {2, 2, 8, 12}, {1, 2, 4, 12},
}

func composeMoves(c *puzzle.Composer, level int) (puzzle.Puzzle, bool) {
	rules := movesLevels[level-1]
	q := puzzle.Question{Piece: c.Piece(c.Kind.Pieces...), Start: c.Square()}
	if q.Piece == solver.Pawn {
		// A pawn has too few squares for many blockers, and is most interesting on its starting rank.
		rules.friends, rules.foes = 0, min(rules.foes, level/2)
		if q.Start.Rank == 1 || q.Start.Rank > 6 || q.Start.Rank != 2 && c.Pick(0, 1) == 0 {
			return puzzle.Puzzle{}, false
		}
	}
	onItsLines := func(s solver.Square) bool { return q.Mover().CanMove(q.Start, s) }
	c.AddWhere(solver.White, rules.friends, onItsLines)
	c.AddWhere(solver.Black, rules.foes, onItsLines)
	for n := range rules.others {
		c.AddWhere(solver.Color(1-n%2), 1, func(solver.Square) bool { return true })
	}
	// A king that could walk into an attack would teach wrong chess.
	c.Position.Safe = level == progress.MaxLevel || q.Piece == solver.King && level > 1
	q.Position = c.Position
	reach := reachOf(q)
	squares := slices.SortedFunc(reach.Squares, solver.Square.Compare)
	suits := len(squares) > 0 && len(squares) <= rules.most && (level == 1 || len(reach.Captures) > 0) &&
		(level < progress.MaxLevel || len(reach.Unsafe) > 0)
	return puzzle.Puzzle{Question: q, Best: len(squares), Solution: squares}, suits
}

func poseMoves(q puzzle.Question) puzzle.Prompt {
	prompt := puzzle.Prompt{
		Task: say.Todo(fmt.Sprintf("Which squares can the %s on %s move to?", explain.Piece(q.Mover()), coord.Name(q.Start))),
		Rule: say.Todo("Find them all. Captures count."), Diagram: q.DrawPiece(render.Target),
	}
	if q.Position.Safe {
		prompt.Rule = say.Todo("Find them all. Captures count. Leave out squares that " + q.Opponent() + " attacks or defends.")
	}
	return prompt
}

func hintMoves(p puzzle.Puzzle) explain.Card {
	return card(p.DrawPiece(render.Target), say.Todo(howItMoves[p.Piece]+" "+howMany(p.Best)))
}

func solvePieceMoves(p puzzle.Puzzle) explain.Card {
	d := p.DrawPiece(render.Target)
	explain.ShowReach(d, reachOf(p.Question))
	return card(d, say.Todos(append([]string{"It can go to **" + coord.Join(p.Solution, " ") + "**."}, say.TodoWords(explain.Limits(p.Position, reachOf(p.Question)))...))...)
}

func whyNoMove(q puzzle.Question, s solver.Square, d *render.Diagram) string {
	piece, occupied := q.Position.Pieces[s]
	switch fault := moveFault(q, q.Start, s); {
	case s == q.Start:
		return "It stands on " + explain.Bold(s) + " already."
	case fault != "":
		return explain.Bold(s) + " " + strings.Replace(fault, "is blocked on", "lies behind the piece on", 1)
	case occupied && piece.Color == q.Position.Mover:
		return occupantOf(q, s)
	case q.Piece == solver.Pawn && occupied == (s.File == q.Start.File):
		return explain.Bold(s) + " will not do. " + howItMoves[solver.Pawn]
	}
	d.Threats = append(d.Threats, arrows(threatsIn(q)[s], s)...)
	return attackOn(q, s)
}
