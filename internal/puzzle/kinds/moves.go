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

var pieceMoves = &puzzle.Kind{
	ID: "moves", Title: msg.DrillMovesTitle(), About: msg.DrillMovesAbout(),
	OtherNames: []string{"piece moves"},
	Flow:       puzzle.OneAnswer,
	Pieces:     []solver.Role{solver.Rook, solver.Bishop, solver.Queen, solver.King, solver.Knight, solver.Pawn},
	Compose:    composeMoves, Pose: poseMoves, Input: movesInput, Hint: hintMoves, Solve: solvePieceMoves,
	Grade: func(p puzzle.Puzzle, a puzzle.Answer) puzzle.Verdict {
		return puzzle.GradeSquares(p, a, p.DrawPiece(render.Target), whyNoMove)
	},
}

// movesLevels says how many pieces each level adds. Friends and foes stand on the piece's lines, and others
// stand anywhere. The field most limits the squares in the answer, so that it is quick to tap.
var movesLevels = [progress.MaxLevel]struct{ friends, foes, others, most int }{
	{3, 0, 0, 5}, {2, 1, 0, 7}, {2, 2, 3, 10}, {2, 2, 8, 12}, {1, 2, 4, 12},
}

// lastNearLevel is the last level at which the piece's squares are all near it, so that each takes one tap.
const lastNearLevel = 2

func staysNear(q puzzle.Question) bool {
	return !slices.ContainsFunc(slices.Collect(reachOf(q).Squares), func(s solver.Square) bool { return !puzzle.Near(q.Start).Contains(s) })
}

func movesInput(q puzzle.Question) puzzle.Input {
	// The squares are checked too, because an earlier release dealt puzzles at these levels whose squares lie further off.
	if q.Level <= lastNearLevel && staysNear(q) {
		return puzzle.NearSquaresInput
	}
	return puzzle.SquaresInput
}

func composeMoves(c *puzzle.Composer, level int) (puzzle.Puzzle, bool) {
	limits := movesLevels[level-1]
	q := puzzle.Question{Piece: c.Piece(c.Kind.Pieces...), Start: c.Square()}
	if q.Piece == solver.Pawn {
		// A pawn has too few squares for many blockers, and is most interesting on its starting rank.
		limits.friends, limits.foes = 0, min(limits.foes, level/2)
		if q.Start.Rank == 1 || q.Start.Rank > 6 || q.Start.Rank != 2 && c.Pick(0, 1) == 0 {
			return puzzle.Puzzle{}, false
		}
	}
	anywhere := level > lastNearLevel || q.Piece == solver.Knight
	onItsLines := func(s solver.Square) bool {
		return q.Mover().CanMove(q.Start, s) && (anywhere || puzzle.Near(q.Start).Contains(s))
	}
	c.AddWhere(solver.White, limits.friends, onItsLines)
	c.AddWhere(solver.Black, limits.foes, onItsLines)
	for n := range limits.others {
		c.AddWhere(solver.Color(1-n%2), 1, func(solver.Square) bool { return true })
	}
	// A king that could walk into an attack would teach wrong chess.
	c.Position.Safe = level == progress.MaxLevel || q.Piece == solver.King && level > 1
	q.Position = c.Position
	reach := reachOf(q)
	squares := slices.SortedFunc(reach.Squares, solver.Square.Compare)
	suits := len(squares) > 0 && len(squares) <= limits.most && (level == 1 || len(reach.Captures) > 0) &&
		(level < progress.MaxLevel || len(reach.Unsafe) > 0) && (level > lastNearLevel || staysNear(q))
	return puzzle.Puzzle{Question: q, Best: len(squares), Solution: squares}, suits
}

func poseMoves(q puzzle.Question) puzzle.Prompt {
	prompt := puzzle.Prompt{Task: msg.DrillMovesTask(q.Mover(), q.Start), FinePrint: msg.DrillMovesFinePrint(), Diagram: q.DrawPiece(render.Target)}
	if q.Position.Safe {
		prompt.Rule, prompt.FinePrint = msg.DrillOnlySafe(), say.Sentences(msg.DrillCapturesCount(), msg.DrillSafeSquare(opponent(q)))
	}
	return prompt
}

func hintMoves(p puzzle.Puzzle) explain.Card {
	return card(p.DrawPiece(render.Target), say.Sentences(msg.DrillHowMany(p.Best), howItMoves[p.Piece]))
}

func solvePieceMoves(p puzzle.Puzzle) explain.Card {
	d, reach := p.DrawPiece(render.Target), reachOf(p.Question)
	explain.ShowReach(d, reach)
	squares := say.Join(" ", msg.Squares(p.Solution...)...)
	return card(d, slices.Insert(explain.Limits(p.Position, reach), 0, msg.DrillMovesSolution(squares))...)
}

func whyNoMove(q puzzle.Question, s solver.Square, d *render.Diagram) say.Message {
	piece, occupied := q.Position.Pieces[s]
	switch blocker, blocked := blockerBetween(q, q.Start, s); {
	case s == q.Start:
		return msg.DrillMovesOwnSquare(s)
	case !q.Mover().CanMove(q.Start, s):
		return say.Sentences(msg.DrillMovesNotItsMove(s, q.Piece), howItMoves[q.Piece])
	case blocked:
		return msg.DrillMovesBlocked(s, blocker)
	case occupied && piece.Color == q.Position.Mover:
		return occupantOf(q, s)
	case q.Piece == solver.Pawn && occupied == (s.File == q.Start.File):
		return say.Sentences(msg.DrillMovesNotForPawn(s), howItMoves[solver.Pawn])
	}
	d.Threats = append(d.Threats, arrows(threatsIn(q)[s], s)...)
	return attackOn(q, s)
}
