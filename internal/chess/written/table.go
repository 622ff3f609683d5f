package written

import (
	"iter"
	"strings"

	"boardsight/internal/chess/pgn"
	"boardsight/internal/lazy"
)

// csvRow matches the FEN and the moves of a row of Lichess's puzzle database.
// A spreadsheet may have saved it with quotes, semicolons or tabs.
var csvRow = lazy.Compile(`((?:\w{1,8}/){7}\w{1,8} ([wb]) \S+ \S+ \d+ \d+)"?[,;\t] ?"?([a-h][1-8][a-h][1-8]\w?(?: \w{4,5})+)`)

// Split is [pgn.Split] for a text that is meant as puzzles. The text may also be rows of Lichess's puzzle database.
func Split(text string) (pgn.Paste, error) {
	const firstRows = 2000
	if len(text) > pgn.MaxPasteBytes || !csvRow.MatchString(text[:min(len(text), firstRows)]) {
		return pgn.SplitSolution(text)
	}
	return pgn.Collect(rowsAsGames(text))
}

// rowsAsGames writes each row of a table as a PGN. A row's first move is the opponent's.
func rowsAsGames(table string) iter.Seq[string] {
	return func(yield func(string) bool) {
		for line := range strings.FieldsFuncSeq(table, func(r rune) bool { return r == '\n' || r == '\r' }) {
			if !strings.Contains(line, "/") {
				continue
			}
			// Discord puts a paste on one line, so a line may hold many rows.
			rows := csvRow.FindAllStringSubmatch(line, -1)
			// A damaged row keeps its place, so that it is refused later with the reason.
			if rows == nil && !yield(line) {
				return
			}
			for _, row := range rows {
				solver := map[string]string{"w": "black", "b": "white"}[row[2]]
				if !yield(`[FEN "` + row[1] + `"] [Orientation "` + solver + `"] ` + row[3]) {
					return
				}
			}
		}
	}
}
