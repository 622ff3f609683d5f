package render

import "image"

// Stars is the picture of an award. It has Of stars, and the first Won of them are gold.
type Stars struct{ Won, Of int }

// PNG returns the picture, 720 pixels wide. A star that was not won is hollow, so that it differs by more than its colour.
func (s Stars) PNG() []byte {
	const height, largest = 280, 210
	c := newCanvas(image.Pt(pictureSide, height))
	defer c.release()
	c.fill(c.bounds, frameInk)
	count := min(max(s.Of, 1), 10)
	room := pictureSide / count
	size := min(room-16, largest)
	for n := range count {
		centre := image.Pt(room*n+room/2, height/2+size/20)
		if n < s.Won {
			c.stamp(star.mask(size), centre, starInk)
		} else {
			c.stamp(star.mask(size), centre, brickInk)
			c.stamp(star.mask(size*4/5), centre, frameInk)
		}
	}
	return encodePNG(c)
}
