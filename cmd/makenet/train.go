package main

import (
	"math"
	"math/rand/v2"
	"slices"

	"boardsight/cmd/internal/adam"
	"boardsight/internal/chess/network"
)

// train shows a new model all the samples so many times. After each time, it passes the model to report.
func train(samples []sample, epochs int, random *rand.Rand, report func(epoch int, m *model)) *model {
	const batchSize, firstRate = 2048, 0.004
	m, gradient := newModel(random), new(model)
	steps := epochs * ((len(samples) + batchSize - 1) / batchSize)
	var descent adam.Descent
	var p pass
	for epoch := range epochs {
		random.Shuffle(len(samples), func(i, j int) { samples[i], samples[j] = samples[j], samples[i] })
		for batch := range slices.Chunk(samples, batchSize) {
			for i := range batch {
				m.backward(&p, slopeOfLoss(m.forward(&batch[i], &p), batch[i].score/scoreUnit), gradient)
			}
			rate := firstRate * (1 - float64(descent.Steps)/float64(steps))
			descent.Step(m.rows(), gradient.rows(), rate)
			m.decay(rate)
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

// decay shrinks the input weights a little, and keeps them within what the network can store.
func (m *model) decay(rate float64) {
	const decay = 0.03
	const most = float32(network.MostWeight) / network.One
	keep := float32(1 - decay*rate)
	for i := range m.input {
		for u := range m.input[i] {
			m.input[i][u] = min(max(m.input[i][u]*keep, -most), most)
		}
	}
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
