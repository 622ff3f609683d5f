package notation

import (
	"maps"
	"slices"
	"strings"
	"testing"

	"boardsight/internal/testkit/slow"

	"boardsight/internal/coord"
	"boardsight/solver"
)

var standard, infinite = solver.StandardBoard(), solver.InfiniteBoard()

var typedRoutes = map[string]string{
	"a1 g2": "a1 g2", "A1G2": "a1 g2", "a1-g2": "a1 g2", "a1 - g2": "a1 g2", "from a1 to g2": "a1 g2", "a1->g2": "a1 g2",
	"a1 → g2": "a1 g2", "a1=>g2": "a1 g2", "a1..g2": "a1 g2", "Na1xg2+": "a1 g2", "♘a1 ♞ g2!?": "a1 g2", "Sa1, Cg2.": "a1 g2",
	"Кa1 马g2": "a1 g2", "Фс5 е4": "c5 e4", "B4 Bb4 bb4": "b4 b4 b4", "exd5#": "d5", "(1,1)-(7, 2)": "a1 g2", "1,1 7,2": "a1 g2",
	"[[1,1],[7,2]]": "a1 g2", "(1 1); N(7;2)": "a1 g2", "1. Nb3 2.Nd4 3... Nf5": "b3 d4 f5", "(a1) 'g2'": "a1 g2", "a1 7,2": "a1 g2",
}

func TestRoutesAsPeopleTypeThem(t *testing.T) {
	for typed, want := range typedRoutes {
		if got, err := ParseRoute(typed, standard); err != nil || coord.Join(got, " ") != want {
			t.Errorf("%q: got %v, %v; want %s", typed, got, err, want)
		}
	}
	for typed, want := range map[string]string{
		"x14": "x14", "0,0 -6,1": "(0,0) (-6,1)", "1,1-2,3": "(1,1) (-2,3)", "d0 d-3": "(4,0) (4,-3)", "♕z1000000000": "z1000000000",
	} {
		if got, err := ParseRoute(typed, infinite); err != nil || coord.Join(got, " ") != want {
			t.Errorf("%q: got %v, %v; want %s", typed, got, err, want)
		}
	}
}

func TestWhatIsAmbiguousOrWrongIsRefusedWithItsCause(t *testing.T) {
	for _, c := range []struct {
		typed string
		board solver.Board
		want  string
	}{
		{"z9", standard, "off the 8x8 board"}, {"d0", standard, "off the"}, {"d99999999999999999999999", standard, "off the"},
		{"(1000000001,0)", infinite, "limit"}, {"aa1", infinite, "file past z"}, {"Qd4", infinite, "file past z"},
		{"1,2,3,4", standard, "several ways"}, {"3,1e9", infinite, "several ways"}, {"4, 4", standard, "(file,rank)"},
		{"(1,2,3)", standard, "(file,rank)"}, {"1,000", infinite, "large number"}, {"1,2.5,3", standard, "not a square"},
		{"d4,5", standard, "not a square"}, {"d5,6,7", standard, "more ranks"}, {"(- 3,2)", infinite, "minus"},
		{"d 4", standard, "not a square"}, {"Nbd2", standard, "not a square"},
		{"d4²", standard, "not a square"}, {"д4", standard, "letters a to z"}, {"g2 from a1", standard, "not a square"},
		{"g2 <- a1", standard, "not a square"}, {"to g2", standard, "not a square"}, {" , ", standard, "no square"},
	} {
		if got, err := ParseRoute(c.typed, c.board); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%q: got %v, %v; want %q", c.typed, got, err, c.want)
		}
	}
	for _, typed := range []string{"a1-a8", "a1 to a8", "a1..a8", "a1 - a8"} {
		if _, err := ParseList(typed, standard); err == nil || !strings.Contains(err.Error(), "`"+typed+"` could mean a whole range") {
			t.Errorf("%q as a list: %v", typed, err)
		}
	}
}

func TestAListHasALimitAndNoRepeats(t *testing.T) {
	slow.Test(t)
	if got, err := ParseList(strings.Repeat("d8\n", maxSquares), standard); err != nil || len(got) != 1 {
		t.Errorf("at the limit: %v, %v", got, err)
	}
	if _, err := ParseList(strings.Repeat("d8,", maxSquares+1), standard); err == nil || !strings.Contains(err.Error(), "200,000") {
		t.Errorf("past the limit: %v", err)
	}
}

var typedPieces = map[string]string{
	"Qd5": "Qd5", "pc3 PF3": "Pc3,Pf3", "bb5, ♛a1 ♖h8": "Qa1,Bb5,Rh8", "Qd5 qd5": "Qd5", "n(3,3)": "Nc3", "♛ d5": "Qd5",
	"d5": "English piece letter", "Dd5": "English piece letter", "Qd5 Rd5": "second piece",
}

func TestPieces(t *testing.T) {
	for typed, want := range typedPieces {
		if got, err := ParsePieces(typed, standard); err == nil && FormatPieces(got) != want || err != nil && !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, %v; want %s", typed, got, err, want)
		}
	}
}

var typedBoards = map[string]string{
	"8": "8", "10x12": "10x12", "10 × 10": "10", "3 by 4": "3x4", "INF": "infinite", "∞": "infinite", "1000000000": "1000000000",
	"0": "limits", "1000000001": "limits", "8x": "not a board", "100,100": "not a board", "-3": "not a board",
}

func TestBoards(t *testing.T) {
	for typed, want := range typedBoards {
		if got, err := ParseBoard(typed); err == nil && FormatBoard(got) != want || err != nil && !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, %v; want %s", typed, got, err, want)
		}
	}
}

// roundTrip checks that whatever parses, prints as text that parses the same.
func roundTrip[T any](f *testing.F, seeds map[string]string, parse func(string) (T, error), format func(T) string, equal func(a, b T) bool) {
	for seed := range seeds {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, typed string) {
		first, err := parse(typed)
		if err != nil {
			return
		}
		if second, err := parse(format(first)); err != nil || !equal(first, second) {
			t.Errorf("%q printed as %q, which gives %v, %v", typed, format(first), second, err)
		}
	})
}

func spaced(squares []solver.Square) string { return coord.Join(squares, " ") }

func FuzzRoute(f *testing.F) {
	roundTrip(f, typedRoutes, func(text string) ([]solver.Square, error) { return ParseRoute(text, infinite) }, spaced, slices.Equal)
}

func FuzzList(f *testing.F) {
	roundTrip(f, typedRoutes, func(text string) ([]solver.Square, error) { return ParseList(text, standard) }, spaced, slices.Equal)
}

func FuzzPieces(f *testing.F) {
	parse := func(text string) (map[solver.Square]solver.Piece, error) { return ParsePieces(text, standard) }
	roundTrip(f, typedPieces, parse, FormatPieces, maps.Equal)
}

func FuzzBoard(f *testing.F) {
	roundTrip(f, typedBoards, ParseBoard, FormatBoard, func(a, b solver.Board) bool { return a == b })
}
