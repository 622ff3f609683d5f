package kinds

import (
	"slices"
	"sync"

	"boardsight/internal/explain"
	"boardsight/internal/progress"
	"boardsight/internal/puzzle"
	"boardsight/internal/say"
	"boardsight/internal/say/msg"
	"boardsight/render"
	"boardsight/solver"
)

var route = &puzzle.Kind{
	ID: "route", Title: msg.DrillRouteTitle(), About: msg.DrillRouteAbout(), Pieces: routePieces,
	OtherNames: []string{"knight route"},
	Flow:       puzzle.OneAnswer, TitleOf: titleWithPiece(msg.DrillRouteTitleWithPiece), RecordTitle: msg.DrillRouteRecordTitle(),
	Compose: composeRoute, Pose: poseRoute, Input: always(puzzle.RouteInput), Hint: hintRoute, Solve: solveRoute, Grade: gradeRoute,
}

// RoutePuzzle asks for one of a piece's routes, or for their length if they
// are too long to type.
func RoutePuzzle(position solver.Position, piece solver.Role, routes solver.Routes) puzzle.Puzzle {
	q := puzzle.Question{Kind: route, Position: position, Piece: piece}
	if routes.Moves > explain.MaxListedMoves {
		q.Kind = distance
	}
	return withRoute(q, routes)
}

// withRoute makes a puzzle of a question and its shortest routes, which give the start, the target and the solution.
func withRoute(q puzzle.Question, routes solver.Routes) puzzle.Puzzle {
	squares := routes.Outline()
	q.Start, q.Targets = squares[0], slices.Clone(squares[len(squares)-1:])
	return puzzle.Puzzle{Question: q, Best: routes.Moves, Solution: squares}
}

// routePieces are the pieces that can go on a route.
var routePieces = []solver.Role{solver.Knight, solver.Queen, solver.Rook, solver.Bishop, solver.King}

var routeLevels = map[solver.Role][progress.MaxLevel]routeLimits{
	solver.Knight: {{0, []int{2, 3}}, {6, []int{3, 4, 4, 4}}, {10, []int{4, 5}}, {18, []int{5, 6, 7}}, {0, []int{5, 6, 7, 8, 9, 10}}},
	solver.Queen:  {{4, []int{2}}, {10, []int{2, 3, 3}}, {16, []int{3}}, {22, []int{4, 5}}, {10, []int{4, 5}}},
	solver.Rook:   {{2, []int{2}}, {6, []int{3}}, {12, []int{3, 4}}, {18, []int{5, 6}}, {8, []int{5, 6}}},
	solver.Bishop: {{2, []int{2}}, {6, []int{3}}, {10, []int{3, 4}}, {14, []int{4, 5}}, {4, []int{5, 6}}},
	solver.King:   {{0, []int{2, 3}}, {12, []int{4, 5}}, {16, []int{5, 6}}, {20, []int{7, 8}}, {4, []int{7, 8, 9, 10}}},
}

func composeRoute(c *puzzle.Composer, level int) (puzzle.Puzzle, bool) {
	piece := c.Piece(solver.Knight)
	return composeRouteWithin(c, level, piece, routeLevels[piece][level-1])
}

type routeLimits struct {
	obstacles int
	// moves lists the lengths to choose from. A length that is listed twice is twice as likely.
	moves []int
}

// composeRouteWithin composes a route that keeps to a level's limits. At the top level, it adds enemy pieces that guard
// squares. Above level 1, the route must be longer than on an empty board, if its length allows that.
func composeRouteWithin(c *puzzle.Composer, level int, piece solver.Role, limits routeLimits) (puzzle.Puzzle, bool) {
	c.AddObstacles(limits.obstacles)
	if level == progress.MaxLevel {
		c.Position.Safe, c.Position.NoCaptures = true, true
		guards := [][]solver.Role{{solver.Queen}, {solver.Queen, solver.Pawn}, {solver.Rook, solver.Bishop, solver.Pawn}}
		c.AddPieces(solver.Black, guards[c.IntN(len(guards))]...)
	}
	q := puzzle.Question{Position: c.Position, Piece: piece, Start: c.Square()}
	moves, distances := c.Pick(limits.moves...), distancesFrom(q, q.Start)
	// Nothing can block a single jump, so a knight's shortest detour takes 4 moves where 2 would do on an empty board.
	detour := level > 1 && (piece != solver.Knight || moves >= 4)
	open := puzzle.Question{Position: solver.Position{Board: q.Position.Board}, Piece: piece}
	direct := sync.OnceValue(func() map[solver.Square]int { return distancesFrom(open, q.Start) })
	target, ok := c.SquareWhere(func(s solver.Square) bool {
		return distances[s] == moves && (!detour || moves > direct()[s])
	})
	if !ok {
		return puzzle.Puzzle{}, false
	}
	return withRoute(q, routesBetween(q, q.Start, target)), true
}

func poseRoute(q puzzle.Question) puzzle.Prompt {
	task := msg.DrillRouteTask(q.Piece, q.Start, q.Targets[0])
	if board := explain.BoardName(q.Position.Board); !board.IsZero() {
		task = msg.DrillRouteTaskOnBoard(q.Piece, q.Start, q.Targets[0], board)
	}
	return puzzle.Prompt{Task: task, Rule: routeRule(q), Diagram: q.DrawPiece(render.Target)}
}

func hintRoute(p puzzle.Puzzle) explain.Card {
	d := p.Shaded(p.DrawPiece(render.Target))
	if p.Best <= 2 {
		return card(d, say.Sentences(msg.DrillRouteNeeds(p.Best), msg.DrillRouteHintLastMove()))
	}
	d.Route = p.Solution[:2]
	return card(d, msg.DrillRouteHintFirstMove(p.Best, explain.Arrows(d.Route)))
}

func gradeRoute(p puzzle.Puzzle, a puzzle.Answer) puzzle.Verdict {
	if v, bad := firstBadMove(p, a.Squares); bad {
		return v
	}
	if end := a.Squares[len(a.Squares)-1]; end != p.Targets[0] {
		return puzzle.Wrong(traceRoute(p, a.Squares, msg.DrillRouteWrongEnd(end, p.Targets[0])), end).KeepingRoute(a.Squares)
	}
	return gradeLength(p, a.Squares)
}

// titleWithPiece returns a TitleOf that names the question's piece, as in "Rook route".
func titleWithPiece(title func(solver.Role) say.Message) func(puzzle.Question) say.Message {
	return func(q puzzle.Question) say.Message {
		if q.Piece == 0 {
			return q.Kind.Title
		}
		return title(q.Piece)
	}
}
