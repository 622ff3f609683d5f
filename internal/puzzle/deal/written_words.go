package deal

import (
	"encoding/json"
	"slices"

	"boardsight/internal/chess/written"
	"boardsight/internal/markup"
)

const (
	longestTitle = 100
	// mostWordBytes is the most that one puzzle's title and comments may take when they
	// are stored. The title and the introduction always fit.
	mostWordBytes = 8000
)

// Shorten cuts a written puzzle's title and comments to what may be stored, and reports whether it cut anything.
// Comments on the solution get room before those on other moves. No verdict depends on a comment.
func Shorten(w written.Puzzle) (short written.Puzzle, cut bool) {
	room := mostWordBytes
	keep := func(text string, longest int, size func(string) int) string {
		whole := markup.OneLine(text)
		kept := markup.Clip(whole, longest)
		if size(kept) > room {
			kept = ""
		} else {
			room -= size(kept)
		}
		cut = cut || kept != whole
		return kept
	}
	short = w
	short.Title, short.Comments, short.Variations = keep(w.Title, longestTitle, textBytes), slices.Clone(w.Comments), nil
	// The first comment is stored twice, since it is also the introduction.
	short.Comments[0] = keep(w.Comments[0], markup.MaxLongQuote, func(text string) int { return 2 * textBytes(text) })
	for ply := 1; ply < len(w.Comments); ply++ {
		short.Comments[ply] = keep(w.Comments[ply], markup.MaxLongQuote, textBytes)
	}
	for _, v := range w.Variations {
		if v.Comment = keep(v.Comment, markup.MaxLongQuote, variationBytes); v.Comment != "" {
			short.Variations = append(short.Variations, v)
		}
	}
	return short, cut
}

// StoredBytes is the most that a written puzzle takes when it is stored.
func StoredBytes(w written.Puzzle) int {
	// puzzleBytes allows for the FEN, the aim and the names of the fields.
	const puzzleBytes, moveBytes, commentBytes = 300, len("e7e8q "), len(`"",`)
	size := puzzleBytes + moveBytes*(w.Solution.Plies()+len(w.Also)) + textBytes(w.Title) + textBytes(w.Comments[0])
	size += ratingBytes(w.Solution)
	for _, line := range w.Alternatives {
		size += commentBytes + moveBytes*line.Plies() + ratingBytes(line)
	}
	for _, comment := range w.Comments {
		size += commentBytes + textBytes(comment)
	}
	for _, v := range w.Variations {
		size += variationBytes(v.Comment)
	}
	return size
}

// textBytes returns the size of a text in JSON, where some characters take six bytes.
func textBytes(text string) int {
	quoted, _ := json.Marshal(text) // any string can be written
	return len(quoted) - len(`""`)
}

func variationBytes(comment string) int {
	return len(`{"ply":100,"move":"e7e8q","comment":""},`) + textBytes(comment)
}
