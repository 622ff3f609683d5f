package diagram

import (
	"context"
	"slices"

	"github.com/viterin/vek/vek32"

	"boardsight/internal/chess/diagram/sight"
	"boardsight/internal/effort"
	"boardsight/solver"
)

// squares is the number of squares on a board. They are numbered as they are seen, row by row from the top left.
const squares = 64

// A glimpse is what one square seems to hold.
type glimpse struct {
	piece solver.Piece
	// doubtful is set if another piece is likely too, or something that is not a piece.
	doubtful bool
}

// readSquares looks at each square from slightly different places, and takes the mean of the answers.
func (s *shades) readSquares(ctx context.Context, g grid) (seen [squares]glimpse, err error) {
	const stepsForAView, sure = 40_000, 0.8
	views := []struct{ left, top, side float64 }{{0, 0, 1}, {0.025, 0.015, 0.96}, {-0.025, -0.015, 1.03}}
	var totals [squares][sight.Clutter + 1]float32
	for _, view := range views {
		if err := effort.Spend(ctx, stepsForAView); err != nil {
			return seen, err
		}
		patches := make([]sight.Patch, squares)
		for n := range patches {
			patches[n] = s.patch(g, float64(n%8)+view.left, float64(n/8)+view.top, view.side)
		}
		for n, chances := range sight.WhichPiece.Ask(stretchTogether(patches)) {
			vek32.Add_Inplace(totals[n][:], chances)
		}
	}
	for n, total := range totals {
		best := vek32.ArgMax(total[:sight.Clutter])
		seen[n] = glimpse{sight.Pieces[best], total[best] < sure*float32(len(views))}
	}
	return seen, nil
}

// stretchTogether makes the darkest of a board black and its lightest white, as if it were well lit.
// A nearly empty board has nothing black or white on it, so the stretching is limited.
func stretchTogether(patches []sight.Patch) []sight.Patch {
	const sampleEvery, outliers, lightestBlack, darkestWhite = 7, 300, 0.3, 0.5
	var sample []float32
	for n := 0; n < len(patches)*len(sight.Patch{}); n += sampleEvery {
		sample = append(sample, patches[n/len(sight.Patch{})][n%len(sight.Patch{})])
	}
	slices.Sort(sample)
	black, white := min(sample[len(sample)/outliers], lightestBlack), max(sample[len(sample)-1-len(sample)/outliers], darkestWhite)
	for n := range patches {
		for i, shade := range patches[n] {
			patches[n][i] = min(max((shade-black)/(white-black), 0), 1)
		}
	}
	return patches
}
