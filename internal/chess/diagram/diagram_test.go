package diagram_test

import (
	"bytes"
	"context"
	"encoding/binary"
	"errors"
	"hash/crc32"
	"image"
	"image/color"
	"image/draw"
	"image/gif"
	"image/jpeg"
	"image/png"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/disintegration/imaging"

	"boardsight/internal/chess/diagram"
	"boardsight/internal/chess/pgn"
	"boardsight/internal/chess/rules"
	"boardsight/internal/effort"
	"boardsight/internal/explain"
	"boardsight/internal/pieceart"
	"boardsight/internal/testkit/slow"
	"boardsight/render"
	"boardsight/solver"
)

const italian = "1. e4 e5 2. Nf3 Nc6 3. Bc4 Bc5 4. c3 Nf6 5. d3 d6"

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func game(text string) rules.Game { return must(pgn.Read(text)) }

// own returns Boardsight's picture of the end of a game.
func own(g rules.Game, flip bool) image.Image {
	return must(png.Decode(bytes.NewReader(explain.Position(explain.Moment{Game: g, Ply: g.Plies(), Flip: flip}).Diagram.PNG())))
}

// painted returns a board of side 8*48 with no coordinates, whose dark squares have the colours that dark gives.
func painted(p rules.Position, dark func(x, y int) color.Color) image.Image {
	const side = 48
	img := image.NewRGBA(image.Rect(0, 0, 8*side, 8*side))
	for n := range 64 * side * side {
		if x, y := n%(8*side), n/(8*side); (x/side+y/side)%2 == 1 {
			img.Set(x, y, dark(x, y))
		} else {
			img.Set(x, y, color.White)
		}
	}
	for s, piece := range p.Pieces() {
		draw.Draw(img, image.Rect(0, 0, side, side).Add(image.Pt(s.File-1, 8-s.Rank).Mul(side)), pieceart.Paint(piece, side), image.Point{}, draw.Over)
	}
	return img
}

func green(_, _ int) color.Color { return color.RGBA{110, 150, 90, 255} }

// onScreen lays pictures down a dark screen of a phone's size.
func onScreen(pictures ...image.Image) image.Image {
	screen, top := imaging.New(1080, 2400, color.Gray{40}), 310
	for _, p := range pictures {
		screen, top = imaging.Paste(screen, p, image.Pt(23, top)), top+p.Bounds().Dy()+90
	}
	return screen
}

func asPNG(img image.Image) []byte {
	var file bytes.Buffer
	must(0, (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(&file, img))
	return file.Bytes()
}

func asJPEG(img image.Image) []byte {
	var file bytes.Buffer
	must(0, jpeg.Encode(&file, img, &jpeg.Options{Quality: 60}))
	return file.Bytes()
}

func placement(fen string) string { return strings.Fields(fen)[0] }

func TestOwnDiagramsAreReadBack(t *testing.T) {
	slow.Test(t)
	rng := rand.New(rand.NewPCG(3, 3))
	for n := range 12 {
		g := game("1. e4")
		for range 10 * n {
			if moves := g.Last().Moves(); len(moves) > 0 {
				g = g.Then(moves[rng.IntN(len(moves))])
			}
		}
		flip := n%2 == 1
		r, err := diagram.Read(t.Context(), asPNG(own(g, flip)))
		if err != nil || placement(r.FEN()) != placement(g.Last().FEN()) || !r.Sure() || r.BlackBelow != flip || !r.TurnKnown || r.Setup().Turn != g.Last().Turn() {
			t.Errorf("%s was read as %s: %+v, %v", g.Last().FEN(), r.FEN(), r, err)
		}
	}
}

func TestPicturesAsPeopleSendThem(t *testing.T) {
	slow.Test(t)
	g := game(italian)
	board := own(g, false)
	var asGIF bytes.Buffer
	must(0, gif.Encode(&asGIF, board, nil))
	// This segment says that the picture must be turned a quarter clockwise.
	const turned = "\xff\xe1\x00\x22Exif\x00\x00MM\x00\x2a\x00\x00\x00\x08\x00\x01\x01\x12\x00\x03\x00\x00\x00\x01\x00\x06\x00\x00\x00\x00\x00\x00"
	for name, file := range map[string][]byte{
		"a whole screen":      asJPEG(onScreen(imaging.Resize(board, 1030, 0, imaging.Lanczos))),
		"a thumbnail":         asJPEG(imaging.Resize(board, 260, 0, imaging.Lanczos)),
		"a GIF":               asGIF.Bytes(),
		"a WebP":              must(os.ReadFile("testdata/own.webp")),
		"a JPEG sideways":     slices.Insert(asJPEG(imaging.Rotate90(board)), 2, []byte(turned)...),
		"a dim, tilted photo": asJPEG(imaging.AdjustContrast(imaging.Rotate(board, 3, color.White), -40)),
		"other colours":       asPNG(painted(g.Last(), green)),
		"a book's hatching":   asPNG(painted(g.Last(), func(x, y int) color.Color { return color.Gray{uint8(255 * min((x+y)%6, 1))} })),
		"no paper": asPNG(imaging.AdjustFunc(painted(g.Last(), green), func(c color.NRGBA) color.NRGBA {
			return map[bool]color.NRGBA{false: c}[c == color.NRGBA{255, 255, 255, 255}]
		})),
	} {
		if r, err := diagram.Read(t.Context(), file); err != nil || placement(r.FEN()) != placement(g.Last().FEN()) {
			t.Errorf("%s was read as %s: %v", name, r.FEN(), err)
		}
	}
}

func TestWhatThePictureSaysBesidesThePieces(t *testing.T) {
	slow.Test(t)
	ending := game("8/8/1K6/2P5/8/5k2/8/8 w - - 0 1")
	for _, c := range []struct {
		name            string
		img             image.Image
		fen             string
		turnKnown, sure bool
	}{
		{"only the numbers show the side", own(ending, true), "8/8/1K6/2P5/8/5k2/8/8 b - - 0 1", false, true},
		{"nothing shows the side", painted(ending.Last(), green), "8/8/1K6/2P5/8/5k2/8/8 w - - 0 1", false, false},
		{"en passant", own(game("1. e4 a6 2. e5 d5"), true), "rnbqkbnr/1pp1pppp/p7/3pP3/8/8/PPPP1PPP/RNBQKBNR w KQkq d6 0 1", true, true},
		{"castling", own(game(italian+" 6. O-O"), false), "r1bqk2r/ppp2ppp/2np1n2/2b1p3/2B1P3/2PP1N2/PP3PPP/RNBQ1RK1 b kq - 0 1", true, true},
		{"a check", painted(game("1. e4 f5 2. Qh5+").Last(), green), "rnbqkbnr/ppppp1pp/8/5p1Q/4P3/8/PPPP1PPP/RNB1KBNR b KQkq - 0 1", true, true},
	} {
		if r, err := diagram.Read(t.Context(), asPNG(c.img)); err != nil || r.FEN() != c.fen || r.TurnKnown != c.turnKnown || r.Sure() != c.sure {
			t.Errorf("%s: got %s, turn known %t, sure %t, %v", c.name, r.FEN(), r.TurnKnown, r.Sure(), err)
		}
	}
}

func TestACoveredSquareIsInDoubt(t *testing.T) {
	slow.Test(t)
	rng, patch := rand.New(rand.NewPCG(1, 1)), image.NewGray(image.Rect(0, 0, 4, 4))
	for i := range patch.Pix {
		patch.Pix[i] = uint8(rng.IntN(256))
	}
	covered := imaging.Paste(painted(game(italian).Last(), green), imaging.Resize(patch, 48, 48, imaging.Linear), image.Pt(4*48, 4*48))
	if r := must(diagram.Read(t.Context(), asPNG(covered))); r.Sure() || !slices.Equal(r.DoubtfulSquares(), []solver.Square{{File: 5, Rank: 4}}) {
		t.Errorf("the doubts are %v", r.DoubtfulSquares())
	}
}

func TestOfTwoBoards(t *testing.T) {
	slow.Test(t)
	first, second := game(italian), game("1. d4 d5")
	for want, c := range map[diagram.Choice]struct {
		width int
		read  rules.Game
	}{diagram.FirstBoard: {700, first}, diagram.LargestBoard: {400, second}} {
		screen := onScreen(imaging.Resize(own(first, false), c.width, 0, imaging.Box), own(second, false))
		if r := must(diagram.Read(t.Context(), asPNG(screen))); r.Choice != want || placement(r.FEN()) != placement(c.read.Last().FEN()) {
			t.Errorf("choice %d gave %s, want choice %d", r.Choice, r.FEN(), want)
		}
	}
}

// atAnAngle shows a board as a camera in front of it would.
func atAnAngle(board image.Image) image.Image {
	img, side := imaging.New(900, 600, color.Gray{90}), float64(board.Bounds().Dx())
	for n := range 900 * 600 {
		depth := 1400 / (800 + float64(n/900))
		if p := image.Pt(int(side*(0.5+float64(n%900-450)*depth/800)), int(side*(1.7-depth)/0.65)); p.In(board.Bounds()) {
			img.Set(n%900, n/900, board.At(p.X, p.Y))
		}
	}
	return img
}

// claiming changes the size that a PNG's header gives.
func claiming(file []byte, width, height uint32) []byte {
	file = slices.Clone(file)
	binary.BigEndian.PutUint32(file[16:], width)
	binary.BigEndian.PutUint32(file[20:], height)
	binary.BigEndian.PutUint32(file[29:], crc32.ChecksumIEEE(file[12:29]))
	return file
}

func TestRefusals(t *testing.T) {
	slow.Test(t)
	board := painted(game(italian).Last(), green)
	whole := asPNG(board)
	for name, c := range map[string]struct {
		file []byte
		want diagram.Refusal
	}{
		"text":             {[]byte(italian), diagram.NoPicture},
		"nothing":          {nil, diagram.NoPicture},
		"HEIC":             {[]byte("\x00\x00\x00\x18ftypheic\x00\x00\x00\x00"), diagram.OtherKind},
		"AVIF":             {[]byte("\x00\x00\x00\x1cftypavif\x00\x00\x00\x00"), diagram.OtherKind},
		"a file cut short": {whole[:len(whole)/2], diagram.Damaged},
		"a huge size":      {claiming(whole, 6000, 5000), diagram.TooManyPixels},
		"deep colour":      {claiming(asPNG(image.NewNRGBA64(image.Rect(0, 0, 1, 1))), 4000, 4000), diagram.TooManyPixels},
		"one pixel":        {asPNG(image.NewGray(image.Rect(0, 0, 1, 1))), diagram.NoBoard},
		"one piece":        {asPNG(pieceart.Paint(solver.Piece{Role: solver.Queen}, 500)), diagram.NoBoard},
		"half a board":     {asPNG(onScreen(imaging.Crop(board, image.Rect(0, 0, 8*48, 4*48)))), diagram.PartOfABoard},
		"seven ranks":      {asPNG(onScreen(imaging.Crop(board, image.Rect(0, 0, 8*48, 7*48)))), diagram.PartOfABoard},
		"half a rank gone": {asPNG(imaging.Crop(board, image.Rect(0, 24, 8*48, 8*48))), diagram.PartOfABoard},
		"ten by ten":       {render.Diagram{Board: must(solver.NewBoard(10, 10))}.PNG(), diagram.LargerBoard},
		"at an angle":      {asJPEG(atAnAngle(board)), diagram.RealBoard},
	} {
		if r, err := diagram.Read(t.Context(), c.file); !errors.Is(err, c.want) {
			t.Errorf("%s gave %s and %v, want %v", name, r.FEN(), err, c.want)
		}
	}
}

func TestReadingCanBeStopped(t *testing.T) {
	if _, err := diagram.Read(effort.Limit(t.Context(), 1000, context.Canceled), asPNG(own(game(italian), false))); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func BenchmarkAPhonesScreen(b *testing.B) {
	file := asPNG(onScreen(imaging.Resize(own(game(italian), false), 1030, 0, imaging.Lanczos)))
	b.ReportAllocs()
	for b.Loop() {
		must(diagram.Read(b.Context(), file))
	}
}

// jpegHeader returns the start of a JPEG of 16 million pixels. The marker says whether it is progressive.
func jpegHeader(marker, channels byte) []byte {
	const side = 4000
	file := []byte("\xff\xd8\xff\xe0\x00\x10JFIF\x00\x01\x01\x00\x00\x01\x00\x01\x00\x00")
	file = append(file, 0xff, marker, 0, 8+3*channels, 8, side>>8, side&0xff, side>>8, side&0xff, channels)
	for channel := range channels {
		file = append(file, 1+channel, 0x11, 0)
	}
	return file
}

func TestAJPEGThatNeedsMoreMemoryMayHaveFewerPixels(t *testing.T) {
	const baseline, progressive = 0xc0, 0xc2
	for name, c := range map[string]struct {
		file []byte
		want diagram.Refusal
	}{
		// This one passes the limit, and then turns out to have no pixels.
		"ordinary":         {jpegHeader(baseline, 3), diagram.Damaged},
		"progressive":      {jpegHeader(progressive, 3), diagram.TooManyPixels},
		"CMYK":             {jpegHeader(baseline, 4), diagram.TooManyPixels},
		"progressive CMYK": {jpegHeader(progressive, 4), diagram.TooManyPixels},
	} {
		if _, err := diagram.Read(t.Context(), c.file); !errors.Is(err, c.want) {
			t.Errorf("%s gave %v, want %v", name, err, c.want)
		}
	}
}
