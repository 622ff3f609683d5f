package solver

import "math/big"

// lineWays counts the shortest routes over a field that was spread from the target.
//
// The squares of one unbroken line are all a slide apart. So those that are
// further from the target share one sum: of the ways from the nearer ones. Working
// that out once for each line keeps the count linear in the board.
type lineWays struct {
	*field
	// axes holds one of each pair of opposite steps.
	axes []int
	// sumAt gives, for each axis and square, a place in sums, or 0 if none yet.
	sumAt [][]int32
	sums  []*big.Int
}

var one = big.NewInt(1)

func newLineWays(f *field) *lineWays {
	w := &lineWays{field: f, sums: []*big.Int{nil}}
	for _, step := range f.steps {
		if step > 0 {
			w.axes, w.sumAt = append(w.axes, step), append(w.sumAt, make([]int32, len(f.cells)))
		}
	}
	return w
}

// add adds the number of shortest routes from a square to total, and returns total.
func (w *lineWays) add(total *big.Int, from int) *big.Int {
	if w.moves[from] == 0 {
		return total.Add(total, one)
	}
	for axis := range w.axes {
		if w.sumAt[axis][from] == 0 {
			w.sumLine(axis, from)
		}
		total.Add(total, w.sums[w.sumAt[axis][from]])
	}
	return total
}

func (w *lineWays) sumLine(axis, from int) {
	sum, place := new(big.Int), int32(len(w.sums))
	w.sums, w.sumAt[axis][from] = append(w.sums, sum), place
	visit := func(i int) {
		switch {
		case w.moves[i] == w.moves[from]-1:
			w.add(sum, i)
		case w.moves[i] == w.moves[from] && w.slides:
			w.sumAt[axis][i] = place
		}
	}
	w.along(from, w.axes[axis], visit)
	w.along(from, -w.axes[axis], visit)
}

// nth only reads sums that counting from the start has worked out.
func (w *lineWays) nth(start int, target Square, n int) []Square {
	skip := big.NewInt(int64(n))
	return w.path(start, target, func(next int) bool {
		ways := w.add(new(big.Int), next)
		if skip.Cmp(ways) < 0 {
			return true
		}
		skip.Sub(skip, ways)
		return false
	})
}
