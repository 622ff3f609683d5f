package say

import (
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// Fold makes typed words comparable with the catalogue's. It drops capitals, accents and apostrophes, which people often leave out.
func Fold(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.Is(unicode.Mn, r) || strings.ContainsRune("'’ʼ", r) {
			return -1
		}
		return unicode.ToLower(r)
	}, norm.NFD.String(text))
}
