package render

import (
	"bytes"
	"encoding/binary"
	"hash/crc32"
	"sync"

	"github.com/klauspost/compress/zlib"
)

// A pngEncoder exists because image/png never filters a paletted image. On a
// board nearly every row repeats the one above, so the Up filter turns it into
// zeros, which is both smaller and quicker to compress.
type pngEncoder struct {
	filtered []byte
	packed   bytes.Buffer
	zlib     *zlib.Writer
}

var pngEncoders = sync.Pool{New: func() any {
	e := new(pngEncoder)
	e.zlib, _ = zlib.NewWriterLevel(&e.packed, 1) // fails only for a bad level
	return e
}}

func encodePNG(c *canvas) []byte {
	e := pngEncoders.Get().(*pngEncoder)
	defer pngEncoders.Put(e)
	e.filter(c)
	e.packed.Reset()
	e.zlib.Reset(&e.packed)
	_, _ = e.zlib.Write(e.filtered) // a bytes.Buffer cannot fail
	_ = e.zlib.Close()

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

func (e *pngEncoder) filter(c *canvas) {
	const filterUp = 2
	width, height := c.bounds.Dx(), c.bounds.Dy()
	e.filtered = resized(e.filtered, (width+1)*height)
	clear(e.filtered)
	copy(e.filtered[1:], c.row(0, 0, width))
	for y := 1; y < height; y++ {
		out := e.filtered[y*(width+1):][:width+1]
		out[0] = filterUp
		subtract(out[1:], c.row(y, 0, width), c.row(y-1, 0, width))
	}
}

// subtract writes row minus above into out, which holds zeros.
func subtract(out, row, above []byte) {
	x := 0
	for ; x+8 <= len(row); x += 8 {
		a, b := binary.LittleEndian.Uint64(row[x:]), binary.LittleEndian.Uint64(above[x:])
		if a != b {
			// Eight bytes at once, with no borrow from one to the next.
			const high = 0x8080808080808080
			binary.LittleEndian.PutUint64(out[x:], ((a|high)-(b&^high))^((a^^b)&high))
		}
	}
	for ; x < len(row); x++ {
		out[x] = row[x] - above[x]
	}
}
