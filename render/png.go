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
	filtered []byte
	// sum and weighted are what Adler-32 needs of filtered. Zeros add nothing to
	// either, so keeping them here saves a fifth of a picture's time.
	sum, weighted uint64
	packed        bytes.Buffer
	deflate       *flate.Writer
}

var pngEncoders = sync.Pool{New: func() any {
	e := new(pngEncoder)
	e.deflate, _ = flate.NewWriter(&e.packed, 1) // fails only for a bad level
	return e
}}

func encodePNG(c *canvas) []byte {
	e := pngEncoders.Get().(*pngEncoder)
	defer pngEncoders.Put(e)
	e.filter(c)
	e.compress()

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
func (e *pngEncoder) compress() {
	const zlibHeader, adlerBase = "\x78\x01", 65521
	e.packed.Reset()
	e.packed.WriteString(zlibHeader)
	e.deflate.Reset(&e.packed)
	_, _ = e.deflate.Write(e.filtered) // a bytes.Buffer cannot fail
	_ = e.deflate.Close()
	length := uint64(len(e.filtered))
	low, high := (1+e.sum)%adlerBase, (length+length*e.sum-e.weighted)%adlerBase
	e.packed.Write(binary.BigEndian.AppendUint32(nil, uint32(high<<16|low)))
}

func (e *pngEncoder) filter(c *canvas) {
	const filterUp = 2
	width, height := c.bounds.Dx(), c.bounds.Dy()
	e.filtered, e.sum, e.weighted = resized(e.filtered, (width+1)*height), 0, 0
	clear(e.filtered)
	e.subtract(1, c.row(0, 0, width), make([]byte, width))
	for y := 1; y < height; y++ {
		e.subtract(y*(width+1), []byte{filterUp}, []byte{0})
		if row, above := c.row(y, 0, width), c.row(y-1, 0, width); !bytes.Equal(row, above) {
			e.subtract(y*(width+1)+1, row, above)
		}
	}
}

// subtract writes row minus above at a place in filtered, which holds zeros there.
func (e *pngEncoder) subtract(at int, row, above []byte) {
	const word = 8
	out := e.filtered[at:][:len(row)]
	var sum, weighted uint64
	for x := 0; x < len(row); {
		for x+word <= len(row) && binary.LittleEndian.Uint64(row[x:x+word]) == binary.LittleEndian.Uint64(above[x:x+word]) {
			x += word
		}
		for end := min(x+word, len(row)); x < end; x++ {
			out[x] = row[x] - above[x]
			sum += uint64(out[x])
			weighted += uint64(out[x]) * uint64(at+x)
		}
	}
	e.sum, e.weighted = e.sum+sum, e.weighted+weighted
}
