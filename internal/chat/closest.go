package chat

import (
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"
)

// Closest returns the name that typed is most likely a slip for, if any is near.
func Closest(typed string, names []string) (string, bool) {
	const longestName = 40
	if typed == "" || len(typed) > longestName {
		return "", false
	}
	typed = strings.ToLower(typed)
	best, bestGap := "", min(2, (len(typed)+1)/3)+1
	for _, name := range names {
		lower := strings.ToLower(name)
		gap := levenshtein.ComputeDistance(typed, lower)
		if len(typed) >= 3 && strings.HasPrefix(lower, typed) || gap == 2 && slices.Equal(sortedLetters(typed), sortedLetters(lower)) {
			gap = min(gap, 1)
		}
		if gap < bestGap {
			best, bestGap = name, gap
		}
	}
	return best, best != ""
}

func sortedLetters(word string) []rune { return slices.Sorted(slices.Values([]rune(word))) }
