package render

import (
	"bytes"
	"image/color"
	"image/png"
	"testing"
)

func TestOnlyTheStarsThatWereWonAreGold(t *testing.T) {
	for won := range 4 {
		picture, err := png.Decode(bytes.NewReader(Stars{Won: won, Of: 3}.PNG()))
		if err != nil {
			t.Fatal(err)
		}
		size := picture.Bounds().Size()
		for n := range 3 {
			if gold := color.NRGBAModel.Convert(picture.At(size.X*(2*n+1)/6, size.Y/2)) == starInk; gold != (n < won) {
				t.Errorf("with %d won, star %d is gold: %t", won, n+1, gold)
			}
		}
	}
}
