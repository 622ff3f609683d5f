package network

import (
	"boardsight/internal/chess/rules"
	"boardsight/solver"
)

// A Scorer scores positions. It keeps the sums of the last one, so a position that differs by a move or two is quick.
// That never changes a score. Only one goroutine may use it at a time.
type Scorer struct {
	weights *packed
	// views is indexed by side, and then by whether that side's files are flipped.
	views [2][2]view
}

// A view holds one side's sums, and the descriptions from which they were worked out.
type view struct {
	seen  [2]description
	sums  lanes
	worth int
}

// NewScorer returns a scorer with the weights that come with the program.
func NewScorer() *Scorer { return newScorer(learnt()) }

// Scorer returns a scorer with a copy of these weights.
func (w *Weights) Scorer() *Scorer { return newScorer(pack(w)) }

func newScorer(weights *packed) *Scorer {
	empty := view{sums: weights.bias}
	return &Scorer{weights, [2][2]view{{empty, empty}, {empty, empty}}}
}

// Score returns the score for the side to move, in hundredths of a pawn. It takes any board, even one without kings.
func (s *Scorer) Score(b *rules.Board, toMove solver.Color) int {
	d := describe(b)
	own, other, stage := s.viewOf(b, &d, toMove), s.viewOf(b, &d, toMove.Other()), Stage(b)
	output := &s.weights.output[stage]
	units := (own.sums.weigh(&output[0]) + other.sums.weigh(&output[1])) / (One * One * OutputScale)
	return int(units) + own.worth - other.worth + int(s.weights.tempo[stage])
}

// viewOf brings a side's view up to date.
func (s *Scorer) viewOf(b *rules.Board, d *[2]description, side solver.Color) *view {
	turn := turnFor(b, side)
	v := &s.views[side][turn/flipFiles]
	for owner := range d {
		for set, now := range &d[owner] {
			before := v.seen[owner][set]
			if now == before {
				continue
			}
			first, flip := inputsOf(set, owner == int(side), turn)
			for come := now &^ before; come != 0; come &= come - 1 {
				i := first + (firstOf(come) ^ flip)
				v.sums.add(&s.weights.input[i])
				v.worth += int(s.weights.worth[i])
			}
			for gone := before &^ now; gone != 0; gone &= gone - 1 {
				i := first + (firstOf(gone) ^ flip)
				v.sums.subtract(&s.weights.input[i])
				v.worth -= int(s.weights.worth[i])
			}
		}
	}
	v.seen = *d
	return v
}

func (l *lanes) add(other *lanes) {
	for i := 0; i < len(l)-3; i += 4 {
		l[i] += other[i]
		l[i+1] += other[i+1]
		l[i+2] += other[i+2]
		l[i+3] += other[i+3]
	}
}

func (l *lanes) subtract(other *lanes) {
	for i := 0; i < len(l)-3; i += 4 {
		l[i] -= other[i]
		l[i+1] -= other[i+1]
		l[i+2] -= other[i+2]
		l[i+3] -= other[i+3]
	}
}

// weigh clips each sum to between 0 and [One], squares it, and adds them all up by their weights.
func (l *lanes) weigh(weights *[Units / 4][4]int16) (total int64) {
	for i, word := range l {
		// A lane's top bit is set unless its sum is negative.
		word &= (word >> 15 & eachLane) * 0x7fff
		// A sum above One carries into the top bit here, and then gets a low byte of all ones.
		word |= ((word + (0x7fff-One)*eachLane) >> 15 & eachLane) * One
		a, b, c, d := int64(uint8(word)), int64(uint8(word>>16)), int64(uint8(word>>32)), int64(uint8(word>>48))
		w := &weights[i]
		total += a*a*int64(w[0]) + b*b*int64(w[1]) + c*c*int64(w[2]) + d*d*int64(w[3])
	}
	return total
}
