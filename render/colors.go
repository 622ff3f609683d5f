package render

import "image/color"

// An ink is a colour and an opacity.
type ink = color.NRGBA

func rgb(hex uint32) ink { return ink{R: uint8(hex >> 16), G: uint8(hex >> 8), B: uint8(hex), A: 255} }

func translucent(i ink, percent int) ink {
	i.A = uint8(percent * 255 / 100)
	return i
}

var (
	white       = rgb(0xffffff)
	black       = rgb(0x000000)
	frameInk    = rgb(0x262421)
	chartInk    = rgb(0x2e9e44)
	labelInk    = rgb(0xe6e1d8)
	lightSquare = rgb(0xf0d9b5)
	darkSquare  = rgb(0xb58863)
	startInk    = translucent(rgb(0x9bc700), 50)
	moveInk     = rgb(0x17672a)
	targetInk   = rgb(0x1450b8)
	selectedInk = rgb(0x7a22c9)
	dangerInk   = rgb(0xc4201a)
	brickInk    = rgb(0x7d8794)
	mortarInk   = rgb(0x343a42)
	amberInk    = rgb(0xd97a00)
	starInk     = rgb(0xffcf24)

	whiteControlInk = rgb(0x7fb2e8)
	blackControlInk = rgb(0xe8846f)
	contestedInk    = rgb(0xb5b5b5)
)

// distanceInks run from light to dark so that their order survives any kind
// of colour blindness.
var distanceInks = []ink{rgb(0xfff3a0), rgb(0xb4e08a), rgb(0x5cc4a4), rgb(0x2a8fb0), rgb(0x34549e), rgb(0x3d2470)}

var missInks = []ink{rgb(0xffc94d), rgb(0xfb8c3a), rgb(0xdf3b26), rgb(0x8c0d1e)}

// heatInk returns the colour of value on a scale from 1 to most, in few enough
// steps to leave room in the palette, and a colour that can be read on it.
func heatInk(scale []ink, value, most int) (fill, text ink) {
	const maxSteps = 12
	steps := min(max(most-1, 1), maxSteps)
	step := min(max(value-1, 0)*steps/max(most-1, 1), steps)
	position := step * (len(scale) - 1) * 255 / steps
	low := position / 255
	fill = mix(scale[low], scale[min(low+1, len(scale)-1)], position%255)
	if 299*int(fill.R)+587*int(fill.G)+114*int(fill.B) > 135_000 {
		return fill, black
	}
	return fill, white
}

// mix lays over on under at an opacity from 0 to 255.
func mix(under, over ink, opacity int) ink {
	channel := func(a, b uint8) uint8 { return uint8((int(a)*(255-opacity) + int(b)*opacity + 127) / 255) }
	return ink{R: channel(under.R, over.R), G: channel(under.G, over.G), B: channel(under.B, over.B), A: 255}
}
