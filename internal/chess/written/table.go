package written

import (
	"encoding/csv"
	"errors"
	"io"
	"iter"
	"slices"
	"strings"
	"unicode"

	"boardsight/internal/chess/spelling"
	"boardsight/internal/lazy"
)

// A table is a text with a puzzle in each row.
type table struct {
	text      string
	separator rune
}

// A column is what a table's header says that some cells hold.
type column uint8

const (
	otherColumn column = iota
	fenColumn
	movesColumn
	titleColumn
	promptColumn
	resultColumn
	turnColumn
)

var columnNames = map[string]column{
	"fen": fenColumn, "position": fenColumn, "epd": fenColumn,
	"solution": movesColumn, "answer": movesColumn, "moves": movesColumn, "move": movesColumn, "bestmove": movesColumn,
	"title": titleColumn, "name": titleColumn,
	"prompt": promptColumn, "question": promptColumn, "task": promptColumn,
	"result": resultColumn,
	"tomove": turnColumn, "sidetomove": turnColumn, "turn": turnColumn,
}

// A header says which column each cell of a row belongs to. It is nil if the table has no header row.
type header []column

// readHeader returns nil unless the row names a column of FENs. It ignores case, spaces and numbers, as in "Move 2".
func readHeader(row []string) (h header) {
	names := make([]string, len(row))
	for i, cell := range row {
		names[i] = strings.ToLower(strings.Join(strings.FieldsFunc(cell, func(r rune) bool { return !unicode.IsLetter(r) }), ""))
		h = append(h, columnNames[names[i]])
	}
	if !slices.Contains(h, fenColumn) {
		return nil
	}
	// If several columns could hold the moves, only those with the clearest name count. Beside a column "Solution",
	// a column "Moves" may hold just the number of moves.
	for _, name := range []string{"solution", "answer", "moves", "bestmove"} {
		if slices.Contains(names, name) {
			for i := range h {
				if h[i] == movesColumn && names[i] != name {
					h[i] = otherColumn
				}
			}
			break
		}
	}
	return h
}

// cells joins the cells of a row that belong to a column.
func (h header) cells(row []string, c column) (text string) {
	for i := range min(len(h), len(row)) {
		if h[i] == c {
			text = joinWords(text, row[i])
		}
	}
	return text
}

var (
	wholeFEN = lazy.Compile(`^(?:\w{1,8}/){7}\w{1,8}(?: +[wb](?: +[-KQkq]+(?: +(?:-|[a-h][36]))?)?(?: +\d+){0,2})?$`)
	// fenInLine matches the start of a FEN, with any quote before it, and the ID that begins a row of Lichess's database.
	fenInLine = lazy.Compile(`(?:"?\b\w{5}"?[,;])?"?\b(?:\w{1,8}/){7}`)
	pgnOrEPD  = lazy.Compile(`\[FEN "|[ ;][ab]m \S*[a-h][1-8]`)

	lichessID     = lazy.Compile(`^[A-Za-z0-9]{5}$`)
	lichessRating = lazy.Compile(`^\d{3,4}$`)
	lichessMoves  = lazy.Compile(`^(?:[a-h][1-8]){2}\w? (?:[a-h][1-8]){2}\w?`)
)

// findTable looks among a text's first rows for a header, or for a FEN and moves in cells of their own.
func findTable(text string) (t table, found bool) {
	const firstRows = 4000
	head := text[:min(len(text), firstRows)]
	if !fenInLine.MatchString(head) || pgnOrEPD.MatchString(head) {
		return t, false
	}
	if !strings.Contains(head, "\n") {
		text = breakBeforeFENs(text)
	}
	for _, separator := range "\t;|," {
		for row := range (table{text[:min(len(text), firstRows)], separator}).rows() {
			at := slices.IndexFunc(row, isFEN)
			if len(row) > 1 && readHeader(row) != nil || at >= 0 && movesBeside(row, at) != "" {
				return table{text, separator}, true
			}
		}
	}
	return t, false
}

// breakBeforeFENs gives a table its rows back, since Discord puts a paste on one line. Other cells before a FEN
// stay in the row above, so any header is of no use, and is dropped.
func breakBeforeFENs(text string) string {
	start := fenInLine.FindStringIndex(text)[0]
	return fenInLine.ReplaceAllString(text[start:], "\n$0")
}

// rows yields each row's cells, without the spaces around them. The next row overwrites them.
func (t table) rows() iter.Seq[[]string] {
	return func(yield func([]string) bool) {
		reader := csv.NewReader(strings.NewReader(t.text))
		reader.Comma, reader.FieldsPerRecord, reader.TrimLeadingSpace = t.separator, -1, t.separator != '\t'
		reader.ReuseRecord = true
		for {
			from := reader.InputOffset()
			row, err := reader.Read()
			switch {
			case errors.Is(err, io.EOF):
				return
			case err == nil:
				if !yield(trimmed(row, " \t\n")) {
					return
				}
				continue
			}
			// A stray quote is only a character, and must not swallow the rows after it.
			for line := range strings.Lines(t.text[from:reader.InputOffset()]) {
				if !yield(trimmed(strings.Split(line, string(t.separator)), " \t\r\n\"")) {
					return
				}
			}
		}
	}
}

func trimmed(cells []string, cutset string) []string {
	for i := range cells {
		cells[i] = strings.Trim(cells[i], cutset)
	}
	return cells
}

// games writes each row as a PGN.
func (t table) games(yield func(string) bool) {
	var h header
	begun := false
	for row := range t.rows() {
		at := slices.IndexFunc(row, isFEN)
		if at < 0 && !begun {
			h = readHeader(row)
		}
		if begun = begun || at >= 0 || h != nil; at < 0 {
			// A damaged FEN keeps its place, so that it is refused later with the reason.
			at = slices.IndexFunc(row, func(cell string) bool { return strings.Count(cell, "/") > 3 && !strings.Contains(cell, "://") })
		}
		if at >= 0 && !yield(h.game(row, at)) {
			return
		}
	}
}

var plainWords = strings.NewReplacer("{", "(", "}", ")", "[", "(", "]", ")", `\`, "/", "\n", " ", "\t", " ")

// game writes a row as a PGN, given the place of its FEN.
func (h header) game(row []string, fenAt int) string {
	moves := h.cells(row, movesColumn)
	if !slices.Contains(h, movesColumn) {
		moves = movesBeside(row, fenAt)
	}
	if len(row) > 3 && lichessID.MatchString(row[0]) && slices.ContainsFunc(row, lichessRating.MatchString) {
		// In Lichess's database the second move is the one to find, even where the line shows no gain. That is what
		// an author's mark on it would say.
		moves = lichessMoves.ReplaceAllString(moves, "$0!")
	}
	fen := row[fenAt]
	if turn := strings.ToLower(h.cells(row, turnColumn)); !strings.Contains(fen, " ") && turn != "" {
		fen += " " + turn
	}
	game := `[FEN "` + plainWords.Replace(fen) + `"] `
	if title := h.cells(row, titleColumn); title != "" {
		game += `[Event "` + strings.ReplaceAll(plainWords.Replace(title), `"`, `\"`) + `"] `
	}
	if result := h.cells(row, resultColumn); result != "" {
		game += `[Result "` + plainWords.Replace(result) + `"] `
	}
	if prompt := h.cells(row, promptColumn); prompt != "" {
		game += "{" + plainWords.Replace(prompt) + "} "
	}
	// A program may write the moves as a list in square brackets, which PGN would pass over.
	return game + strings.Trim(moves, "[]")
}

func isFEN(cell string) bool { return strings.Count(cell, "/") == 7 && wholeFEN.MatchString(cell) }

// movesBeside finds the moves of a row that no header explains. They are the first cell that begins with a move, looking
// after the FEN and then before it. The cells that follow are part of them, if each holds one more move.
func movesBeside(row []string, fenAt int) string {
	for _, cells := range [][]string{row[fenAt+1:], row[:fenAt]} {
		if start := slices.IndexFunc(cells, beginsWithMove); start >= 0 {
			end := start + 1
			for end < len(cells) && beginsWithMove(cells[end]) && (isOneMove(cells[start]) || isNumbered(cells[end])) {
				end++
			}
			return strings.Join(cells[start:end], " ")
		}
	}
	return ""
}

// beginsWithMove reports whether a cell begins with a move, which may have a number before it.
func beginsWithMove(cell string) bool {
	word, _, _ := strings.Cut(withoutNumber(strings.TrimLeft(cell, `['"`)), " ")
	return spelling.IsSquareMove(word)
}

func withoutNumber(cell string) string {
	if isNumbered(cell) {
		return strings.TrimLeft(cell[strings.IndexByte(cell, '.'):], ". ")
	}
	return cell
}

func isNumbered(cell string) bool {
	return strings.HasPrefix(strings.TrimLeft(cell, "0123456789"), ".")
}

func isOneMove(cell string) bool { return !strings.Contains(withoutNumber(cell), " ") }
