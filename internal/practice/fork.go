package practice

import (
	"slices"

	"boardsight/solver"
)

var forkLevels = [MaxLevel]struct {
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

func tryFork(d *dealer, level int) (Puzzle, bool) {
	rules := forkLevels[level-1]
	targets := []solver.Square{d.addPiece(solver.Black, solver.King), d.addPiece(solver.Black, rules.victim)}
	d.addObstacles(rules.obstacles)
	d.addPieces(solver.Black, rules.guards...)
	d.position.Safe = len(rules.guards) > 0

	p := Puzzle{Kind: Fork, Position: d.position, Piece: rules.piece, Targets: targets}
	decoys, threats := 0, p.threats()
	for _, s := range d.unused {
		switch {
		case len(p.Unattacked(s)) > 0:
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

// Unattacked returns the targets that the piece misses from the empty square s.
func (p Puzzle) Unattacked(s solver.Square) []solver.Square {
	if p.Piece == solver.Knight {
		return slices.DeleteFunc(slices.Clone(p.Targets), s.KnightMoveFrom)
	}
	rays := must(p.Position.QueenReach(s)).Rays
	return slices.DeleteFunc(slices.Clone(p.Targets), func(target solver.Square) bool {
		return slices.ContainsFunc(rays[:], func(ray solver.Ray) bool {
			blocker, ok := ray.Blocker()
			return ok && blocker == target
		})
	})
}
