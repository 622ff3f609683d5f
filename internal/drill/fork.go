package drill

import (
	"fmt"
	"slices"
	"strings"

	"boardsight/internal/explain"
	"boardsight/internal/notation"
	"boardsight/internal/progress"
	"boardsight/render"
	"boardsight/solver"
)

var fork = &Kind{
	ID: "fork", Title: "Fork", About: "find the square that attacks both pieces",
	Deal: dealFork, Pose: poseFork, Input: always(squareInput), Hint: hintFork, Solve: solveFork, Grade: gradeFork,
}

var forkLevels = [progress.MaxLevel]struct {
	piece, victim solver.Role
	obstacles     int
	guards        []solver.Role
	mostSquares   int
}{
	{solver.Knight, solver.Rook, 0, nil, 2},
	{solver.Knight, solver.Queen, 8, nil, 1},
	{solver.Queen, solver.Knight, 10, nil, 3},
	{solver.Knight, solver.Rook, 0, []solver.Role{solver.Bishop, solver.Pawn, solver.Pawn, solver.Pawn}, 1},
	{solver.Queen, solver.Rook, 0, []solver.Role{solver.Bishop, solver.Knight, solver.Pawn, solver.Pawn, solver.Pawn}, 2},
}

func dealFork(d *Dealer, level int) (Puzzle, bool) {
	rules := forkLevels[level-1]
	targets := d.addPieces(solver.Black, solver.King, rules.victim)
	d.addObstacles(rules.obstacles)
	d.addPieces(solver.Black, rules.guards...)
	d.position.Safe = len(rules.guards) > 0

	p := Puzzle{Question: Question{Position: d.position, Piece: rules.piece, Targets: targets}}
	decoys, threats := 0, p.threats()
	for _, s := range d.unused {
		switch {
		case len(p.unattacked(s)) > 0:
		case threats[s] != nil:
			decoys++
		default:
			p.Solution = append(p.Solution, s)
		}
	}
	slices.SortFunc(p.Solution, solver.Square.Compare)
	// Where there are guards, they must spoil a fork that looks good.
	return p, len(p.Solution) > 0 && len(p.Solution) <= rules.mostSquares && (!p.Position.Safe || decoys > 0)
}

// unattacked returns the targets that the piece misses from the empty square s.
func (q Question) unattacked(s solver.Square) []solver.Square {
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

func poseFork(q Question) Prompt {
	prompt := Prompt{
		Task:    fmt.Sprintf("From which empty square does a %s attack both %s?", explain.Piece(q.mover()), explain.PiecesOn(q.Position.Pieces, q.Targets...)),
		Diagram: forkDiagram(q),
	}
	if q.Position.Safe {
		prompt.Rule = "It must be a square that " + q.opponent() + " does not attack."
	}
	return prompt
}

func forkDiagram(q Question) *render.Diagram {
	d := explain.Draw(q.Position)
	explain.Mark(d, render.Target, q.Targets...)
	d.Flip = q.fromBlacksSide()
	return d
}

// placeForker puts the piece on s, with its lines to the targets that it attacks.
func placeForker(d *render.Diagram, q Question, s solver.Square) *render.Diagram {
	d.Pieces[s] = q.mover()
	missed := q.unattacked(s)
	for _, target := range q.Targets {
		if !slices.Contains(missed, target) {
			d.Attacks = append(d.Attacks, render.Attack{From: s, To: target})
		}
	}
	return d
}

func hintFork(p Puzzle) explain.Card {
	s := p.Solution[0]
	return card(p.shaded(forkDiagram(p.Question)), fmt.Sprintf("Look for a **%s** square on rank **%d**.", explain.Shade(s), s.Rank))
}

func solveFork(p Puzzle) explain.Card {
	d := placeForker(p.shaded(forkDiagram(p.Question)), p.Question, p.Solution[0])
	explain.Mark(d, render.Right, p.Solution...)
	return card(d, "From **"+notation.Join(p.Solution, "** or **")+"**.")
}

func gradeFork(p Puzzle, a Answer) Verdict {
	s, d := a.Squares[0], forkDiagram(p.Question)
	if occupant := p.occupant(s); occupant != "" {
		return wrong(card(d, occupant), s)
	}
	placeForker(d, p.Question, s)
	from := "From " + explain.Bold(s) + " the " + explain.Role(p.Piece)
	switch missed := p.unattacked(s); {
	case len(missed) > 0:
		return wrong(card(d, from+" does not attack "+strings.Replace(explain.PiecesOn(p.Position.Pieces, missed...), " and ", " or ", 1)+"."), s)
	case p.attackOn(s) != "":
		return wrong(card(p.shaded(d), p.attackOn(s)), s)
	}
	return right(card(d, from+" attacks "+explain.PiecesOn(p.Position.Pieces, p.Targets...)+"."), s)
}
