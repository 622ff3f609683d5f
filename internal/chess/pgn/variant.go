package pgn

import (
	"slices"
	"strings"
	"unicode"

	"boardsight/internal/lazy"
	"boardsight/internal/notation"
	"boardsight/internal/say/msg"
)

// variantName finds a variant in a heading or a link, where most words name none. A Variant tag is treated more
// strictly: any name in it is a variant, unless it is known to mean standard chess.
var variantName = lazy.Compile(`(?i)\b(?:chess[ -]?960|fischer[ -]?r?andom|crazyhouse|bughouse|king[ -]?of[ -]?the[ -]?hill|` +
	`(?:three|3)[ -]?check|antichess|giveaway|atomic|horde|racing[ -]?kings|duck[ -]?chess|fog[ -]of[ -]war)\b`)

var standardNames = []string{
	"", "standard", "normal", "classical", "classic", "orthodox", "regular", "none", "unknown",
	"fromposition", "setup", "odds", "rapid", "blitz", "bullet", "correspondence",
}

func isStandard(variant string) bool {
	letters := strings.Map(func(r rune) rune {
		if !unicode.IsLetter(r) && !unicode.IsDigit(r) {
			return -1
		}
		return unicode.ToLower(r)
	}, variant)
	return slices.Contains(standardNames, strings.TrimSuffix(letters, "chess"))
}

func errVariant(name string) error {
	return notation.FaultIn(name, msg.PgnVariant)
}
