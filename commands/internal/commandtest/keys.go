package commandtest

import (
	"fmt"
	"slices"
	"unicode/utf8"

	"boardsight/internal/chat"
	"boardsight/internal/say"
)

// These sizes are estimates in pixels, for a phone that is 390 wide.
const (
	rowWidth       = 314
	narrowestKey   = 52
	keyPadding     = 24
	gapBetweenKeys = 8
	letterWidth    = 8
)

// wrappedKeys reports the rows of keys that fit a phone in English, but would wrap in another language.
// A wrapped row moves every key below it, so that a thumb finds them in new places.
func wrappedKeys(r chat.Reply) (faults []string) {
	english := say.Languages()[0]
	for _, row := range r.Buttons {
		if !slices.ContainsFunc(row, func(b chat.Button) bool { return b.Key }) || widthOf(row, english) > rowWidth {
			continue
		}
		for _, l := range say.Languages()[1:] {
			if widthOf(row, l) > rowWidth {
				faults = append(faults, fmt.Sprintf("in %s, the row of keys that ends in %q is too wide", l.Conventions().Code, row[len(row)-1].Label.In(l)))
			}
		}
	}
	return faults
}

func widthOf(row []chat.Button, l say.Language) int {
	width := -gapBetweenKeys
	for _, b := range row {
		width += gapBetweenKeys + max(narrowestKey, keyPadding+letterWidth*utf8.RuneCountInString(b.Label.In(l)))
	}
	return width
}
