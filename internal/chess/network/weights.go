package network

import (
	_ "embed"
	"encoding/binary"
	"strings"
	"sync"
)

const (
	// One is the sum at which a unit is fully on.
	One = 255
	// MostWeight bounds the weights and biases of the units, so that 16 bits hold the sum for any board: a bias, 64 pieces,
	// 48 passed pawns and each side's facts.
	MostWeight = 180
	// OutputScale is how many steps of an output weight make a hundredth of a pawn.
	OutputScale = 16
)

// Weights are all that the network has learnt. The file weights.bin holds them in this order, in little-endian.
type Weights struct {
	Input [Inputs][Units]int16
	Bias  [Units]int16
	// Worth is in hundredths of a pawn. It counts for the side whose view has the input.
	Worth [Inputs]int16
	// Output has, for each stage, the weights of the side to move and then those of the other side.
	Output [Stages][2][Units]int16
	// Tempo is what it is worth to have the move.
	Tempo [Stages]int16
}

//go:embed weights.bin
var weightsFile string

// learnt is read when it is first needed, so that it adds nothing to the program's start.
var learnt = sync.OnceValue(func() *packed {
	w := new(Weights)
	if err := binary.Read(strings.NewReader(weightsFile), binary.LittleEndian, w); err != nil {
		panic("network: weights.bin does not fit the network: " + err.Error())
	}
	return pack(w)
})

// lanes holds a 16-bit number for each unit, four to a word, so that one addition serves four units.
type lanes [Units / 4]uint64

// eachLane has a 1 in each of a word's four numbers.
const eachLane = 0x0001_0001_0001_0001

// packed is the weights in the form that is quickest to use.
type packed struct {
	input [Inputs]lanes
	// bias has half of a lane's range added, so that no sum is negative and borrows from the lane beside it.
	bias   lanes
	worth  [Inputs]int16
	output [Stages][2][Units / 4][4]int16
	tempo  [Stages]int16
}

func pack(w *Weights) *packed {
	p := &packed{worth: w.Worth, tempo: w.Tempo}
	for unit := range Units {
		word, lane := unit/4, unit%4
		for i := range Inputs {
			p.input[i][word] += uint64(w.Input[i][unit]) << (16 * lane)
		}
		p.bias[word] += uint64(int(w.Bias[unit])+0x8000) << (16 * lane)
		for stage, views := range &w.Output {
			p.output[stage][0][word][lane], p.output[stage][1][word][lane] = views[0][unit], views[1][unit]
		}
	}
	return p
}
