package pgn_test

import (
	"strings"
	"testing"

	"github.com/notnil/chess"

	"boardsight/internal/chess/pgn"
	"boardsight/internal/chess/rules"
)

func transcriptOf(t *testing.T, text string) pgn.Transcript {
	t.Helper()
	paste, err := pgn.Split(text)
	if err != nil {
		t.Fatal(err)
	}
	tree, err := paste.Tree(0)
	if err != nil {
		t.Fatal(err)
	}
	return tree.Transcript()
}

func movesOf(transcript pgn.Transcript) string {
	_, moves, _ := strings.Cut(transcript.String(), "\n\n")
	return strings.TrimSpace(moves)
}

func TestATranscriptKeepsWhatTheAuthorWroteAndNoNames(t *testing.T) {
	for given, want := range map[string]string{
		`[White "Secret"] {Hello} 1. e4! {[%clk 0:05:00] Best [%cal Ge2e4][%csl Rd5]} e5 2. Nf3 1-0`: "{ Hello } 1. e4 $1 { Best [%csl Rd5] [%cal Ge2e4] } 1... e5 2. Nf3 1-0",
		"1. e4 ({Or} 1. d4 {this} (1. c4 e5) d5) e5 (1... c5 2. Nf3 (2. c3)) 2. Nf3 *":               "1. e4 ( 1. d4 { Or this } 1... d5 ) ( 1. c4 e5 ) 1... e5 ( 1... c5 2. Nf3 ( 2. c3 ) ) 2. Nf3 *",
		"1. e4 {One} (1. e4 {Two} c5) e5 *":                                                          "1. e4 { One Two } 1... e5 ( 1... c5 ) *",
		"1. e4 e5 2. Sf3 Sc6 (2... d6 3. Lc4) *":                                                     "1. e4 e5 2. Nf3 Nc6 ( 2... d6 3. Bc4 ) *",
		"1. e4 ; a } b\ne5 *":                                                                        "1. e4 { a ) b } 1... e5 *",
		"4k3/8/8/8/8/8/8/R3K3 b":                                                                     "*",
	} {
		written := transcriptOf(t, given)
		if got := movesOf(written); got != want || strings.Contains(written.String(), "Secret") {
			t.Errorf("%s is written as %s", given, written)
		}
		if again := transcriptOf(t, written.String()); again.String() != written.String() {
			t.Errorf("%s is read back as %s", written, again)
		}
	}
}

func TestAddedLinesBecomeVariations(t *testing.T) {
	transcript := transcriptOf(t, "1. e4 e5 *")
	for _, added := range [][2]string{{"e2e4 c7c5 g1f3"}, {"e2e4 c7c5 c2c3"}, {"e2e4", "Votes"}, {"e2e4 e7e5 f2f4"}} {
		line, _ := rules.ReadLine(rules.Start(), added[0])
		transcript.Added = append(transcript.Added, pgn.AddedLine{Moves: line.Moves(), Comment: added[1]})
	}
	if got, want := movesOf(transcript), "1. e4 { Votes } 1... e5 ( 1... c5 2. Nf3 ( 2. c3 ) ) 2. f4 *"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestAnotherReaderTakesATranscript(t *testing.T) {
	written := transcriptOf(t, `[Event "A \"test\""] [FEN "4k3/8/8/8/8/8/8/R3K3 b - - 0 7"] 7... Kd7! {Up} (7... Ke7) 8. Ra7+ *`).String()
	read, err := chess.PGN(strings.NewReader(written))
	if err != nil {
		t.Fatal(written, err)
	}
	if got := chess.NewGame(read).FEN(); !strings.HasPrefix(got, "8/R2k4/8/8/8/8/8/4K3 b") {
		t.Errorf("%s leads to %s", written, got)
	}
}

func TestATitleKeepsItsQuotes(t *testing.T) {
	for tag, want := range map[string]string{
		`[ChapterName "The \"Greek gift\""]`: `The "Greek gift"`,
		`[Event "\"Boden\" again" ]`:         `"Boden" again`,
		`[Event "The "Greek gift""]`:         `The "Greek gift"`,
		`[Event "For the juniors'"]`:         "For the juniors'",
		`[Event "Pins \\ skewers"]`:          `Pins \ skewers`,
		`[Event ""From a sheet""]`:           "From a sheet",
		`[Event 'Single quotes']`:            "Single quotes",
		`[Event "Left open]`:                 "Left open",
	} {
		written := transcriptOf(t, tag+" 1. e4 *")
		if written.Title != want {
			t.Errorf("%s gives the title %s, want %s", tag, written.Title, want)
		}
		if again := transcriptOf(t, written.String()); again.String() != written.String() {
			t.Errorf("%s is read back as %s", written, again)
		}
	}
}
