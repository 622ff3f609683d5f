// Package sight is the network that says what a small grey patch of a picture shows: a piece, or a rank's number.
// cmd/makesight trains it.
package sight

import (
	"github.com/viterin/vek/vek32"
)

// Side is the width and height of a patch.
const Side = 32

// A Patch holds shades row by row, from 0 for black to 1 for white.
type Patch [Side * Side]float32

// Stretch makes a patch's shades fill the whole range, unless they are nearly all alike.
func (p *Patch) Stretch() {
	const leastRange = 0.15
	darkest, lightest := vek32.Min(p[:]), vek32.Max(p[:])
	vek32.SubNumber_Inplace(p[:], darkest)
	vek32.DivNumber_Inplace(p[:], max(lightest-darkest, leastRange))
}

// A Layer is a convolution. One whose window covers its whole input is a dense layer.
type Layer struct {
	// InSide and InDepth give the shape of the input, which lies in memory by row, column and channel.
	InSide, InDepth int
	Window, Stride  int
	// Margin is how far the window may hang over the edge.
	Margin int
	// OutDepth is a multiple of 32, for which the matrix product is quickest.
	OutDepth int
}

// Layers are the network's layers, in order.
var Layers = [...]Layer{
	{InSide: Side, InDepth: 1, Window: 4, Stride: 2, Margin: 1, OutDepth: 32},
	{InSide: 16, InDepth: 32, Window: 3, Stride: 2, Margin: 1, OutDepth: 64},
	{InSide: 8, InDepth: 64, Window: 3, Stride: 2, Margin: 1, OutDepth: 64},
	{InSide: 4, InDepth: 64, Window: 3, Stride: 1, Margin: 1, OutDepth: 64},
	{InSide: 4, InDepth: 64, Window: 4, Stride: 1, OutDepth: 96},
	{InSide: 1, InDepth: 96, Window: 1, Stride: 1, OutDepth: Outputs},
}

// Outputs is how many numbers the network gives for a patch. The [Question]s share them out, and the last are spare.
const Outputs = 32

// Inputs is how many numbers one window holds.
func (l Layer) Inputs() int { return l.Window * l.Window * l.InDepth }

func (l Layer) outSide() int { return (l.InSide+2*l.Margin-l.Window)/l.Stride + 1 }

// EachRun lays the windows of so many patches end to end. It calls visit for each run of numbers
// that a window takes from the input, with its place in the input and in the windows.
func (l Layer) EachRun(patches int, visit func(inInput, inWindows, length int)) {
	window, side := 0, l.outSide()
	for patch := range patches {
		for place := range side * side {
			top, left := place/side*l.Stride-l.Margin, place%side*l.Stride-l.Margin
			from, to := max(left, 0), min(left+l.Window, l.InSide)
			for y := max(top, 0); y < min(top+l.Window, l.InSide); y++ {
				visit(((patch*l.InSide+y)*l.InSide+from)*l.InDepth, window+((y-top)*l.Window+from-left)*l.InDepth, (to-from)*l.InDepth)
			}
			window += l.Inputs()
		}
	}
}

// A Pass holds each layer's work on some patches, which the trainer needs afterwards. It can be used again.
type Pass struct {
	input            []float32
	Windows, Outputs [len(Layers)][]float32
}

// Run returns [Outputs] scores for each patch in turn.
func (w *Weights) Run(p *Pass, patches []Patch) []float32 {
	p.input = p.input[:0]
	for i := range patches {
		p.input = append(p.input, patches[i][:]...)
	}
	const midGrey = 0.5
	vek32.SubNumber_Inplace(p.input, midGrey)
	input := p.input
	for n, l := range Layers {
		places := len(patches) * l.outSide() * l.outSide()
		windows, out := Zeros(&p.Windows[n], places*l.Inputs()), Zeros(&p.Outputs[n], places*l.OutDepth)
		l.EachRun(len(patches), func(inInput, inWindows, length int) { copy(windows[inWindows:], input[inInput:inInput+length]) })
		vek32.MatMul_Into(out, windows, w.Links[n], l.Inputs())
		for place := range places {
			vek32.Add_Inplace(out[place*l.OutDepth:][:l.OutDepth], w.Biases[n])
		}
		if n < len(Layers)-1 {
			vek32.MaximumNumber_Inplace(out, 0)
		}
		input = out
	}
	return input
}

// Zeros makes a buffer hold so many zeros, in the room that it has if that is enough.
func Zeros(buffer *[]float32, length int) []float32 {
	*buffer = append((*buffer)[:0], make([]float32, length)...)
	return *buffer
}
