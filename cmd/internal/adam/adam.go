// Package adam is Kingma and Ba's method of descent, which both trainers use.
package adam

import "math"

// A Descent remembers the recent gradients of one model. The zero value is ready to use.
type Descent struct {
	means, squares [][]float32
	// Steps counts the steps so far.
	Steps int
}

// Step moves each row of weights against its row of gradients, and clears the gradients.
func (d *Descent) Step(weights, gradients [][]float32, rate float64) {
	const keepMean, keepSquare, tiny = 0.9, 0.999, 1e-6
	for _, row := range weights[len(d.means):] {
		d.means, d.squares = append(d.means, make([]float32, len(row))), append(d.squares, make([]float32, len(row)))
	}
	d.Steps++
	size := float32(rate * math.Sqrt(1-math.Pow(keepSquare, float64(d.Steps))) / (1 - math.Pow(keepMean, float64(d.Steps))))
	for r, row := range weights {
		mean, square := d.means[r], d.squares[r]
		for i, g := range gradients[r] {
			// The averages of a weight that is never used would otherwise shrink to subnormal numbers, which are slow.
			g += tiny * tiny
			mean[i] = keepMean*mean[i] + (1-keepMean)*g
			square[i] = keepSquare*square[i] + (1-keepSquare)*g*g
			row[i] -= size * mean[i] / (float32(math.Sqrt(float64(square[i]))) + tiny)
		}
		clear(gradients[r])
	}
}
