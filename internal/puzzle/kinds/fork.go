package kinds

import (
	"slices"

	"boardsight/internal/explain"
	"boardsight/internal/puzzle"
	"boardsight/internal/say"
	"boardsight/internal/say/msg"
	"boardsight/render"
	"boardsight/solver"
)

var fork = &puzzle.Kind{
	ID: "fork", Title: msg.DrillForkTitle(), About: msg.DrillForkAbout(), Pieces: []solver.Role{solver.Knight, solver.Queen, solver.Rook, solver.Bishop},
	Flow: puzzle.OneAnswer, PlacesPiece: true,
	Needs: msg.DrillForkNeeds(), From: forksIn, FirstGameLevel: firstForkInGame, NeedsEngine: true,
	Compose: composeFork,
	Pose:    func(q puzzle.Question) puzzle.Prompt { return forkParts(q.Game != nil).Pose(q) },
	Input:   func(q puzzle.Question) puzzle.Input { return forkParts(q.Game != nil).Input(q) },
	Hint:    func(p puzzle.Puzzle) explain.Card { return forkParts(p.Game != nil).Hint(p) },
	Solve:   func(p puzzle.Puzzle) explain.Card { return forkParts(p.Game != nil).Solve(p) },
	Grade:   func(p puzzle.Puzzle, a puzzle.Answer) puzzle.Verdict { return forkParts(p.Game != nil).Grade(p, a) },
}

const firstForkInGame = 4

// forkByPlacing holds the functions that [fork] uses at its lower levels, where a piece is placed on an almost empty board.
var forkByPlacing = &puzzle.Kind{Pose: poseFork, Input: always(puzzle.SquareInput), Hint: hintFork, Solve: solveFork, Grade: gradeFork}

func forkParts(inGame bool) *puzzle.Kind {
	if inGame {
		return forkInGame
	}
	return forkByPlacing
}

var forkLevels = [firstForkInGame - 1]struct {
	piece       solver.Role
	obstacles   int
	guards      []solver.Role
	mostSquares int
}{
	{solver.Knight, 0, nil, 2},
	{solver.Knight, 0, []solver.Role{solver.Pawn, solver.Pawn, solver.Bishop}, 1},
	{solver.Queen, 8, nil, 2},
}

// victims gives each forking piece an enemy that is worth taking, and that cannot simply take it first.
var victims = map[solver.Role]solver.Role{
	solver.Knight: solver.Rook, solver.Bishop: solver.Rook, solver.Rook: solver.Bishop, solver.Queen: solver.Knight,
}

func composeFork(c *puzzle.Composer, level int) (puzzle.Puzzle, bool) {
	limits := forkLevels[level-1]
	limits.piece = c.Piece(limits.piece)
	if limits.piece != solver.Queen && level == len(forkLevels) {
		// The two targets often attack a queen's forking squares, but seldom another piece's, so those need guards.
		limits.guards = []solver.Role{solver.Bishop, solver.Knight, solver.Pawn, solver.Pawn, solver.Pawn}
	}
	if limits.piece == solver.Queen && level == 1 {
		limits.mostSquares = 5 // A queen has many forks on an open board.
	}
	targets := c.AddPieces(solver.Black, solver.King, victims[limits.piece])
	c.AddObstacles(limits.obstacles)
	c.AddPieces(solver.Black, limits.guards...)
	c.Position.Safe = true

	p := puzzle.Puzzle{Question: puzzle.Question{Position: c.Position, Piece: limits.piece, Targets: targets}}
	forking := slices.DeleteFunc(c.Unused(), func(s solver.Square) bool {
		return !p.Mover().CanMove(s, targets[0]) || !p.Mover().CanMove(s, targets[1]) || len(unattacked(p.Question, s)) > 0
	})
	// Above level 1, there must also be a square that forks but is attacked.
	if len(forking) < min(level, 2) {
		return p, false
	}
	threats := threatsIn(p.Question)
	p.Solution = slices.DeleteFunc(slices.Clone(forking), func(s solver.Square) bool { return threats[s] != nil })
	slices.SortFunc(p.Solution, solver.Square.Compare)
	// It would be no fork if the victim were defended.
	return p, len(p.Solution) > 0 && len(p.Solution) <= limits.mostSquares && outOfReach(c.Position, targets) &&
		(level == 1 || len(forking) > len(p.Solution)) &&
		!slices.ContainsFunc(p.Solution, func(s solver.Square) bool { return canBeBlocked(p.Question, s) })
}

// canBeBlocked reports whether the victim could step into the check from s, on a defended square.
func canBeBlocked(q puzzle.Question, s solver.Square) bool {
	king, victim := q.Targets[0], q.Targets[1]
	for block, defenders := range threatsIn(q) {
		if passesOver(q.Mover(), s, king, block) && len(defenders) > 1 && slices.Contains(defenders, victim) {
			return true
		}
	}
	return false
}

// outOfReach reports whether the victim is undefended, and the king cannot step up to defend it.
func outOfReach(position solver.Position, targets []solver.Square) bool {
	king, victim := targets[0], targets[1]
	return position.Threats()[victim] == nil && (stepsBetween(king, victim) > 2 || position.Pieces[victim].Role == solver.Rook)
}

// unattacked returns the targets that the piece misses from the empty square s.
func unattacked(q puzzle.Question, s solver.Square) []solver.Square {
	unhindered := q.Position
	unhindered.Safe = false
	rays := must(unhindered.Reach(q.Piece, s)).Rays
	return slices.DeleteFunc(slices.Clone(q.Targets), func(target solver.Square) bool {
		return slices.ContainsFunc(rays[:], func(ray solver.Ray) bool {
			blocker, blocked := ray.Blocker()
			return blocked && blocker == target
		})
	})
}

func poseFork(q puzzle.Question) puzzle.Prompt {
	prompt := puzzle.Prompt{Task: msg.DrillForkTask(q.Mover(), msg.And(msg.Squares(q.Targets...)...)), Diagram: q.Board()}
	if q.Position.Safe {
		prompt.Rule = msg.DrillForkRule()
	}
	return prompt
}

// placeForker puts the piece on s, with its lines to the targets that it attacks.
func placeForker(d *render.Diagram, q puzzle.Question, s solver.Square) *render.Diagram {
	d.Pieces[s] = q.Mover()
	missed := unattacked(q, s)
	for _, target := range q.Targets {
		if !slices.Contains(missed, target) {
			d.Attacks = append(d.Attacks, render.Attack{From: s, To: target})
		}
	}
	return d
}

func hintFork(p puzzle.Puzzle) explain.Card {
	s, hint := p.Solution[0], msg.DrillForkHintLight
	if s.Dark() {
		hint = msg.DrillForkHintDark
	}
	return card(p.Shaded(p.Board()), hint(s.Rank))
}

func solveFork(p puzzle.Puzzle) explain.Card {
	d := placeForker(p.Shaded(p.Board()), p.Question, p.Solution[0])
	explain.Mark(d, render.Right, p.Solution...)
	squares := say.Bold(msg.Square(p.Solution[0]))
	for _, s := range p.Solution[1:] {
		squares = msg.Or(squares, say.Bold(msg.Square(s)))
	}
	return card(d, msg.DrillForkSolution(squares))
}

func gradeFork(p puzzle.Puzzle, a puzzle.Answer) puzzle.Verdict {
	s, d := a.Squares[0], p.Board()
	if occupant := occupantOf(p.Question, s); !occupant.IsZero() {
		return puzzle.Wrong(card(d, occupant), s)
	}
	placeForker(d, p.Question, s)
	switch missed, attackers := unattacked(p.Question, s), threatsIn(p.Question)[s]; {
	case len(missed) > 0:
		return puzzle.Wrong(card(d, msg.DrillForkMisses(s, p.Piece, explain.AnyPieceOn(p.Position.Pieces, missed...))), s)
	case attackers != nil:
		d.Attacks, d.Threats = nil, arrows(attackers, s)
		return puzzle.Wrong(card(d, msg.DrillForkCaptured(s, p.Piece, p.Describe(attackers[0]))), s)
	}
	return puzzle.Right(card(d, msg.DrillForkRight(s, p.Piece, p.Describe(p.Targets...))), s)
}
