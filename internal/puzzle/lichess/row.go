package lichess

import (
	"encoding/csv"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"boardsight/internal/chess/rules"
	"boardsight/solver"
)

// A row is one puzzle of the file, with its moves checked.
type row struct {
	id string
	// game begins with the opponent's move, and ends with the solver's.
	game rules.Game
	// popularity runs from -100 to 100, and is the balance of the votes of those who played it.
	rating, popularity, plays int
	tags                      []string
}

// A layout says where a file has each field of a [row].
type layout struct {
	separator rune
	// A column that the file lacks is -1.
	id, fen, moves, rating, popularity, plays, tags int
}

// separators has Lichess's comma, and those with which a spreadsheet may save the file again.
const separators = ",;\t"

// layoutOfHeader returns nil unless the line names the columns that a puzzle needs.
func layoutOfHeader(text string) *layout {
	plain := strings.NewReplacer(" ", "", "_", "").Replace(strings.ToLower(text))
	for _, separator := range separators {
		if l := layoutOf(separator, split(plain, separator)); min(l.id, l.fen, l.moves, l.rating) >= 0 {
			return l
		}
	}
	return nil
}

// layoutOfRow works out the layout of a file that has no header, and returns nil unless the line is a good row. Such a
// file has Lichess's columns in their order, though it may lack the last ones. Or else it has the themes straight after
// the rating.
func layoutOfRow(text string) *layout {
	all := strings.Fields("puzzleid fen moves rating ratingdeviation popularity nbplays themes")
	for _, separator := range separators {
		fields := split(text, separator)
		names := all[:min(len(fields), len(all))]
		if len(fields) > 4 && strings.Trim(fields[4], "0123456789") != "" {
			names = append(names[:4:4], "themes")
		}
		l := layoutOf(separator, names)
		if _, err := l.read(text); err == nil {
			return l
		}
	}
	return nil
}

func layoutOf(separator rune, names []string) *layout {
	at := func(name string) int { return slices.Index(names, name) }
	return &layout{separator, at("puzzleid"), at("fen"), at("moves"), at("rating"), at("popularity"), at("nbplays"), at("themes")}
}

// split reads each line by itself, so that a stray quotation mark spoils only its own row.
func split(text string, separator rune) []string {
	fields := strings.Split(text, string(separator))
	if strings.Contains(text, `"`) {
		quoted := csv.NewReader(strings.NewReader(text))
		quoted.Comma, quoted.LazyQuotes = separator, true
		fields, _ = quoted.Read() // a row that is left with no fields is counted as bad
	}
	for i := range fields {
		fields[i] = strings.TrimSpace(fields[i])
	}
	return fields
}

func isBlank(text string) bool { return strings.Trim(text, separators+" ") == "" }

// read parses one row. The text of its error is written to follow "line 12". A nil layout refuses every row.
func (l *layout) read(text string) (r row, err error) {
	if l == nil {
		return r, errors.New("is not a puzzle")
	}
	fields := split(text, l.separator)
	if len(fields) <= max(l.id, l.fen, l.moves, l.rating, l.popularity, l.plays, l.tags) || l.rating < 0 {
		return r, errors.New("has too few columns")
	}
	if r.id = fields[l.id]; !isID(r.id) {
		return r, errors.New("has no PuzzleId of five or more letters and digits")
	}
	for _, number := range []struct {
		name                string
		column, least, most int
		value               *int
	}{{"Rating", l.rating, 1, 9999, &r.rating}, {"Popularity", l.popularity, -100, 100, &r.popularity}, {"NbPlays", l.plays, 0, 1 << 30, &r.plays}} {
		if number.column < 0 {
			continue
		}
		if *number.value, err = strconv.Atoi(fields[number.column]); err != nil || *number.value < number.least || *number.value > number.most {
			return r, fmt.Errorf("has no whole number from %d to %d for %s", number.least, number.most, number.name)
		}
	}
	if l.tags >= 0 {
		r.tags = strings.Fields(fields[l.tags])
	}
	r.game, err = readGame(fields[l.fen], fields[l.moves])
	return r, err
}

// isID reports whether a text could be a puzzle's ID. It allows only what is safe in a link.
func isID(text string) bool {
	const shortest, longest = 5, 16
	return shortest <= len(text) && len(text) <= longest && !strings.ContainsFunc(text, func(r rune) bool {
		return (r < '0' || r > '9') && (r < 'a' || r > 'z') && (r < 'A' || r > 'Z')
	})
}

func readGame(fen, moves string) (g rules.Game, err error) {
	start, err := rules.ParseFEN(fen)
	if err != nil || !start.Unplayable().IsZero() || start.Board().Role(solver.King).Len() != 2 {
		return g, errors.New("has no FEN of a possible position")
	}
	g, legal := rules.ReadLine(start, moves)
	switch {
	case !legal:
		return g, errors.New("has a move that cannot be played")
	case g.Plies() == 0 || g.Plies()%2 == 1:
		return g, errors.New("has moves that do not end with the solver's")
	}
	return g, nil
}
