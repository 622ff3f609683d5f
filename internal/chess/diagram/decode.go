package diagram

import (
	"bytes"
	"image"
	"image/color"
	"net/http"
	"slices"

	"github.com/disintegration/imaging"
	_ "golang.org/x/image/webp" // imaging brings in PNG, JPEG and GIF

	"boardsight/internal/lazy"
)

const (
	// MostBytes is the size of the largest picture that is read. Callers stop fetching there.
	MostBytes = 25 << 20
	// HeadBytes is how much of a file [IsPicture] needs.
	HeadBytes = 16
	// mostPixels allows for the photos of 24 megapixels that phones take.
	mostPixels = 26_000_000
)

var readable = []string{"image/png", "image/jpeg", "image/gif", "image/webp"}

// otherKind matches the start of a HEIC or an AVIF file.
var otherKind = lazy.Compile(`(?s)^.{4}ftyp(?:hei|hev|mif|msf|avi)`)

// IsPicture reports whether a file that begins so is a picture, even of a kind that cannot be read.
func IsPicture(head []byte) bool {
	return slices.Contains(readable, http.DetectContentType(head)) || otherKind.Match(head)
}

func decode(file []byte) (image.Image, error) {
	switch {
	case otherKind.Match(file):
		return nil, OtherKind
	case !IsPicture(file):
		return nil, NoPicture
	}
	config, format, err := image.DecodeConfig(bytes.NewReader(file))
	if err != nil {
		return nil, Damaged
	}
	if int64(config.Width)*int64(config.Height)*costOfAPixel(file, config, format) > mostPixels {
		return nil, TooManyPixels
	}
	img, err := imaging.Decode(bytes.NewReader(file), imaging.AutoOrientation(true))
	if err != nil {
		return nil, Damaged
	}
	return img, nil
}

// costOfAPixel is 2 for the kinds of picture that take at least twice the usual memory to decode, and otherwise 1. Those
// kinds are pictures with 16 bits to a colour, progressive JPEGs, and JPEGs in the four inks of print (CMYK).
func costOfAPixel(file []byte, config image.Config, format string) int64 {
	const progressiveFrame = "\xff\xc2\x00\x11\x08"
	switch config.ColorModel {
	case color.RGBA64Model, color.NRGBA64Model, color.CMYKModel:
		return 2
	}
	if format == "jpeg" && bytes.Contains(file, []byte(progressiveFrame)) {
		return 2
	}
	return 1
}
