package drill

import (
	"fmt"
	"math/rand/v2"
	"slices"

	"boardsight/internal/progress"
	"boardsight/solver"
)

// maxTries is far more than any kind needs, and takes a second or two.
const maxTries = 10_000

// Deal makes a solvable 8x8 puzzle, or fails if the kind has none at that level.
func Deal(rng *rand.Rand, kind *Kind, level int) (Puzzle, error) {
	dealable := kind.Deal != nil && 1 <= level && level <= progress.MaxLevel
	for try := 0; dealable && try < maxTries; try++ {
		if p, ok := kind.Deal(newDealer(rng), level); ok {
			p.Kind, p.Level = kind, level
			return p, nil
		}
	}
	return Puzzle{}, fmt.Errorf("drill: no %s puzzle can be dealt at level %d", kind.ID, level)
}

// A Dealer sets up a position from a shuffled board, so that no square is used twice.
type Dealer struct {
	*rand.Rand
	unused   []solver.Square
	position solver.Position
}

func newDealer(rng *rand.Rand) *Dealer {
	board := solver.StandardBoard()
	d := &Dealer{Rand: rng, unused: slices.Collect(board.Area().Squares)}
	d.position = solver.Position{Board: board, Pieces: make(map[solver.Square]solver.Piece)}
	rng.Shuffle(len(d.unused), func(i, j int) { d.unused[i], d.unused[j] = d.unused[j], d.unused[i] })
	return d
}

// squareWhere takes an unused square that suits, if there is one.
func (d *Dealer) squareWhere(suits func(solver.Square) bool) (solver.Square, bool) {
	i := slices.IndexFunc(d.unused, suits)
	if i < 0 {
		return solver.Square{}, false
	}
	s := d.unused[i]
	d.unused = slices.Delete(d.unused, i, i+1)
	return s, true
}

// square takes any unused square.
func (d *Dealer) square() solver.Square {
	s := d.unused[len(d.unused)-1]
	d.unused = d.unused[:len(d.unused)-1]
	return s
}

func (d *Dealer) addObstacles(count int) {
	for range count {
		d.position.Obstacles = append(d.position.Obstacles, d.square())
	}
	slices.SortFunc(d.position.Obstacles, solver.Square.Compare)
}

// addPieces returns their squares.
func (d *Dealer) addPieces(color solver.Color, roles ...solver.Role) (squares []solver.Square) {
	for _, role := range roles {
		s, _ := d.squareWhere(func(s solver.Square) bool { return role != solver.Pawn || 1 < s.Rank && s.Rank < 8 })
		d.position.Pieces[s] = solver.Piece{Color: color, Role: role}
		squares = append(squares, s)
	}
	return squares
}
