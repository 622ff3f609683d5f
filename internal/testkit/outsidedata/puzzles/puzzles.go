// Package puzzles reads Lichess's puzzles from the outside data.
package puzzles

import (
	"encoding/csv"
	"strconv"
	"strings"
	"testing"

	"boardsight/internal/chess/rules"
	"boardsight/internal/testkit/outsidedata"
)

// A Puzzle is a row of Lichess's puzzle database.
type Puzzle struct {
	ID string
	// Line begins with the solver's move.
	Line   rules.Game
	Rating int
	Themes []string
}

// Read reads positions.csv.
func Read(t testing.TB) (puzzles []Puzzle) {
	t.Helper()
	rows, err := csv.NewReader(strings.NewReader(outsidedata.Read(t, "positions.csv"))).ReadAll()
	if err != nil {
		t.Fatal(err)
	}
	for _, row := range rows[1:] {
		start, fenErr := rules.ParseFEN(row[1])
		rating, ratingErr := strconv.Atoi(row[3])
		g, legal := rules.ReadLine(start, row[2])
		if fenErr != nil || ratingErr != nil || !legal {
			t.Fatal("unreadable: ", row)
		}
		puzzles = append(puzzles, Puzzle{row[0], g.Part(1, g.Plies()), rating, strings.Fields(row[4])})
	}
	return puzzles
}
