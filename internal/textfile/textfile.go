// Package textfile turns the bytes of a file that somebody saved into text.
package textfile

import (
	"io"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Decode reads UTF-8, or the UTF-16 that a byte-order mark announces. Any other byte becomes U+FFFD.
// It guesses no older encoding: the libraries that do so look only at a file's start, and garble UTF-8 whose first accent comes later.
func Decode(file io.Reader) io.Reader {
	return transform.NewReader(file, unicode.BOMOverride(unicode.UTF8.NewDecoder()))
}

// IsGarbled reports whether some of a text's bytes could not be read as letters.
func IsGarbled(text string) bool { return strings.ContainsAny(text, "\ufffd\x00") }
