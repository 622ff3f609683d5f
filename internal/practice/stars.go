package practice

import (
	"slices"

	"boardsight/solver"
)

var starLevels = [MaxLevel]struct{ stars, obstacles, fewest, most int }{
	{2, 0, 2, 3}, {2, 3, 4, 5}, {3, 5, 5, 7}, {4, 8, 7, 9}, {5, 10, 9, 12},
}

func tryStars(d *dealer, level int) (Puzzle, bool) {
	rules := starLevels[level-1]
	d.addObstacles(rules.obstacles)
	p := Puzzle{Kind: Stars, Position: d.position, Piece: solver.Knight, Start: d.deal()}
	distances := map[solver.Square]map[solver.Square]int{p.Start: d.distancesFrom(p.Start)}
	for range rules.stars {
		star, ok := d.dealWhere(func(s solver.Square) bool { return distances[p.Start][s] > 0 })
		if !ok {
			return Puzzle{}, false
		}
		p.Targets, distances[star] = append(p.Targets, star), d.distancesFrom(star)
	}
	slices.SortFunc(p.Targets, solver.Square.Compare)

	var order []solver.Square
	if p.Best, order = bestOrder(distances, p.Start, p.Targets); p.Best < rules.fewest || p.Best > rules.most {
		return Puzzle{}, false
	}
	p.Solution = []solver.Square{p.Start}
	for _, star := range order {
		leg := routesOn(p.Position, p.Solution[len(p.Solution)-1], star)
		p.Solution = append(p.Solution, leg.Path(0)[1:]...)
	}
	return p, true
}

// bestOrder tries every order of the stars; there are at most 120.
func bestOrder(distances map[solver.Square]map[solver.Square]int, from solver.Square, stars []solver.Square) (moves int, order []solver.Square) {
	for i, next := range stars {
		restMoves, rest := bestOrder(distances, next, slices.Concat(stars[:i], stars[i+1:]))
		if total := distances[from][next] + restMoves; order == nil || total < moves {
			moves, order = total, append([]solver.Square{next}, rest...)
		}
	}
	return moves, order
}
