package solver

import (
	"math/big"
	"slices"
)

// The longest routes that are worked out in full. Longer ones still get their
// exact number of moves.
const (
	MaxCountedMoves = 200
	MaxPathMoves    = 10_000
)

// An Outcome says whether a knight can reach its target, and if not, why.
type Outcome uint8

// The outcomes of a search.
const (
	CutOff   Outcome = iota // no sequence of moves leads there
	Found                   // there is a route
	Occupied                // the target holds a piece that may not be captured
	Attacked                // [Position.Safe] rules the target out
)

// Routes holds the shortest routes between two squares.
type Routes struct {
	Outcome Outcome
	// Moves is the length of each route, if any was found.
	Moves int

	first []Square
	// ways[n] maps each square that a shortest route reaches after n moves to
	// the number of ways to finish from there.
	ways []map[Square]*big.Int
}

// Count returns the number of shortest routes, or nil if they are longer than
// [MaxCountedMoves].
func (r Routes) Count() *big.Int {
	switch {
	case r.Outcome != Found:
		return new(big.Int)
	case r.ways == nil:
		return nil
	}
	return new(big.Int).Set(r.ways[0][r.first[0]])
}

// Path returns the nth shortest route, start and target included. The order
// is fixed and starts at 0. It returns nil if there is no such route or if it
// is longer than [MaxPathMoves]; past [MaxCountedMoves] only route 0 is known.
func (r Routes) Path(n int) []Square {
	switch {
	case r.Outcome != Found || r.Moves > MaxPathMoves || n < 0:
		return nil
	case n == 0:
		return slices.Clone(r.first)
	case r.ways == nil || r.Count().Cmp(big.NewInt(int64(n))) <= 0:
		return nil
	}
	return r.nth(n)
}

// Outline returns squares of route 0 in order, both ends among them: enough to
// sketch a route that is too long for [Routes.Path].
func (r Routes) Outline() []Square {
	const most = 1000
	var outline []Square
	stride := len(r.first)/most + 1
	for i, s := range r.first {
		if i%stride == 0 || i == len(r.first)-1 {
			outline = append(outline, s)
		}
	}
	return outline
}

func (r Routes) nth(n int) []Square {
	skip, to := big.NewInt(int64(n)), r.first[len(r.first)-1]
	path := append(make([]Square, 0, len(r.ways)), r.first[0])
	for _, layer := range r.ways[1:] {
		for _, s := range movesToward(path[len(path)-1], to) {
			ways, onRoute := layer[s]
			if !onRoute {
				continue
			}
			if skip.Cmp(ways) < 0 {
				path = append(path, s)
				break
			}
			skip.Sub(skip, ways)
		}
	}
	return path
}

// countWays floods the squares that could lie on a route of the given length,
// then adds up the ways from the target back.
func (t *terrain) countWays(from, to Square, moves int) ([]map[Square]*big.Int, error) {
	f := t.newFlood(newTrail(), forward, from)
	layers := [][]Square{f.rim}
	for f.radius < moves {
		left := moves - f.radius - 1
		f.grow(func(s Square) bool { return t.board.openDistance(s, to) <= left })
		if err := t.check(f.trail); err != nil {
			return nil, err
		}
		layers = append(layers, f.rim)
	}

	ways := make([]map[Square]*big.Int, moves+1)
	ways[moves] = map[Square]*big.Int{to: big.NewInt(1)}
	for n := moves - 1; n >= 0; n-- {
		ways[n] = make(map[Square]*big.Int)
		for _, s := range layers[n] {
			var sum *big.Int
			for _, move := range knightMoves {
				if onward, ok := ways[n+1][s.plus(move, 1)]; ok {
					if sum == nil {
						sum = new(big.Int)
						ways[n][s] = sum
					}
					sum.Add(sum, onward)
				}
			}
		}
	}
	return ways, nil
}
