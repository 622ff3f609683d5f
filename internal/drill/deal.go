package drill

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"slices"

	"boardsight/solver"
)

// maxTries is far more than any kind needs, and takes a second or two.
const maxTries = 10_000

// mostRepeats is how many puzzles are passed over for having been seen. Some
// kinds and levels have few in all.
const mostRepeats = 60

// Deal makes a solvable 8x8 puzzle, or fails if there is none to the spec. It
// avoids those whose fingerprints have been seen.
func Deal(rng *rand.Rand, spec Spec, seen ...string) (Puzzle, error) {
	objection, _ := spec.Objection()
	dealable := spec.Kind.Deal != nil && spec.Level >= 1 && objection == ""
	for try, repeats, choiceSeed := 0, 0, rng.Int(); dealable && try < maxTries; try++ {
		p, ok := spec.Kind.Deal(newDealer(rng, spec, choiceSeed), spec.Level)
		if !ok {
			continue
		}
		p.Kind, p.Level, p.Blindfold = spec.Kind, spec.Level, spec.Blindfold
		if repeats == mostRepeats || !slices.Contains(seen, p.Fingerprint()) {
			return p, nil
		}
		repeats++
	}
	return Puzzle{}, fmt.Errorf("drill: no %s puzzle can be dealt at level %d", spec.Kind.ID, spec.Level)
}

// A Dealer sets up a position from a shuffled board, so that no square is used twice.
type Dealer struct {
	*rand.Rand
	spec Spec
	// choiceSeed is drawn once for a puzzle, so that each try at dealing it makes the same choices.
	choiceSeed int
	unused     []solver.Square
	position   solver.Position
}

func newDealer(rng *rand.Rand, spec Spec, choiceSeed int) *Dealer {
	board := solver.StandardBoard()
	d := &Dealer{Rand: rng, spec: spec, choiceSeed: choiceSeed, unused: slices.Collect(board.Area().Squares)}
	d.position = solver.Position{Board: board, Pieces: make(map[solver.Square]solver.Piece)}
	rng.Shuffle(len(d.unused), func(i, j int) { d.unused[i], d.unused[j] = d.unused[j], d.unused[i] })
	return d
}

// pick makes the same choice on every try at one puzzle. If it chose afresh, the
// choices that are easy to deal would come up more often than the hard ones.
func (d *Dealer) pick(choices ...int) int { return choices[d.choiceSeed%len(choices)] }

// piece is the one that was asked for, or else one of the usual.
func (d *Dealer) piece(usual ...solver.Role) solver.Role {
	// Dividing the seed makes this choice independent of the one that pick makes.
	return cmp.Or(d.spec.Piece, usual[d.choiceSeed/1000%len(usual)])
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
	d.addObstaclesWhere(count, func(solver.Square) bool { return true })
}

func (d *Dealer) addObstaclesWhere(count int, suits func(solver.Square) bool) {
	for range count {
		if s, ok := d.squareWhere(suits); ok {
			d.position.Obstacles = append(d.position.Obstacles, s)
		}
	}
	slices.SortFunc(d.position.Obstacles, solver.Square.Compare)
}

// addWhere adds up to so many pieces, most of them pawns.
func (d *Dealer) addWhere(color solver.Color, count int, suits func(solver.Square) bool) {
	roles := []solver.Role{solver.Knight, solver.Bishop, solver.Rook, solver.Pawn, solver.Pawn, solver.Pawn}
	for range count {
		role := roles[d.IntN(len(roles))]
		if s, ok := d.squareWhere(func(s solver.Square) bool { return suits(s) && (role != solver.Pawn || 1 < s.Rank && s.Rank < 8) }); ok {
			d.position.Pieces[s] = solver.Piece{Color: color, Role: role}
		}
	}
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
