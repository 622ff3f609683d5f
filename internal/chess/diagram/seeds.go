package diagram

import (
	"cmp"
	"context"
	"math"
	"slices"

	"boardsight/internal/chess/diagram/sight"
	"boardsight/internal/effort"
)

// A seed is a place with corners all around it, three by three, from which a board may be traced.
type seed struct {
	at point
	// side is the width of a square. contrast is the mean contrast of the nine corners, and is negative if the square
	// at the top left of the middle corner is dark.
	side, contrast float64
}

// faintest is the least difference between light and dark squares, in shades out of 255.
const faintest = 4

// reachFor says how far to look around a corner. Pieces seldom come that near to one.
func reachFor(side float64) int { return max(int(math.Round(side/5)), 2) }

// seeds tries every size of square in every place. It returns the best few of each size, the clearest first.
func (s *shades) seeds(ctx context.Context) (all []seed, err error) {
	const smallest, growth, fewestSquares, eachSize = 12.0, 1.07, 3, 150
	var corners []float32
	for side := smallest; side*fewestSquares < float64(min(s.width, s.height)); side *= growth {
		seeds := s.seedsOfSize(side, &corners)
		if err := effort.Spend(ctx, len(corners)/30); err != nil {
			return nil, err
		}
		sortSeeds(seeds)
		all = append(all, seeds[:min(len(seeds), eachSize)]...)
	}
	sortSeeds(all)
	return all, nil
}

func sortSeeds(seeds []seed) {
	slices.SortStableFunc(seeds, func(a, b seed) int { return cmp.Compare(math.Abs(b.contrast), math.Abs(a.contrast)) })
}

// seedsOfSize writes what it sees at each place into a buffer, which the next size uses again.
func (s *shades) seedsOfSize(side float64, buffer *[]float32) (seeds []seed) {
	const perSquare = 8
	step, reach := side/perSquare, reachFor(side)
	columns, rows := int(float64(s.width)/step), int(float64(s.height)/step)
	corners := sight.Zeros(buffer, columns*rows)
	for row := range rows {
		for column := range columns {
			_, plain := s.cornerAt(int(float64(column)*step+0.5), int(float64(row)*step+0.5), reach)
			corners[row*columns+column] = float32(plain)
		}
	}
	for row := perSquare; row < rows-perSquare; row++ {
		for column := perSquare; column < columns-perSquare; column++ {
			middle := float64(corners[row*columns+column])
			if math.Abs(middle) < faintest/2 {
				continue
			}
			// One corner of the nine may be hidden. None counts for more than the middle, so one sharp edge makes no seed.
			sign, total, missing := math.Copysign(1, middle), 0.0, 0
			for n := 0; n < 9 && missing < 2; n, sign = n+1, -sign {
				if plain := sign * float64(corners[(row+(n/3-1)*perSquare)*columns+column+(n%3-1)*perSquare]); plain < max(faintest/2, math.Abs(middle)/8) {
					missing++
				} else {
					total += min(plain, math.Abs(middle))
				}
			}
			if missing < 2 {
				seeds = append(seeds, seed{point{float64(column) * step, float64(row) * step}, side, math.Copysign(total/9, middle)})
			}
		}
	}
	return seeds
}
