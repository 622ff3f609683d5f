package render

import (
	"bytes"
	"image"
	"image/color"
	"image/draw"
	"image/gif"
	"image/png"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"boardsight/internal/testkit/slow"
	"boardsight/solver"
)

func sq(name string) solver.Square {
	return solver.Square{File: int(name[0]-'a') + 1, Rank: int(name[1] - '0')}
}

func decode(t *testing.T, d Diagram) *image.Paletted {
	t.Helper()
	img, err := png.Decode(bytes.NewReader(d.PNG()))
	if err != nil {
		t.Fatal(err)
	}
	return img.(*image.Paletted)
}

// cellOf finds a square on an 8x8 picture without the help of the code under test.
func cellOf(name string, flip bool) image.Rectangle {
	column, row := int(name[0]-'a'), 8-int(name[1]-'0')
	if flip {
		column, row = 7-column, 7-row
	}
	return image.Rect(0, 0, 82, 82).Add(image.Pt(56+82*column, 8+82*row))
}

func same(a, b color.Color) bool { return color.RGBAModel.Convert(a) == color.RGBAModel.Convert(b) }

func middle(img image.Image, r image.Rectangle) color.Color {
	return img.At((r.Min.X+r.Max.X)/2, (r.Min.Y+r.Max.Y)/2)
}

func knightRoute() Diagram {
	return Diagram{
		Board:  solver.StandardBoard(),
		Pieces: map[solver.Square]solver.Piece{sq("a1"): {Role: solver.Knight}},
		Marks:  []Mark{{sq("a1"), Start}, {sq("h8"), Target}},
		Route:  []solver.Square{sq("a1"), sq("b3"), sq("d4"), sq("e6"), sq("f8"), sq("g6"), sq("h8")},
	}
}

func TestA1IsDarkAndThingsAreWhereTheyBelongFromEitherSide(t *testing.T) {
	reach, err := solver.Position{Board: solver.StandardBoard(), Obstacles: []solver.Square{sq("d8")}}.QueenReach(sq("d3"))
	if err != nil {
		t.Fatal(err)
	}
	for _, flip := range []bool{false, true} {
		img := decode(t, Diagram{Board: solver.StandardBoard(), Flip: flip, Rays: reach.Rays[:], Obstacles: []solver.Square{sq("d8")}})
		if img.Bounds() != image.Rect(0, 0, 720, 720) || !same(middle(img, cellOf("a1", flip)), darkSquare) ||
			!same(middle(img, cellOf("h1", flip)), lightSquare) {
			t.Errorf("flip %v: wrong size or colours", flip)
		}
		for s := range solver.StandardBoard().Area().Squares {
			name := string(rune('a'+s.File-1)) + string(rune('0'+s.Rank))
			dotted, reached := same(middle(img, cellOf(name, flip)), moveInk), slices.Contains(slices.Collect(reach.Squares), s)
			if dotted != reached && name != "d3" {
				t.Errorf("flip %v: %s has dot %v", flip, name, dotted)
			}
		}
		if top := cellOf("d8", flip).Min; !same(img.At(top.X+20, top.Y+20), brickInk) {
			t.Errorf("flip %v: no bricks on d8", flip)
		}
	}
}

func TestEverythingOnASquareHasAShapeOfItsOwn(t *testing.T) {
	at, board := sq("d4"), solver.StandardBoard()
	diagrams := []Diagram{{Board: board}, {Board: board, Obstacles: []solver.Square{at}}}
	for kind := Start; kind <= Reachable; kind++ {
		// The last move is also said in words.
		if kind != LastMove {
			diagrams = append(diagrams, Diagram{Board: board, Marks: []Mark{{at, kind}}})
		}
	}
	for role := solver.King; role <= solver.Pawn; role++ {
		diagrams = append(diagrams, Diagram{Board: board, Pieces: map[solver.Square]solver.Piece{at: {Role: role}}})
	}
	// An outline is where the colour changes, whatever the colours are.
	var outlines [][]bool
	for n, d := range diagrams {
		img, cell := decode(t, d), cellOf("d4", false)
		var outline []bool
		for y := cell.Min.Y; y < cell.Max.Y; y++ {
			for x := cell.Min.X; x < cell.Max.X-1; x++ {
				outline = append(outline, img.ColorIndexAt(x, y) != img.ColorIndexAt(x+1, y))
			}
		}
		for m, other := range outlines {
			differences := 0
			for i := range outline {
				if outline[i] != other[i] {
					differences++
				}
			}
			if differences < 60 {
				t.Errorf("diagrams %d and %d differ in only %d pixels of outline", m, n, differences)
			}
		}
		outlines = append(outlines, outline)
	}
}

func TestBlackPiecesAreBlackAndWhiteOnesWhite(t *testing.T) {
	for role := solver.King; role <= solver.Pawn; role++ {
		for side, want := range map[solver.Color]ink{solver.White: white, solver.Black: black} {
			img := decode(t, Diagram{Board: solver.StandardBoard(), Pieces: map[solver.Square]solver.Piece{sq("d4"): {Color: side, Role: role}}})
			if pixels := bytes.Count(img.Pix, []byte{uint8(1 + img.Palette[1:].Index(want))}); pixels < 450 {
				t.Errorf("role %d, side %d: only %d pixels of its colour", role, side, pixels)
			}
		}
	}
}

func randomDiagram(rng *rand.Rand) Diagram {
	sides := []int{1, 2, 3, 8, 8, 13, 26, 27, 90, 5000, solver.MaxSide}
	d := Diagram{Flip: rng.IntN(2) == 0, Step: rng.IntN(3), Pieces: map[solver.Square]solver.Piece{}, Notes: map[solver.Square]string{}}
	if rng.IntN(5) > 0 {
		d.Board, _ = solver.NewBoard(sides[rng.IntN(len(sides))], sides[rng.IntN(len(sides))])
	}
	within := func(a solver.Area) solver.Square {
		files, ranks := a.Size()
		return solver.Square{File: a.Min.File + rng.IntN(files), Rank: a.Min.Rank + rng.IntN(ranks)}
	}
	from := within(d.Board.Area())
	near := d.Board.Window(solver.Area{Min: from, Max: from}, sides[rng.IntN(len(sides))])
	d.Pieces[from], d.Notes[from] = solver.Piece{Role: solver.Knight}, "note"
	for range rng.IntN(12) {
		d.Obstacles = append(d.Obstacles, within(near), within(solver.InfiniteBoard().Area()))
		d.Marks = append(d.Marks, Mark{within(near), MarkKind(rng.IntN(int(Reachable) + 1))})
	}
	switch rng.IntN(3) {
	case 0:
		reach, _ := solver.Position{Board: d.Board, Obstacles: d.Obstacles}.QueenReach(from)
		d.Rays = reach.Rays[:]
	case 1:
		d.Route = []solver.Square{from, within(near), within(near), within(solver.InfiniteBoard().Area())}
	default:
		d.Distances = map[solver.Square]int{within(near): rng.IntN(500), within(near): 1}
	}
	return d
}

func TestAnyDiagramGivesTheSameValidPictureEachTime(t *testing.T) {
	slow.Test(t)
	rng := rand.New(rand.NewPCG(5, 5))
	for n := range slow.Trials(200) {
		d := randomDiagram(rng)
		img := decode(t, d)
		if size := img.Bounds().Size(); max(size.X, size.Y) > pictureSide || bytes.IndexByte(img.Pix, 0) >= 0 {
			t.Fatalf("%+v: size %v, or a pixel left undrawn", d, size)
		}
		if first := d.PNG(); !bytes.Equal(first, d.PNG()) {
			t.Fatalf("%+v: two different pictures", d)
		}
		if _, fits := d.shownArea(); fits == (d.Text() == "") {
			t.Fatalf("%+v: text %q", d, d.Text())
		}
		if n%10 == 0 {
			if _, err := gif.DecodeAll(bytes.NewReader(d.GIF())); err != nil {
				t.Fatal(err)
			}
		}
	}
}

func TestThePNGHoldsExactlyThePixelsThatWereDrawn(t *testing.T) {
	slow.Test(t)
	rng := rand.New(rand.NewPCG(6, 6))
	for n := range 300 {
		c := newCanvas(image.Pt(1+rng.IntN(300), 1+rng.IntN(140)))
		for i := range 255 {
			c.palette = append(c.palette, rgb(uint32(i)))
		}
		// From noise to long runs and repeated rows, to meet every path of the encoder.
		colours, width := 1+rng.IntN(256), c.bounds.Dx()
		for i := range c.pix {
			switch {
			case i >= width && n%3 == 0 && rng.IntN(1+n) > 0:
				c.pix[i] = c.pix[i-width]
			case i > 0 && rng.IntN(1+n) > 0:
				c.pix[i] = c.pix[i-1]
			default:
				c.pix[i] = uint8(rng.IntN(1 + rng.IntN(colours)))
			}
		}
		img, err := png.Decode(bytes.NewReader(encodePNG(c)))
		if err != nil || !bytes.Equal(img.(*image.Paletted).Pix, c.pix) {
			t.Fatalf("picture %d, of size %v, came back changed: %v", n, c.bounds, err)
		}
	}
}

func TestTheGIFEndsOnTheLastStepAndStoresOnlyChanges(t *testing.T) {
	d := knightRoute()
	file := d.GIF()
	animation, err := gif.DecodeAll(bytes.NewReader(file))
	if err != nil || len(animation.Image) != 1+6*4 || len(file) > 100_000 {
		t.Fatalf("%d bytes, error %v", len(file), err)
	}
	screen := image.NewRGBA(animation.Image[0].Bounds())
	for i, frame := range animation.Image {
		draw.Draw(screen, frame.Bounds(), frame, frame.Bounds().Min, draw.Over)
		if size := frame.Bounds().Size(); i > 0 && size.X*size.Y > 720*720/4 {
			t.Errorf("frame %d is %v", i, size)
		}
	}
	d.Step = 6
	want := decode(t, d)
	for y := range 720 {
		for x := range 720 {
			if !same(screen.At(x, y), want.At(x, y)) {
				t.Fatalf("the last frame differs at %d,%d", x, y)
			}
		}
	}
}

func TestText(t *testing.T) {
	d := knightRoute()
	d.Step, d.Flip, d.Obstacles = 2, true, []solver.Square{sq("c2")}
	want := strings.Join([]string{
		"1  .  .  .  .  .  .  .  .",
		"2  .  .  .  .  .  #  .  .",
		"3  .  .  .  .  .  .  1  .",
		"4  .  .  .  .  N  .  .  .",
		"5  .  .  .  .  .  .  .  .",
		"6  .  .  .  .  .  .  .  .",
		"7  .  .  .  .  .  .  .  .",
		"8  O  .  .  .  .  .  .  .",
		"   h  g  f  e  d  c  b  a\n",
	}, "\n")
	if got := d.Text(); got != want {
		t.Errorf("got\n%s", got)
	}
}

func TestTheCacheIsBounded(t *testing.T) {
	var c cache[int, int]
	for i := range 3 * maxCacheEntries {
		if got := c.get(i, func() int { return -i }); got != -i || len(c.values) > maxCacheEntries {
			t.Fatalf("key %d gave %d, with %d entries", i, got, len(c.values))
		}
	}
}

func count(img *image.Paletted, within image.Rectangle, want ink) (pixels int) {
	for y := within.Min.Y; y < within.Max.Y; y++ {
		for x := within.Min.X; x < within.Max.X; x++ {
			if same(img.At(x, y), want) {
				pixels++
			}
		}
	}
	return pixels
}

func TestOnlyAMoveThatThePieceCannotMakeIsRed(t *testing.T) {
	slow.Test(t)
	for role, own := range map[solver.Role]string{solver.King: "b2", solver.Queen: "b2 b8 h8", solver.Rook: "b8", solver.Bishop: "h8", solver.Knight: "c3"} {
		for _, to := range []string{"b2", "b8", "h8", "c3"} {
			from := sq("b1")
			if to == "h8" {
				from = sq("a1")
			}
			img := decode(
				t,
				Diagram{Board: solver.StandardBoard(), Pieces: map[solver.Square]solver.Piece{from: {Role: role}}, Route: []solver.Square{from, sq(to)}},
			)
			legal := strings.Contains(own, to) || role == solver.Rook && to == "b2"
			if red := count(img, img.Bounds(), dangerInk) > 0; red == legal {
				t.Errorf("role %d to %s: red is %v", role, to, red)
			}
		}
	}
}

func TestCoordinatesCanBeReadOnAPhone(t *testing.T) {
	img, height := decode(t, Diagram{Board: solver.StandardBoard()}), 0
	for y := cellOf("a8", false).Min.Y; y < cellOf("a8", false).Max.Y; y++ {
		height += min(count(img, image.Rect(0, y, 56, y+1), labelInk), 1)
	}
	if onPhone := height * 300 / 720; onPhone < 13 {
		t.Errorf("the 8 is %d pixels high at a width of 300", onPhone)
	}
}

func TestABlackPieceStandsOutOnTheDarkestDistance(t *testing.T) {
	pieces := map[solver.Square]solver.Piece{sq("d4"): {Color: solver.Black, Role: solver.Pawn}}
	img := decode(t, Diagram{Board: solver.StandardBoard(), Pieces: pieces, Distances: map[solver.Square]int{sq("a1"): 1, sq("d4"): 6}})
	if around := cellOf("d4", false).Inset(14); count(img, around, distanceInks[len(distanceInks)-1]) > 0 {
		t.Error("the pawn stands on purple")
	}
}

// A phone shows the picture 270 pixels wide.
func TestAnArrowBetweenNeighboursIsNotHiddenByThem(t *testing.T) {
	for _, to := range []string{"d5", "e4", "d3", "c4"} {
		pieces := map[solver.Square]solver.Piece{sq("d4"): {Role: solver.Queen}, sq(to): {Color: solver.Black, Role: solver.Queen}}
		img := decode(t, Diagram{Board: solver.StandardBoard(), Pieces: pieces, Threats: []Attack{{sq("d4"), sq(to)}}})
		var seen image.Rectangle
		both := cellOf("d4", false).Union(cellOf(to, false))
		for y := both.Min.Y; y < both.Max.Y; y++ {
			for x := both.Min.X; x < both.Max.X; x++ {
				if same(img.At(x, y), dangerInk) {
					seen = seen.Union(image.Rect(x, y, x+1, y+1))
				}
			}
		}
		if onPhone := max(seen.Dx(), seen.Dy()) * 270 / 720; onPhone < 18 {
			t.Errorf("the arrow to %s is %d pixels long on a phone", to, onPhone)
		}
	}
}

func TestATargetOnADistanceMapKeepsItsRingAndItsNumber(t *testing.T) {
	d := Diagram{Board: solver.StandardBoard(), Marks: []Mark{{sq("g2"), Target}}, Distances: map[solver.Square]int{sq("g2"): 3}}
	three := decode(t, d)
	if !strings.Contains(d.Text(), "O3") || count(three, cellOf("g2", false), targetInk) == 0 {
		t.Errorf("no target in the picture, or in\n%s", d.Text())
	}
	d.Distances[sq("g2")] = 4
	if centre := cellOf("g2", false).Inset(31); count(three, centre, white) == count(decode(t, d), centre, white) {
		t.Error("a 3 and a 4 look alike")
	}
}
