package render

import (
	"bytes"
	"image"
	"image/color"
	"image/gif"
)

// Delays are in hundredths of a second.
const (
	openingDelay = 90
	flightDelay  = 5
	landingDelay = 45
	hurriedDelay = 15
	closingDelay = 250

	maxFlownMoves = 12
	maxLandings   = 40
)

// GIF returns a looping animation of the piece on the first square of Route
// walking along it. Step is ignored. A long route is shown in strides.
func (d Diagram) GIF() []byte {
	v := d.view()
	c := newCanvas(v.size())
	defer c.release()

	// The last pose has every colour, so drawing it first gives them the best
	// places in the palette that all frames share.
	poses, delays := d.timeline()
	v.draw(c, d, poses[len(poses)-1])
	animation := gif.GIF{Delay: delays}
	shown := make([]uint8, len(c.pix))
	for _, p := range poses {
		v.draw(c, d, p)
		animation.Image = append(animation.Image, changesSince(shown, c))
		animation.Disposal = append(animation.Disposal, gif.DisposalNone)
	}

	palette := make(color.Palette, len(c.palette))
	for n, i := range c.palette {
		palette[n] = i
	}
	for _, frame := range animation.Image {
		frame.Palette = palette
	}
	animation.Config = image.Config{ColorModel: palette, Width: c.bounds.Dx(), Height: c.bounds.Dy()}
	var file bytes.Buffer
	if err := gif.EncodeAll(&file, &animation); err != nil {
		panic("render: " + err.Error()) // the frames are well formed and the writer cannot fail
	}
	return file.Bytes()
}

func (d Diagram) timeline() (poses []pose, delays []int) {
	poses, delays = []pose{{}}, []int{openingDelay}
	moves := len(d.Route) - 1
	landings := min(moves, maxLandings)
	for n := 1; n <= landings; n++ {
		move, delay := n*moves/landings, hurriedDelay
		if moves <= maxFlownMoves {
			delay = landingDelay
			for _, part := range []float64{0.2, 0.5, 0.8} {
				poses, delays = append(poses, pose{move - 1, float64(move-1) + part}), append(delays, flightDelay)
			}
		}
		poses, delays = append(poses, pose{move, float64(move)}), append(delays, delay)
	}
	delays[len(delays)-1] = closingDelay
	return poses, delays
}

// changesSince returns a frame that holds only what differs between shown and
// the canvas, and brings shown up to date.
func changesSince(shown []uint8, c *canvas) *image.Paletted {
	width := c.bounds.Dx()
	var changed image.Rectangle
	for y := range c.bounds.Dy() {
		now, before := c.row(y, 0, width), shown[y*width:][:width]
		if bytes.Equal(now, before) {
			continue
		}
		left, right := 0, width
		for now[left] == before[left] {
			left++
		}
		for now[right-1] == before[right-1] {
			right--
		}
		changed = changed.Union(image.Rect(left, y, right, y+1))
	}
	if changed.Empty() {
		changed = image.Rect(0, 0, 1, 1)
	}
	frame := image.NewPaletted(changed, nil)
	for y := changed.Min.Y; y < changed.Max.Y; y++ {
		now, before := c.row(y, changed.Min.X, changed.Max.X), shown[y*width+changed.Min.X:]
		out := frame.Pix[frame.PixOffset(changed.Min.X, y):]
		for x, index := range now {
			if before[x] != index {
				out[x], before[x] = index, index
			}
		}
	}
	return frame
}
