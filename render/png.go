package render

import (
	"bytes"
	"encoding/binary"
	"hash/crc32"
	"sync"

	"github.com/klauspost/compress/flate"
)

// A pngEncoder exists because image/png never filters a paletted image. On a
// board nearly every row repeats the one above, so the Up filter turns it into
// zeros, which is both smaller and quicker to compress.
type pngEncoder struct {
	// line is the filtered row that is being written.
	line []byte
	// length, sum and weighted are what Adler-32 needs of the lines so far. Zeros add
	// nothing to the sums, so keeping them here saves a fifth of a picture's time.
	length, sum, weighted uint64
	packed                bytes.Buffer
	deflate               *flate.Writer
}

var pngEncoders = sync.Pool{New: func() any {
	e := new(pngEncoder)
	e.deflate, _ = flate.NewWriter(&e.packed, 1) // fails only for a bad level
	return e
}}

func encodePNG(c *canvas) []byte {
	e := pngEncoders.Get().(*pngEncoder)
	defer pngEncoders.Put(e)
	e.compress(c)

	const bitDepth, paletted = 8, 3
	header := binary.BigEndian.AppendUint32(nil, uint32(c.bounds.Dx()))
	header = binary.BigEndian.AppendUint32(header, uint32(c.bounds.Dy()))
	header = append(header, bitDepth, paletted, 0, 0, 0)
	palette := make([]byte, 0, 3*len(c.palette))
	for _, i := range c.palette {
		palette = append(palette, i.R, i.G, i.B)
	}
	file := append(make([]byte, 0, e.packed.Len()+len(palette)+80), "\x89PNG\r\n\x1a\n"...)
	file = appendChunk(file, "IHDR", header)
	file = appendChunk(file, "PLTE", palette)
	file = appendChunk(file, "IDAT", e.packed.Bytes())
	return appendChunk(file, "IEND", nil)
}

func appendChunk(file []byte, name string, data []byte) []byte {
	file = binary.BigEndian.AppendUint32(file, uint32(len(data)))
	start := len(file)
	file = append(append(file, name...), data...)
	return binary.BigEndian.AppendUint32(file, crc32.ChecksumIEEE(file[start:]))
}

// compress makes a zlib stream of the filtered rows.
func (e *pngEncoder) compress(c *canvas) {
	const zlibHeader, adlerBase = "\x78\x01", 65521
	const filterNone, filterUp = 0, 2
	e.packed.Reset()
	e.packed.WriteString(zlibHeader)
	e.deflate.Reset(&e.packed)
	width := c.bounds.Dx()
	e.line, e.length, e.sum, e.weighted = resized(e.line, 1+width), 0, 0, 0
	e.writeRow(filterNone, c.row(0, 0, width), make([]byte, width))
	for y := 1; y < c.bounds.Dy(); y++ {
		e.writeRow(filterUp, c.row(y, 0, width), c.row(y-1, 0, width))
	}
	_ = e.deflate.Close() // a bytes.Buffer cannot fail
	low, high := (1+e.sum)%adlerBase, (e.length+e.length*e.sum-e.weighted)%adlerBase
	e.packed.Write(binary.BigEndian.AppendUint32(nil, uint32(high<<16|low)))
}

// writeRow compresses the filter's number, and then row minus above.
func (e *pngEncoder) writeRow(filter byte, row, above []byte) {
	clear(e.line)
	e.line[0] = filter
	var sum, weighted uint64
	if !bytes.Equal(row, above) {
		sum, weighted = subtract(e.line[1:], row, above)
	}
	_, _ = e.deflate.Write(e.line) // a bytes.Buffer cannot fail
	e.sum += uint64(filter) + sum
	e.weighted += uint64(filter)*e.length + sum*(e.length+1) + weighted
	e.length += uint64(len(e.line))
}

// subtract writes row minus above into out, which holds zeros. It returns the sum of those bytes, and
// their sum when each is multiplied by its index.
func subtract(out, row, above []byte) (sum, weighted uint64) {
	const word = 8
	out = out[:len(row)]
	for x := 0; x < len(row); {
		for x+word <= len(row) && binary.LittleEndian.Uint64(row[x:x+word]) == binary.LittleEndian.Uint64(above[x:x+word]) {
			x += word
		}
		for end := min(x+word, len(row)); x < end; x++ {
			out[x] = row[x] - above[x]
			sum += uint64(out[x])
			weighted += uint64(out[x]) * uint64(x)
		}
	}
	return sum, weighted
}
