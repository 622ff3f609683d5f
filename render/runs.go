package render

import (
	"encoding/binary"
	"math/bits"
	"slices"
)

// A runEncoder makes a zlib stream (RFC 1950 and 1951) from runs of equal bytes, as zlib's own Z_RLE strategy does.
// compress/flate and klauspost/compress lack that strategy. They search for earlier matches, of which a filtered
// board has few. Even the quicker of them takes twice as long, and its files are usually larger.
type runEncoder struct {
	tokens []token
	// low and high are the two halves of the Adler-32 checksum. They are reduced only at the end, which is safe up to
	// 300 MB, and a picture has about one.
	low, high uint64
	out       bitWriter
}

// A token below 256 is a byte. The token repeatBase+n repeats the last byte n times.
type token uint16

const (
	repeatBase                    = 256
	fewestRepeats, mostRepeats    = 3, 258
	tokenCount                    = repeatBase + mostRepeats + 1
	endOfBlock, firstRepeatSymbol = 256, 257
	symbolCount                   = 286
)

func (e *runEncoder) reset() {
	*e = runEncoder{tokens: e.tokens[:0], low: 1, out: bitWriter{bytes: e.out.bytes[:0]}}
}

// add appends a byte count times. count must be at least 1.
func (e *runEncoder) add(value byte, count int) {
	v, n := uint64(value), uint64(count)
	e.high += n*e.low + v*n*(n+1)/2
	e.low += n * v

	e.tokens = append(e.tokens, token(value))
	left := count - 1
	for left >= fewestRepeats {
		repeats := min(left, mostRepeats)
		e.tokens = append(e.tokens, token(repeatBase+repeats))
		left -= repeats
	}
	for range left {
		e.tokens = append(e.tokens, token(value))
	}
}

// symbol returns DEFLATE's symbol for a token. Several counts of repeats share a symbol, and extra tells them apart.
func (t token) symbol() (symbol int, extra code) {
	overFewest := int(t) - repeatBase - fewestRepeats
	switch {
	case overFewest < 0:
		return int(t), code{}
	case t == repeatBase+mostRepeats:
		return symbolCount - 1, code{}
	}
	// This is the table in section 3.2.5 of RFC 1951. After the first eight symbols, each group of four has one more extra bit.
	extraBits := max(bits.Len(uint(overFewest))-3, 0)
	return firstRepeatSymbol + 4*extraBits + overFewest>>extraBits, code{uint32(overFewest % (1 << extraBits)), uint8(extraBits)}
}

// finish returns the whole stream, which is valid until the next reset.
func (e *runEncoder) finish() []byte {
	var uses [tokenCount]int
	for _, t := range e.tokens {
		uses[t]++
	}
	symbolUses := [symbolCount]int{endOfBlock: 1}
	for t, count := range uses {
		symbol, _ := token(t).symbol()
		symbolUses[symbol] += count
	}
	symbolCodes := huffmanCodes(symbolUses[:])

	var codes [tokenCount]code
	for t := range codes {
		symbol, extra := token(t).symbol()
		codes[t] = symbolCodes[symbol].then(extra)
		if t > repeatBase {
			codes[t] = codes[t].then(oneByteBack)
		}
	}
	e.writeHeader(symbolCodes)
	for _, t := range e.tokens {
		e.out.write(codes[t])
	}
	e.out.write(symbolCodes[endOfBlock])
	const adlerBase = 65521
	e.out.pad()
	e.out.bytes = binary.BigEndian.AppendUint32(e.out.bytes, uint32(e.high%adlerBase<<16|e.low%adlerBase))
	return e.out.bytes
}

// oneByteBack is the code for the only distance that a repeat copies from.
var oneByteBack = code{0, 1}

// writeHeader begins the stream and its only block, as in section 3.2.7 of RFC 1951.
func (e *runEncoder) writeHeader(symbolCodes []code) {
	const zlibHeader, lastBlock, ownCodes = "\x78\x01", 1, 2
	// Only one distance is used, but with two the code is complete, and every decoder takes it.
	distanceCodes := []code{oneByteBack, {1, 1}}
	// The lengths of the codes have a code too. The lengths 0 to 15 get four bits each, and the three shorthands get none.
	const shorthands, lengths, lengthBits = 3, 16, 4

	w := &e.out
	w.bytes = append(w.bytes, zlibHeader...)
	w.write(code{lastBlock, 1})
	w.write(code{ownCodes, 2})
	w.write(code{symbolCount - firstRepeatSymbol, 5})
	w.write(code{uint32(len(distanceCodes) - 1), 5})
	w.write(code{shorthands + lengths - 4, 4})
	for range shorthands {
		w.write(code{0, 3})
	}
	for range lengths {
		w.write(code{lengthBits, 3})
	}
	for _, c := range slices.Concat(symbolCodes, distanceCodes) {
		w.write(highBitFirst(int(c.length), lengthBits))
	}
}
