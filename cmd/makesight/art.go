package main

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"image"
	"image/draw"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/srwiley/oksvg"
	"github.com/srwiley/rasterx"
	"golang.org/x/image/font"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"

	"boardsight/internal/pieceart"
	"boardsight/solver"
)

// roles are in the order of Unicode's chess symbols.
var roles = []solver.Role{solver.King, solver.Queen, solver.Rook, solver.Bishop, solver.Knight, solver.Pawn}

var roleNames = []string{"king", "queen", "rook", "bishop", "knight", "pawn"}

// A family holds the drawings of each role that are alike in kind.
type family map[solver.Role][]glyph

// art is all that the painter draws from.
type art struct {
	// classic has the pieces of books and of Boardsight, icons those of icon sets, and turned those that this program makes up.
	classic, icons, turned family
	// characters has the digits and letters of coordinates, in several fonts.
	characters map[rune][]glyph
	// clutter has icons that are not pieces.
	clutter []glyph

	folder string
	errs   []error
}

func loadArt(folder string, r dice) (*art, error) {
	a := &art{classic: family{}, icons: family{}, turned: family{}, characters: map[rune][]glyph{}, folder: folder}
	a.loadFonts()
	a.loadIcons()
	for _, role := range roles {
		for _, side := range []solver.Color{solver.White, solver.Black} {
			const margin = 8
			img := blank()
			draw.Draw(img, img.Rect.Inset(margin), pieceart.Paint(solver.Piece{Color: side, Role: role}, fieldSide-2*margin), image.Point{}, draw.Src)
			a.classic[role] = append(a.classic[role], newGlyph(img, side == solver.Black))
		}
		const madeUp = 250
		for range madeUp {
			a.turned[role] = append(a.turned[role], newGlyph(a.drawSVG(turnedPiece(role, r), 100), false))
		}
	}
	return a, errors.Join(a.errs...)
}

func blank() *image.RGBA { return image.NewRGBA(image.Rect(0, 0, fieldSide, fieldSide)) }

func (a *art) read(path string) []byte {
	data, err := os.ReadFile(filepath.Join(a.folder, path))
	a.errs = append(a.errs, err)
	return data
}

func (a *art) loadFonts() {
	for _, name := range []string{"noto/NotoSansSymbols2-Regular", "dejavu/DejaVuSans", "dejavu/DejaVuSansMono"} {
		for i, role := range roles {
			a.classic[role] = append(a.classic[role], newGlyph(a.drawRune(name, '♔'+rune(i)), false), newGlyph(a.drawRune(name, '♚'+rune(i)), true))
		}
	}
	for _, name := range []string{"noto/NotoSans-Regular", "noto/NotoSans-Bold", "noto/NotoSerif-Regular", "noto/NotoSerif-Bold", "dejavu/DejaVuSans", "dejavu/DejaVuSans-Bold"} {
		for _, character := range "12345678abcdefgh" {
			img := a.drawRune(name, character)
			g := newGlyph(img, true)
			g.body = distances(inkOf(img))
			a.characters[character] = append(a.characters[character], g)
		}
	}
}

func (a *art) drawRune(fontName string, character rune) *image.RGBA {
	img := blank()
	parsed, err := opentype.Parse(a.read("usr/share/fonts/truetype/" + fontName + ".ttf"))
	if err != nil {
		a.errs = append(a.errs, err)
		return img
	}
	face, err := opentype.NewFace(parsed, &opentype.FaceOptions{Size: 110, DPI: 72})
	if a.errs = append(a.errs, err); err == nil {
		box, _ := font.BoundString(face, string(character))
		centre := box.Min.Add(box.Max).Div(fixed.I(2))
		(&font.Drawer{Dst: img, Src: image.Black, Face: face, Dot: fixed.P(fieldSide/2, fieldSide/2).Sub(centre)}).DrawString(string(character))
	}
	return img
}

func (a *art) loadIcons() {
	// Each style is the end of an icon's name, and says whether such icons are solid.
	type style struct {
		suffix string
		solid  bool
	}
	for _, set := range []struct {
		name   string
		styles []style
	}{
		{"fa6-regular", []style{{"", false}}}, {"game-icons", []style{{"", true}}}, {"mdi", []style{{"", true}}},
		{"hugeicons", []style{{"", false}}}, {"lucide", []style{{"", false}}},
		{"material-symbols", []style{{"", true}, {"-2", true}}},
	} {
		var file struct {
			Height int
			Icons  map[string]struct{ Body string }
		}
		a.errs = append(a.errs, json.Unmarshal(a.read("node_modules/@iconify-json/"+set.name+"/icons.json"), &file))
		for i, role := range roles {
			for _, s := range set.styles {
				if icon, found := file.Icons["chess-"+roleNames[i]+s.suffix]; found {
					a.icons[role] = append(a.icons[role], newGlyph(a.drawSVG(icon.Body, cmp.Or(file.Height, 24)), s.solid))
				}
			}
		}
		if set.name == "mdi" {
			const oneIn = 25
			for n, name := range slices.Sorted(maps.Keys(file.Icons)) {
				if n%oneIn == 0 && !strings.Contains(name, "chess") && !strings.Contains(name, "crown") && !strings.Contains(name, "circle") {
					a.clutter = append(a.clutter, newGlyph(a.drawSVG(file.Icons[name].Body, file.Height), true))
				}
			}
		}
	}
	for i, role := range roles {
		for _, style := range []string{"solid", "regular"} {
			svg := string(a.read("node_modules/@fortawesome/fontawesome-free/svgs/" + style + "/chess-" + roleNames[i] + ".svg"))
			_, body, _ := strings.Cut(strings.TrimSuffix(strings.TrimSpace(svg), "</svg>"), "-->")
			a.icons[role] = append(a.icons[role], newGlyph(a.drawSVG(body, 512), style == "solid"))
		}
	}
	a.clutter = slices.DeleteFunc(a.clutter, func(g glyph) bool { return g.box.Empty() })
}

// drawSVG draws some elements that were designed on a square of the given side, with a margin around it.
func (a *art) drawSVG(elements string, side int) *image.RGBA {
	const margin = 12
	img := blank()
	icon, err := oksvg.ReadIconStream(strings.NewReader(fmt.Sprintf(`<svg viewBox="0 0 %d %[1]d">%s</svg>`, side, strings.ReplaceAll(elements, "currentColor", "black"))))
	if a.errs = append(a.errs, err); err != nil {
		return img
	}
	icon.SetTarget(margin, margin, fieldSide-2*margin, fieldSide-2*margin)
	for i := range icon.SVGPaths {
		icon.SVGPaths[i].LineWidth *= (fieldSide - 2*margin) / float64(side) // oksvg scales paths but not pens
	}
	icon.Draw(rasterx.NewDasher(fieldSide, fieldSide, rasterx.NewScannerGV(fieldSide, fieldSide, img, img.Rect)), 1)
	return img
}
