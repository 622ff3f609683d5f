package main

import (
	"math"
	"math/rand/v2"

	"boardsight/internal/chess/network"
	"boardsight/solver"
)

// A model is [network.Weights] in floating point. The same type also holds the gradient of each weight.
type model struct {
	input  [network.Inputs]units
	bias   units
	worth  [network.Inputs]float32
	output [network.Stages][2]units
	tempo  [network.Stages]float32
}

type units [network.Units]float32

// scoreUnit is the score, in hundredths of a pawn, that the model calls 1.
const scoreUnit = 300

// newModel returns a model that knows only what the pieces are worth.
func newModel(random *rand.Rand) *model {
	m := new(model)
	for i := range m.input {
		for u := range m.input[i] {
			m.input[i][u] = 0.04 * float32(random.NormFloat64())
		}
	}
	for u := range m.bias {
		m.bias[u] = 0.2
		weight := 0.05 * float32(random.NormFloat64())
		for stage := range m.output {
			m.output[stage][0][u], m.output[stage][1][u] = weight, -weight
		}
	}
	for role, worth := range [...]float32{solver.Queen: 900, solver.Rook: 480, solver.Bishop: 320, solver.Knight: 300, solver.Pawn: 80} {
		for square := 0; square < 64 && worth > 0; square++ {
			m.worth[64*(role-int(solver.King))+square] = worth / scoreUnit
		}
	}
	return m
}

// rows lists all the weights.
func (m *model) rows() [][]float32 {
	rows := [][]float32{m.bias[:], m.worth[:], m.tempo[:]}
	for i := range m.input {
		rows = append(rows, m.input[i][:])
	}
	for stage := range m.output {
		rows = append(rows, m.output[stage][0][:], m.output[stage][1][:])
	}
	return rows
}

// A pass is what the model made of one sample. Its arrays hold the view of the side to move, and then the other.
type pass struct {
	inputs  [2][]uint16
	clipped [2]units
	stage   int
}

var signOfView = [2]float32{1, -1}

// forward returns the model's score, in its own unit.
func (m *model) forward(s *sample, p *pass) float32 {
	p.stage = network.Stage(&s.board)
	score := m.tempo[p.stage]
	p.inputs = network.AppendInputs([2][]uint16{p.inputs[0][:0], p.inputs[1][:0]}, &s.board, s.turn)
	for v := range p.inputs {
		sums, output := &p.clipped[v], &m.output[p.stage][v]
		*sums = m.bias
		// Four inputs at a time save most of the stores.
		rest := p.inputs[v]
		for ; len(rest) >= 4; rest = rest[4:] {
			a, b, c, d := &m.input[rest[0]], &m.input[rest[1]], &m.input[rest[2]], &m.input[rest[3]]
			for u := range sums {
				sums[u] += a[u] + b[u] + (c[u] + d[u])
			}
		}
		for _, i := range rest {
			for u, weight := range &m.input[i] {
				sums[u] += weight
			}
		}
		for _, i := range p.inputs[v] {
			score += signOfView[v] * m.worth[i]
		}
		for u, sum := range sums {
			sums[u] = min(max(sum, 0), 1)
			score += sums[u] * sums[u] * output[u]
		}
	}
	return score
}

// backward adds to the gradient. The slope is the derivative of the loss with respect to the pass's score.
func (m *model) backward(p *pass, slope float32, gradient *model) {
	gradient.tempo[p.stage] += slope
	for v, inputs := range p.inputs {
		// Most units are clipped, and pass nothing back.
		var open [network.Units]uint8
		var slopes units
		n := 0
		for u, x := range &p.clipped[v] {
			gradient.output[p.stage][v][u] += slope * x * x
			open[n], slopes[n] = uint8(u), 2*x*slope*m.output[p.stage][v][u]
			if x*(1-x) > 0 {
				n++
			}
		}
		for k, u := range open[:n] {
			gradient.bias[u] += slopes[k]
		}
		for _, i := range inputs {
			gradient.worth[i] += signOfView[v] * slope
			row := &gradient.input[i]
			for k, u := range open[:n] {
				row[u%network.Units] += slopes[k]
			}
		}
	}
}

// rounded turns the model into whole numbers, with its scores multiplied by a factor.
func (m *model) rounded(factor float32) *network.Weights {
	w := new(network.Weights)
	round := func(to []int16, from []float32, scale, most float32) {
		for i, x := range from {
			to[i] = int16(math.Round(float64(min(max(x*scale, -most), most))))
		}
	}
	for i := range m.input {
		round(w.Input[i][:], m.input[i][:], network.One, network.MostWeight)
	}
	round(w.Bias[:], m.bias[:], network.One, network.MostWeight)
	round(w.Worth[:], m.worth[:], factor*scoreUnit, math.MaxInt16)
	round(w.Tempo[:], m.tempo[:], factor*scoreUnit, math.MaxInt16)
	for stage := range m.output {
		for v := range m.output[stage] {
			round(w.Output[stage][v][:], m.output[stage][v][:], factor*scoreUnit*network.OutputScale, math.MaxInt16)
		}
	}
	return w
}
