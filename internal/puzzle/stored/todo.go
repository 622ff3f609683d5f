package stored

import "boardsight/internal/puzzle"

// Wording is [Describe] for a caller that does not yet take messages.
func Wording(summary string, q puzzle.Question) string { return Describe(summary, q).Todo() }

// Wordings is [Descriptions] for a caller that does not yet take messages.
type Wordings Descriptions

// Word is [Descriptions.Of] in English.
func (w Wordings) Word(summary, kindID string, level int, body string) string {
	return Descriptions(w).Of(summary, kindID, level, body).Todo()
}
