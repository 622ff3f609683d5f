package render

import (
	"cmp"
	"encoding/binary"
	"math/bits"
	"slices"
)

// longestCode is DEFLATE's limit, in bits.
const longestCode = 15

// A code is a few bits, of which the lowest is written first.
type code struct {
	bits   uint32
	length uint8
}

func (c code) then(next code) code { return code{c.bits | next.bits<<c.length, c.length + next.length} }

// highBitFirst returns a number as DEFLATE writes a Huffman code.
func highBitFirst(number, length int) code {
	return code{bits.Reverse32(uint32(number)) >> (32 - length), uint8(length)}
}

// huffmanCodes returns the canonical code of each symbol, given how often each is used. At least two must be used.
func huffmanCodes(uses []int) []code {
	lengths := huffmanLengths(uses, 1)
	// Treating the rarest symbols as more common than they are makes the tree shallower.
	for least := 2; slices.Max(lengths) > longestCode; least *= 2 {
		lengths = huffmanLengths(uses, least)
	}
	codes, next := make([]code, len(uses)), 0
	for length := 1; length <= longestCode; length++ {
		for symbol := range lengths {
			if lengths[symbol] == length {
				codes[symbol] = highBitFirst(next, length)
				next++
			}
		}
		next *= 2
	}
	return codes
}

// huffmanLengths returns each symbol's depth in a Huffman tree, or 0 if it is not used. A used symbol weighs no less than least.
func huffmanLengths(uses []int, least int) []int {
	type node struct{ symbol, weight, parent int }
	nodes := make([]node, 0, 2*len(uses))
	for symbol, count := range uses {
		if count > 0 {
			nodes = append(nodes, node{symbol: symbol, weight: max(count, least)})
		}
	}
	slices.SortFunc(nodes, func(a, b node) int { return cmp.Or(a.weight-b.weight, a.symbol-b.symbol) })

	// Branches are made in order of weight too, so the lightest free node is either the next leaf or the next branch.
	leaves := len(nodes)
	nextLeaf, nextBranch := 0, leaves
	for range leaves - 1 {
		var branch node
		for range 2 {
			lightest := &nextBranch
			if nextLeaf < leaves && (nextBranch == len(nodes) || nodes[nextLeaf].weight <= nodes[nextBranch].weight) {
				lightest = &nextLeaf
			}
			branch.weight += nodes[*lightest].weight
			nodes[*lightest].parent = len(nodes)
			*lightest++
		}
		nodes = append(nodes, branch)
	}

	lengths, root := make([]int, len(uses)), len(nodes)-1
	for n, leaf := range nodes[:leaves] {
		for ; n != root; n = nodes[n].parent {
			lengths[leaf.symbol]++
		}
	}
	return lengths
}

// A bitWriter packs codes into bytes.
type bitWriter struct {
	bytes []byte
	// waiting holds count bits that are not yet in bytes.
	waiting uint64
	count   int
}

func (w *bitWriter) write(c code) {
	w.waiting |= uint64(c.bits) << w.count
	if w.count += int(c.length); w.count >= 32 {
		w.bytes = binary.LittleEndian.AppendUint32(w.bytes, uint32(w.waiting))
		w.waiting >>= 32
		w.count -= 32
	}
}

// pad fills the last byte with zeros. Nothing more may be written after it.
func (w *bitWriter) pad() {
	for ; w.count > 0; w.count -= 8 {
		w.bytes = append(w.bytes, byte(w.waiting))
		w.waiting >>= 8
	}
}
