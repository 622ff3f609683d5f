// The race detector makes sync.Pool drop items at random. Regular expressions then allocate their
// working memory again and again, so a count of bytes says nothing about the reader.
//go:build !race

package pgn_test

import (
	"strings"
	"testing"

	"boardsight/internal/chess/pgn"
)

func TestMemoryGrowsNoFasterThanTheInput(t *testing.T) {
	if testing.Short() {
		t.Skip("it reads many large texts")
	}
	const mostPerByte = 400
	perByte := func(unit string, size int) int {
		text := strings.Repeat(unit, size/len(unit))
		return allocatedBy(func() {
			if paste, err := pgn.Split(text); err == nil && paste.Games() > 0 {
				_, _ = paste.Game(0) // most of these are refused, and only the cost matters
			}
		}) / len(text)
	}
	for _, unit := range pgn.AwkwardUnits {
		// Growth by the square would give ten times as much. The slack is for pools, which a garbage collection may empty.
		if small, large := perByte(unit, 1_500), perByte(unit, 15_000); large > 3*small+100 || large > mostPerByte {
			t.Errorf("%q: %d bytes for each one read, and %d with ten times as many", unit, small, large)
		}
	}
}
