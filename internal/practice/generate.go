package practice

import (
	"context"
	"math/rand/v2"
	"slices"

	"boardsight/solver"
)

// Generate makes a solvable 8x8 puzzle of one of the [Generated] kinds.
func Generate(rng *rand.Rand, kind Kind, level int) Puzzle {
	try := map[Kind]func(*dealer, int) (Puzzle, bool){
		Count: tryCount, Distance: tryDistance, Route: tryRoute, Stars: tryStars, Fork: tryFork,
	}[kind]
	level = min(max(level, 1), MaxLevel)
	for {
		if p, ok := try(newDealer(rng), level); ok {
			p.Level = level
			return p
		}
	}
}

// A dealer sets up a position from a shuffled board, so that no square is
// used twice.
type dealer struct {
	*rand.Rand
	unused   []solver.Square
	position solver.Position
}

func newDealer(rng *rand.Rand) *dealer {
	board := solver.StandardBoard()
	d := &dealer{Rand: rng, unused: slices.Collect(board.Area().Squares)}
	d.position = solver.Position{Board: board, Pieces: make(map[solver.Square]solver.Piece)}
	rng.Shuffle(len(d.unused), func(i, j int) { d.unused[i], d.unused[j] = d.unused[j], d.unused[i] })
	return d
}

// dealWhere returns an unused square that suits, if there is one.
func (d *dealer) dealWhere(suits func(solver.Square) bool) (solver.Square, bool) {
	i := slices.IndexFunc(d.unused, suits)
	if i < 0 {
		return solver.Square{}, false
	}
	s := d.unused[i]
	d.unused = slices.Delete(d.unused, i, i+1)
	return s, true
}

func (d *dealer) deal() solver.Square {
	s := d.unused[len(d.unused)-1]
	d.unused = d.unused[:len(d.unused)-1]
	return s
}

func (d *dealer) addObstacles(count int) {
	for range count {
		d.position.Obstacles = append(d.position.Obstacles, d.deal())
	}
	slices.SortFunc(d.position.Obstacles, solver.Square.Compare)
}

func (d *dealer) addPiece(color solver.Color, role solver.Role) solver.Square {
	s, _ := d.dealWhere(func(s solver.Square) bool { return role != solver.Pawn || 1 < s.Rank && s.Rank < 8 })
	d.position.Pieces[s] = solver.Piece{Color: color, Role: role}
	return s
}

func (d *dealer) addPieces(color solver.Color, roles ...solver.Role) {
	for _, role := range roles {
		d.addPiece(color, role)
	}
}

func (d *dealer) distancesFrom(s solver.Square) map[solver.Square]int {
	search := solver.KnightSearch{Position: d.position, From: s}
	return must(search.Distances(context.Background(), d.position.Board.Area()))
}

// tryCount adds blocked rays level by level, then captures, then attacks.
func tryCount(d *dealer, level int) (Puzzle, bool) {
	start := d.deal()
	switch level {
	case 1, 2, 3:
		d.addObstacles([]int{1, 4, 9}[level-1])
	case 4:
		d.addPieces(solver.White, solver.Rook, solver.Knight, solver.Pawn, solver.Pawn, solver.Pawn)
		d.addPieces(solver.Black, solver.Rook, solver.Bishop, solver.Knight, solver.Pawn, solver.Pawn, solver.Pawn)
	default:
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
	p := QueenPuzzle(d.position, reach)
	return p, p.Best >= 5 && blocked >= []int{1, 2, 4, 4, 2}[level-1] && (level != 4 || len(reach.Captures) > 0)
}

// MaxGeneratedMoves is the longest answer to a generated distance puzzle.
const MaxGeneratedMoves = 10

// The ranges overlap, so that the level does not give the distance away.
var knightLevels = [MaxLevel]struct{ fewest, most, obstacles int }{
	{1, 3, 0}, {2, 4, 4}, {3, 5, 10}, {4, 7, 18}, {5, MaxGeneratedMoves, 0},
}

func tryDistance(d *dealer, level int) (Puzzle, bool) {
	rules := knightLevels[level-1]
	d.addObstacles(rules.obstacles)
	if level == MaxLevel {
		d.position.Safe, d.position.NoCaptures = true, true
		guards := [][]solver.Role{{solver.Queen}, {solver.Queen, solver.Pawn}, {solver.Rook, solver.Bishop, solver.Pawn}}
		d.addPieces(solver.Black, guards[d.IntN(len(guards))]...)
	}
	start, moves := d.deal(), rules.fewest+d.IntN(rules.most-rules.fewest+1)
	distances := d.distancesFrom(start)
	target, ok := d.dealWhere(func(s solver.Square) bool {
		direct, _ := d.position.Board.KnightDistance(start, s)
		return distances[s] == moves && (level < 4 || moves > direct)
	})
	if !ok {
		return Puzzle{}, false
	}
	return KnightPuzzle(Distance, d.position, routesOn(d.position, start, target)), true
}

func tryRoute(d *dealer, level int) (Puzzle, bool) {
	p, ok := tryDistance(d, level)
	p.Kind = Route
	return p, ok && p.Best > 1
}
