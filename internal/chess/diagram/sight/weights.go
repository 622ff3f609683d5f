package sight

import (
	_ "embed"
	"encoding/binary"
	"math"
	"slices"
	"sync"
)

// Weights are what the network has learnt.
type Weights struct {
	// Links has a row for each number in a layer's window, and a column for each channel of its output.
	Links, Biases [len(Layers)][]float32
}

// NewWeights returns weights that are all zero.
func NewWeights() *Weights {
	w := new(Weights)
	for n, l := range Layers {
		w.Links[n], w.Biases[n] = make([]float32, l.Inputs()*l.OutDepth), make([]float32, l.OutDepth)
	}
	return w
}

// Rows lists all the weights, in the order in which they are stored.
func (w *Weights) Rows() [][]float32 { return slices.Concat(w.Links[:], w.Biases[:]) }

// one is the 16-bit number that stands for a weight of 1 in the file.
const one = 4096

// Bytes returns the contents of weights.bin.
func (w *Weights) Bytes() (file []byte) {
	for _, weight := range slices.Concat(w.Rows()...) {
		whole := min(max(math.Round(float64(weight)*one), math.MinInt16), math.MaxInt16)
		file = binary.LittleEndian.AppendUint16(file, uint16(int16(whole)))
	}
	return file
}

//go:embed weights.bin
var stored []byte

// trained returns the weights that ship. They are unpacked on first use, so that no other command waits for them.
var trained = sync.OnceValue(func() *Weights {
	w, rest := NewWeights(), stored
	for _, row := range w.Rows() {
		for i := range row {
			row[i], rest = float32(int16(binary.LittleEndian.Uint16(rest)))/one, rest[2:]
		}
	}
	return w
})
