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

// An Outcome says whether a piece can reach its target, and if not, why.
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
	// count and nth are nil past MaxCountedMoves.
	count *big.Int
	nth   func(n int) []Square
}

// Count returns the number of shortest routes, or nil if they are longer than
// [MaxCountedMoves].
func (r Routes) Count() *big.Int {
	switch {
	case r.Outcome != Found:
		return new(big.Int)
	case r.count == nil:
		return nil
	}
	return new(big.Int).Set(r.count)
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
	case r.count == nil || r.count.Cmp(big.NewInt(int64(n))) <= 0:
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
