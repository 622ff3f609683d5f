package written

import (
	"fmt"
	"strings"
	"testing"
)

func TestPuzzlesAreReadWithTheirWords(t *testing.T) {
	const ladder, blackFirst = "7k/8/8/8/8/8/8/RR4K1 w - - 0 1", "6k1/8/8/8/8/8/8/RR4K1 b - - 0 1"
	const row = "Ab1cD," + blackFirst + ",g8h8 a1a7 h8g8 b1b8,900,75,90,10,mate short,https://lichess.org/abcdefgh#9,"
	const fromRow = `g8h8 > a1a7 h8g8 b1b8 [] "" ["" "" "" ""] []`
	for text, want := range map[string]string{
		`[Event "Ladder"] [White "Somebody"] [FEN "` + ladder + `"] {Two {!} moves. [%cal Ga1a7]} 1. Ra7! {Cut off.} (1. Ra8+? {Early.} Kg7 (1... Kh7 {Deep})) ` +
			"(1. Kf2) Kg8 (1... Kg8 {Theirs}) 2. Rb8# ; Done\n*": ` > a1a7 h8g8 b1b8 [] "Ladder" ["Two {!} moves." "Cut off." "" "Done"] [{0 a1a8 Early.}]`,
		`[Event "Study: One"] [ChapterName "One"] [Orientation "white"] [FEN "` + blackFirst + `"] {Watch.} 1... Kh8 {Now?} 2. Ra7 Kg8 {End} *`://
		`g8h8 > a1a7 [] "One" ["Watch. Now?" "End"] []`,
		`[Event "?"] [ChapterMode "gamebook"] 1. e4 e5 2. Nf3 *`: ` > e2e4 e7e5 g1f3 [] "" ["" "" "" ""] []`,
		`7k/8/8/8/8/8/8/RR4K1 w - - bm Ra7 Rb7; id "L.1"; c0 "Two ways"; 7k/8/8/8/8/8/8/RR4K1 w - - bm Ra7;`://
		` > a1a7 [b1b7] "L.1" ["Two ways" ""] [] |  > a1a7 [] "" ["" ""] []`,
		"PuzzleId,FEN,Moves,Rating\r\n" + row + "\r\n" + row: fromRow + " | " + fromRow,
		row + " " + row: fromRow + " | " + fromRow,
		`"` + strings.ReplaceAll(row, ",", `";"`) + `"`:       fromRow,
		row + "\n" + strings.Replace(row, "a1a7", "a1b7", 1):  fromRow + " | illegal",
		ladder + "\n" + ladder:                                "no solution | no solution",
		"1. e4 e5":                                            "is a game, and no puzzle",
		`[Orientation "black"] [FEN "` + ladder + `"] 1. Ra7`: "has no move for Black",
	} {
		paste, err := Split(text)
		wants := strings.Split(want, " | ")
		if err != nil || paste.Games() != len(wants) {
			t.Errorf("%s: %d games, %v", text, paste.Games(), err)
			continue
		}
		for n, want := range wants {
			if got := describePuzzle(Read(paste, n)); !strings.Contains(got, want) {
				t.Errorf("%s:\n got %s\nwant %s", text, got, want)
			}
		}
	}
}

func describePuzzle(p Puzzle, err error) string {
	if err != nil {
		return err.Error()
	}
	return fmt.Sprintf("%s > %s %v %q %q %v", p.Lead.UCI(), p.Solution.UCI(), p.Also, p.Title, p.Comments, p.Variations)
}

func TestMovesAfterAFENAreItsSolution(t *testing.T) {
	for _, tail := range []string{" w Ra7 Kg8 Rb8#", " w - - 0 1 1. Ra7 Kg8 2. Rb8#", " w - - 0 1 moves a1a7 h8g8 b1b8", " 1.Ra7 Kg8 2.Rb8#"} {
		paste, err := Split("7k/8/8/8/8/8/8/RR4K1" + tail)
		if err != nil {
			t.Fatal(err)
		}
		if got := describePuzzle(Read(paste, 0)); !strings.HasPrefix(got, " > a1a7 h8g8 b1b8") {
			t.Errorf("%s: %s", tail, got)
		}
	}
}
