package main

import (
	"math"
	"math/rand/v2"
	"testing"

	"github.com/viterin/vek/vek32"

	"boardsight/internal/chess/diagram/sight"
)

// The slow and obvious way to a gradient is to nudge a weight, and see how the loss changes.
func TestTheGradientAgreesWithNudging(t *testing.T) {
	r := dice{rand.New(rand.NewPCG(1, 1))}
	samples := []sample{{question: sight.WhichPiece, answer: 3}, {question: sight.WhichNumber, answer: 7}}
	for i := range samples {
		for n := range samples[i].patch {
			samples[i].patch[n] = r.Float32()
		}
	}
	w, l := randomWeights(r), learner{gradient: sight.NewWeights()}
	l.learn(w, samples)
	loss := func() (total float64) {
		for _, s := range samples {
			total -= math.Log(float64(s.question.Chances(w.Run(new(sight.Pass), []sight.Patch{s.patch}))[s.answer]))
		}
		return total
	}
	const nudge = 0.002
	for n, row := range w.Rows() {
		slopes := l.gradient.Rows()[n]
		steepest := vek32.ArgMax(vek32.Abs(slopes))
		row[steepest] += nudge
		above := loss()
		row[steepest] -= 2 * nudge
		want := (above - loss()) / (2 * nudge)
		row[steepest] += nudge
		if got := float64(slopes[steepest]); got == 0 || math.Abs(got-want) > 0.05*math.Abs(want) {
			t.Errorf("row %d: the slope is %v, and by nudging %v", n, got, want)
		}
	}
}
