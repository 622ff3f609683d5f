package render

import (
	"bytes"
	"encoding/binary"
	"hash/crc32"
	"math/bits"
	"sync"
)

var runEncoders = sync.Pool{New: func() any { return new(runEncoder) }}

// encodePNG exists because image/png never filters a paletted image. On a board nearly every pixel repeats the one
// above it, so PNG's Up filter turns the picture into long runs of zeros.
func encodePNG(c *canvas) []byte {
	const bitDepth, paletted = 8, 3
	header := binary.BigEndian.AppendUint32(nil, uint32(c.bounds.Dx()))
	header = binary.BigEndian.AppendUint32(header, uint32(c.bounds.Dy()))
	header = append(header, bitDepth, paletted, 0, 0, 0)
	palette := make([]byte, 0, 3*len(c.palette))
	for _, i := range c.palette {
		palette = append(palette, i.R, i.G, i.B)
	}

	e := runEncoders.Get().(*runEncoder)
	defer runEncoders.Put(e)
	e.reset()
	width := c.bounds.Dx()
	above := make([]byte, width) // PNG takes the row above the first to be zeros
	for y := range c.bounds.Dy() {
		row := c.row(y, 0, width)
		addFiltered(e, row, above)
		above = row
	}
	pixels := e.finish()

	file := append(make([]byte, 0, len(pixels)+len(palette)+80), "\x89PNG\r\n\x1a\n"...)
	file = appendChunk(file, "IHDR", header)
	file = appendChunk(file, "PLTE", palette)
	file = appendChunk(file, "IDAT", pixels)
	return appendChunk(file, "IEND", nil)
}

func appendChunk(file []byte, name string, data []byte) []byte {
	file = binary.BigEndian.AppendUint32(file, uint32(len(data)))
	start := len(file)
	file = append(append(file, name...), data...)
	return binary.BigEndian.AppendUint32(file, crc32.ChecksumIEEE(file[start:]))
}

// addFiltered adds the number of the Up filter, and then each pixel of row minus the pixel above it.
func addFiltered(e *runEncoder, row, above []byte) {
	const filterUp = 2
	e.add(filterUp, 1)
	if bytes.Equal(row, above) {
		e.add(0, len(row))
		return
	}
	for x := 0; x < len(row); {
		difference, end := row[x]-above[x], x+1
		if difference == 0 {
			end = nextChange(row, above, end)
		} else {
			for end < len(row) && row[end]-above[end] == difference {
				end++
			}
		}
		e.add(difference, end-x)
		x = end
	}
}

// nextChange returns the first place from x on where two rows differ, or their length. It compares eight pixels at a time.
func nextChange(row, above []byte, x int) int {
	for ; x+8 <= len(row); x += 8 {
		if changed := binary.LittleEndian.Uint64(row[x:x+8]) ^ binary.LittleEndian.Uint64(above[x:x+8]); changed != 0 {
			return x + bits.TrailingZeros64(changed)/8
		}
	}
	for x < len(row) && row[x] == above[x] {
		x++
	}
	return x
}
