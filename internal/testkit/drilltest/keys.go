package drilltest

import (
	"strings"

	"boardsight/internal/puzzle"
)

// A Key is a key of a puzzle's keypad, with what its line carries.
type Key struct {
	Label string
	Draft puzzle.Draft
	// Submits is set if it completes the answer.
	Submits bool
}

// Keys returns the keys that continue a draft, and reports whether Submit is offered too.
func Keys(q puzzle.Question, d puzzle.Draft) (keys []Key, ready bool) {
	pad := q.Pad(d, puzzle.Lines{Tap: "tap", Answer: "answer"})
	for _, key := range pad.Keys {
		command, packed, _ := strings.Cut(key.Line, " draft:")
		draft, _ := puzzle.UnpackDraft(packed)
		keys = append(keys, Key{key.Label.English(), draft, command != "tap"})
	}
	return keys, pad.Submit != ""
}
