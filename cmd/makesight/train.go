package main

import (
	"log"
	"math"
	"math/rand/v2"
	"slices"
	"sync"

	"github.com/viterin/vek/vek32"

	"boardsight/cmd/internal/adam"
	"boardsight/internal/chess/diagram/sight"
)

// A sample is a patch, with a question about it and the right answer.
type sample struct {
	patch    sight.Patch
	question sight.Question
	answer   int
}

// train shows a new network so many freshly painted patches, each once.
func train(paint func(dice) sample, patches int, r dice) *sight.Weights {
	const workers, each, topRate, warmUp, decay, reportEvery = 2, 32, 0.002, 200, 0.05, 2000
	w, steps := randomWeights(r), patches/(workers*each)
	var team [workers]learner
	for i := range team {
		team[i] = learner{dice: dice{rand.New(rand.NewPCG(r.Uint64(), 0))}, gradient: sight.NewWeights()}
	}
	var descent adam.Descent
	for step := 1; step <= steps; step++ {
		var working sync.WaitGroup
		for i := range team {
			working.Go(func() {
				samples := make([]sample, each)
				for n := range samples {
					samples[n] = paint(team[i].dice)
				}
				team[i].learn(w, samples)
			})
		}
		working.Wait()
		total := team[0].gradient.Rows()
		for i := 1; i < workers; i++ {
			for n, row := range team[i].gradient.Rows() {
				vek32.Add_Inplace(total[n], row)
			}
		}
		rate := topRate * min(float64(step)/warmUp, 1-float64(step)/float64(steps))
		descent.Step(w.Rows(), total, rate)
		for _, links := range w.Links {
			vek32.MulNumber_Inplace(links, float32(1-decay*rate))
		}
		if step%reportEvery == 0 {
			log.Printf("%d patches: %.2f%% wrong", step*workers*each, 100*float64(team[0].wrong)/(reportEvery*each))
			team[0].wrong = 0
		}
	}
	return w
}

// randomWeights are scaled so that each layer's output is about as large as its input.
func randomWeights(r dice) *sight.Weights {
	w := sight.NewWeights()
	for n, l := range sight.Layers {
		for i := range w.Links[n] {
			w.Links[n][i] = float32(r.NormFloat64() * math.Sqrt(2/float64(l.Inputs())))
		}
	}
	return w
}

// A learner works out gradients on one core.
type learner struct {
	dice
	gradient *sight.Weights
	wrong    int

	pass                  sight.Pass
	slopes                [len(sight.Layers)][]float32
	windowSlopes, flipped []float32
}

// learn sets the gradient to that of the samples' cross-entropy.
func (l *learner) learn(w *sight.Weights, samples []sample) {
	patches := make([]sight.Patch, len(samples))
	for i, s := range samples {
		patches[i] = s.patch
	}
	scores := w.Run(&l.pass, patches)
	slopes := sight.Zeros(&l.slopes[len(sight.Layers)-1], len(scores))
	for i, s := range samples {
		chances := s.question.Chances(scores[i*sight.Outputs:])
		if vek32.ArgMax(chances) != s.answer {
			l.wrong++
		}
		chances[s.answer]--
		copy(slopes[i*sight.Outputs+s.question.First:], chances)
	}
	for n, layer := range slices.Backward(sight.Layers[:]) {
		clear(l.gradient.Biases[n])
		for place := range slices.Chunk(l.slopes[n], layer.OutDepth) {
			vek32.Add_Inplace(l.gradient.Biases[n], place)
		}
		vek32.MatMul_Into(l.gradient.Links[n], l.transpose(l.pass.Windows[n], layer.Inputs()), l.slopes[n], len(l.slopes[n])/layer.OutDepth)
		if n > 0 {
			l.passBack(w, n, len(samples))
		}
	}
}

// passBack works out the slopes at the output of the layer before n.
func (l *learner) passBack(w *sight.Weights, n, patches int) {
	layer, input := sight.Layers[n], l.pass.Outputs[n-1]
	ofWindows, ofInput := sight.Zeros(&l.windowSlopes, len(l.pass.Windows[n])), sight.Zeros(&l.slopes[n-1], len(input))
	vek32.MatMul_Into(ofWindows, l.slopes[n], l.transpose(w.Links[n], layer.OutDepth), layer.OutDepth)
	layer.EachRun(patches, func(inInput, inWindows, length int) {
		vek32.Add_Inplace(ofInput[inInput:][:length], ofWindows[inWindows:][:length])
	})
	for i, output := range input {
		// A unit that was off passes nothing back. A product is quicker here than a branch.
		ofInput[i] *= float32(min(math.Float32bits(output)<<1, 1))
	}
}

// transpose returns a matrix's transpose, which lasts until the next call. It goes by bands of rows, to suit the cache.
func (l *learner) transpose(matrix []float32, columns int) []float32 {
	const band = 16
	rows, out := len(matrix)/columns, sight.Zeros(&l.flipped, len(matrix))
	for top := 0; top < rows; top += band {
		for column := range columns {
			run := out[column*rows+top:][:min(band, rows-top)]
			for i := range run {
				run[i] = matrix[(top+i)*columns+column]
			}
		}
	}
	return out
}
