// Makesight trains the network that reads the squares of a picture. It learns only from squares that it paints itself.
// From the repository, on Debian:
//
//	mkdir art && cd art
//	apt-get download fonts-noto-core fonts-dejavu-core && for deb in *.deb; do dpkg -x $deb .; done
//	npm install --no-save --prefix . @fortawesome/fontawesome-free @iconify-json/{fa6-regular,game-icons,mdi,material-symbols,hugeicons,lucide}
//	cd .. && go run ./cmd/makesight -art art
//
// The same art and seed give the same weights on the same kind of processor. NOTICE credits the art.
package main

import (
	"bytes"
	"flag"
	"image"
	"image/png"
	"log"
	"math/rand/v2"
	"os"

	"boardsight/internal/chess/diagram/sight"
)

func main() {
	folder := flag.String("art", "art", "the folder in which the art was installed")
	seed := flag.Uint64("seed", 1, "the seed of all that is random")
	patches := flag.Int("patches", 2_400_000, "how many patches to paint and learn from")
	out := flag.String("out", "internal/chess/diagram/sight/weights.bin", "where the weights go")
	sheet := flag.String("sheet", "", "write some patches to this PNG file, instead of training")
	flag.Parse()

	r := dice{rand.New(rand.NewPCG(*seed, 0))}
	a, err := loadArt(*folder, r)
	switch {
	case err != nil:
	case *sheet != "":
		err = writeSheet(*sheet, a, r)
	default:
		err = os.WriteFile(*out, train(a.paint, *patches, r).Bytes(), 0o644)
	}
	if err != nil {
		log.Fatal(err)
	}
}

func writeSheet(file string, a *art, r dice) error {
	const across = 24
	sheet := image.NewGray(image.Rect(0, 0, across*sight.Side, across*sight.Side))
	for n := range across * across {
		for i, shade := range a.paint(r).patch {
			sheet.Pix[sheet.PixOffset(n%across*sight.Side+i%sight.Side, n/across*sight.Side+i/sight.Side)] = uint8(255 * shade)
		}
	}
	var encoded bytes.Buffer
	if err := png.Encode(&encoded, sheet); err != nil {
		return err
	}
	return os.WriteFile(file, encoded.Bytes(), 0o644)
}

// dice make the painter's choices.
type dice struct{ *rand.Rand }

func (r dice) between(low, high float32) float32 { return low + (high-low)*r.Float32() }
func (r dice) within(reach float32) float32      { return r.between(-reach, reach) }
func (r dice) chance(share float32) bool         { return r.Float32() < share }
func oneOf[T any](r dice, choices ...T) T        { return choices[r.IntN(len(choices))] }
