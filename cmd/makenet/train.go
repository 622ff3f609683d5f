package main

import (
	"math"
	"math/rand/v2"
	"slices"

	"boardsight/internal/chess/network"
)

// train shows a new model all the samples so many times. After each time, it passes the model to report.
func train(samples []sample, epochs int, random *rand.Rand, report func(epoch int, m *model)) *model {
	const batchSize, firstRate = 2048, 0.004
	m, gradient := newModel(random), new(model)
	steps := epochs * ((len(samples) + batchSize - 1) / batchSize)
	var descent adam
	var p pass
	for epoch := range epochs {
		random.Shuffle(len(samples), func(i, j int) { samples[i], samples[j] = samples[j], samples[i] })
		for batch := range slices.Chunk(samples, batchSize) {
			for i := range batch {
				m.backward(&p, slopeOfLoss(m.forward(&batch[i], &p), batch[i].score/scoreUnit), gradient)
			}
			descent.step(m, gradient, firstRate*(1-float64(descent.steps)/float64(steps)))
		}
		report(epoch+1, m)
	}
	return m
}

// slopeOfLoss is mostly that of the squared error in the chances of winning. Those hardly change once a game is won,
// so a little of the error in the score is added. Without it, a second extra rook would be worth nothing.
func slopeOfLoss(score, wanted float32) float32 {
	const little = 0.002
	got := squash(score)
	return (got-squash(wanted))*got*(1-got) + little*min(max(score-wanted, -1), 1)
}

func squash(x float32) float32 { return float32(1 / (1 + math.Exp(-float64(x)))) }

// adam is Kingma and Ba's method of descent, with the weights decaying a little at each step.
type adam struct {
	mean, square model
	steps        int
}

// step moves the model against the gradient, and clears the gradient.
func (a *adam) step(m, gradient *model, rate float64) {
	const keepMean, keepSquare, decay, tiny = 0.9, 0.999, 0.03, 1e-6
	a.steps++
	size := float32(rate * math.Sqrt(1-math.Pow(keepSquare, float64(a.steps))) / (1 - math.Pow(keepMean, float64(a.steps))))
	gradients, means, squares := gradient.rows(), a.mean.rows(), a.square.rows()
	for r, row := range m.rows() {
		mean, square := means[r], squares[r]
		for i, g := range gradients[r] {
			// An input that never comes would leave numbers so small that the processor is slow with them.
			g += tiny * tiny
			mean[i] = keepMean*mean[i] + (1-keepMean)*g
			square[i] = keepSquare*square[i] + (1-keepSquare)*g*g
			row[i] -= size * mean[i] / (float32(math.Sqrt(float64(square[i]))) + tiny)
		}
	}
	const most = float32(network.MostWeight) / network.One
	keep := float32(1 - decay*rate)
	for i := range m.input {
		for u := range m.input[i] {
			m.input[i][u] = min(max(m.input[i][u]*keep, -most), most)
		}
	}
	*gradient = model{}
}

// meanError is the root of the mean squared error in chances, in points out of 100.
func meanError(w *network.Weights, samples []sample) float64 {
	scorer, sum := w.Scorer(), 0.0
	for _, s := range samples {
		miss := float64(squash(float32(scorer.Score(&s.board, s.turn))/scoreUnit) - squash(s.score/scoreUnit))
		sum += miss * miss
	}
	return 100 * math.Sqrt(sum/float64(len(samples)))
}
