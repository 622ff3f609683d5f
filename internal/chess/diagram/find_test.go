package diagram

import (
	"errors"
	"image"
	"math"
	"testing"
)

// FuzzFindBoards draws a pattern of squares of any size and slant, and spoils it. Any board that is found must be one that can be read.
func FuzzFindBoards(f *testing.F) {
	f.Add(uint8(160), uint8(160), uint8(200), int8(0), int8(0), []byte{0})
	f.Add(uint8(200), uint8(90), uint8(130), int8(9), int8(-20), []byte{3, 40, 7})
	f.Add(uint8(0), uint8(255), uint8(0), int8(-128), int8(127), []byte{})
	f.Fuzz(func(t *testing.T, width, height, side uint8, slant, taper int8, noise []byte) {
		img := image.NewGray(image.Rect(0, 0, int(width), int(height)))
		for i := range img.Pix {
			x, y := float64(i%int(width)), float64(i/int(width))
			size := (1 + float64(side)/10) * (1 + float64(taper)*y/40_000)
			img.Pix[i] = uint8(90 * (int(math.Floor((x+y*float64(slant)/200)/size)+math.Floor(y/size)) & 1))
			if len(noise) > 0 {
				img.Pix[i] += noise[(int(x)/5+int(y)/5*7)%len(noise)]
			}
		}
		s := newShades(img)
		boards, err := s.findBoards(t.Context())
		if _, refused := errors.AsType[Refusal](err); refused == (len(boards) > 0) {
			t.Fatalf("%d boards, and %v", len(boards), err)
		}
		for _, b := range boards {
			for _, shade := range s.patch(b.grid, -1, -1, 10) {
				if !(shade > -0.01 && shade < 1.01) {
					t.Fatalf("the board at %v has the shade %v", b.at(0, 0), shade)
				}
			}
		}
	})
}
