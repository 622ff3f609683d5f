package pgn

import (
	"strings"

	"boardsight/internal/chess/pgn/internal/lex"
	"boardsight/internal/lazy"
)

var (
	fenLabel      = lazy.Compile(`(?i)^fen:`)
	bestMovesNext = lazy.Compile(`\bbm +[^;"\r\n]`)
)

// SplitSolution is [Split] for a text that is meant as a puzzle. If it begins with a bare FEN,
// that is read as a FEN tag, so the moves after it are a solution and need no numbers.
func SplitSolution(text string) (Paste, error) {
	bare := strings.TrimSpace(text)
	bare = strings.TrimSpace(bare[len(fenLabel.FindString(bare)):])
	head := bare[:min(len(bare), lex.LongestTalk)]
	if len(text) > MaxPasteBytes || !lex.BeginsWithFEN(head) || bestMovesNext.MatchString(head) {
		return Split(text)
	}
	_, rest := lex.CutFEN(bare)
	return splitText(writeTag("FEN", strings.TrimSuffix(bare, rest)) + rest)
}
