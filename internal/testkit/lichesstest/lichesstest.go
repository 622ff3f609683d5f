// Package lichesstest makes up files in the form of Lichess's puzzle database. Their puzzles are the bank's, and the rest is invented.
package lichesstest

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"boardsight/internal/progress"
	"boardsight/internal/puzzle/deal"
	"boardsight/internal/puzzle/kinds"
	"boardsight/internal/puzzle/lichess"
	"boardsight/internal/store"
)

// Header is the first line of the database.
const Header = "PuzzleId,FEN,Moves,Rating,RatingDeviation,Popularity,NbPlays,Themes,GameUrl,OpeningTags\n"

// A Row is one puzzle, with Lichess's names for its themes.
type Row struct {
	ID, FEN, Moves            string
	Rating, Popularity, Plays int
	Themes                    string
}

func (r Row) String() string {
	return fmt.Sprintf("%s,%s,%s,%d,75,%d,%d,%s,https://lichess.org/abcd1234/black#48,Italian_Game Italian_Game_Classical_Variation\n",
		r.ID, r.FEN, r.Moves, r.Rating, r.Popularity, r.Plays, r.Themes)
}

// Rows returns so many different puzzles with the given themes. Each is rated 900, and is liked as well as the others.
func Rows(count int, themes string) (rows []Row) {
	rng, met := rand.New(rand.NewPCG(1, 1)), make(map[string]bool)
	for len(rows) < count {
		p, err := deal.Deal(rng, deal.Spec{Kind: kinds.Tactics, Level: 1 + rng.IntN(progress.MaxLevel)})
		if err != nil {
			panic(err)
		}
		if fingerprint := p.Fingerprint(); !met[fingerprint] {
			met[fingerprint] = true
			rows = append(rows, Row{fmt.Sprintf("%05x", len(rows)), p.Lead.After(0).FEN(), p.Lead.UCI() + " " + p.Main.UCI(), 900, 90, 1000, themes})
		}
	}
	return rows
}

// File returns the text of a database.
func File(rows ...Row) string {
	var text strings.Builder
	text.WriteString(Header)
	for _, r := range rows {
		text.WriteString(r.String())
	}
	return text.String()
}

// Import does what `boardsight import` does with a file of these rows.
func Import(t testing.TB, s *store.Store, rows ...[]Row) {
	t.Helper()
	selection, err := lichess.Read(t.Context(), strings.NewReader(File(slices.Concat(rows...)...)))
	if err == nil {
		set := store.Import{FileName: "puzzles.csv", Made: time.Date(2027, 1, 3, 12, 0, 0, 0, time.UTC), Puzzles: selection.Kept, Shelves: selection.Shelves}
		err = s.ReplaceImport(t.Context(), set, func(int, int) {})
	}
	if err != nil {
		t.Fatal(err)
	}
}
