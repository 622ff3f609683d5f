package render

import (
	"bytes"
	"compress/zlib"
	"image"
	"image/png"
	"io"
	"math/rand/v2"
	"slices"
	"testing"
)

type byteRun struct {
	value byte
	count int
}

// expectRoundTrip has the standard library decode the runs. That checks the checksum too.
func expectRoundTrip(t *testing.T, e *runEncoder, runs ...byteRun) {
	t.Helper()
	var want []byte
	e.reset()
	for _, r := range runs {
		e.add(r.value, r.count)
		want = append(want, bytes.Repeat([]byte{r.value}, r.count)...)
	}
	stream := bytes.NewReader(e.finish())
	decoder, err := zlib.NewReader(stream)
	if err != nil {
		t.Fatal(err)
	}
	if got, err := io.ReadAll(decoder); err != nil || !bytes.Equal(got, want) || stream.Len() > 0 {
		t.Fatalf("%d runs from %v: read %d of %d bytes, with %d left over: %v", len(runs), runs[0], len(got), len(want), stream.Len(), err)
	}
}

func TestARunOfAnyLengthIsDecoded(t *testing.T) {
	var e runEncoder
	for count := 1; count <= 3*mostRepeats+5; count++ {
		expectRoundTrip(t, &e, byteRun{byte(count), count})
	}
	// This makes the checksum's sums larger than any picture does.
	expectRoundTrip(t, &e, byteRun{255, 8_000_000})
}

func TestRandomRunsAreDecoded(t *testing.T) {
	var e runEncoder
	rng := rand.New(rand.NewPCG(1, 2))
	for range 200 {
		runs, values, longest := make([]byteRun, 1+rng.IntN(1000)), 1+rng.IntN(256), 1<<rng.IntN(10)
		for n := range runs {
			runs[n] = byteRun{byte(rng.IntN(values)), 1 + rng.IntN(longest)}
		}
		expectRoundTrip(t, &e, runs...)
	}
}

// When each byte is twice as common as the one before, a plain Huffman tree is too deep for DEFLATE.
func TestVeryRareBytesAreDecoded(t *testing.T) {
	var runs []byteRun
	uses := make([]int, longestCode+3)
	for value := range uses {
		uses[value] = 1 << value
		runs = append(runs, slices.Repeat([]byteRun{{byte(value), 1}}, uses[value])...)
	}
	if depth := slices.Max(huffmanLengths(uses, 1)); depth <= longestCode {
		t.Fatalf("the plain tree is only %d deep", depth)
	}
	expectRoundTrip(t, new(runEncoder), runs...)
}

// The example is figure 16.4 of Cormen and others, Introduction to Algorithms, third edition.
func TestHuffmanLengthsMatchTheTextbook(t *testing.T) {
	if got, want := huffmanLengths([]int{45, 13, 12, 16, 9, 5, 0}, 1), []int{1, 3, 3, 3, 4, 4, 0}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestAPNGOfAnyWidthKeepsItsPixels(t *testing.T) {
	rng := rand.New(rand.NewPCG(3, 4))
	for width := 1; width <= 70; width++ {
		c := &canvas{bounds: image.Rect(0, 0, width, 30), pix: make([]uint8, width*30), palette: make([]ink, 256)}
		for range rng.IntN(20) {
			patch := image.Rect(rng.IntN(width), rng.IntN(30), 1+rng.IntN(width), 1+rng.IntN(30))
			if !patch.Empty() {
				setAll(c.row(patch.Min.Y, patch.Min.X, patch.Max.X), uint8(rng.IntN(256)))
				c.repeatRow(patch)
			}
		}
		decoded, err := png.Decode(bytes.NewReader(encodePNG(c)))
		if err != nil || !bytes.Equal(decoded.(*image.Paletted).Pix, c.pix) {
			t.Fatalf("a picture %d wide came back changed: %v", width, err)
		}
	}
}
