package pgn_test

import (
	"fmt"
	"runtime"
	"strings"
	"testing"

	"boardsight/internal/testkit/slow"

	"boardsight/internal/chess/pgn"
	"boardsight/internal/chess/written"
)

const ladderFEN = "7k/8/8/8/8/8/8/RR4K1 w - - 0 1"

// filled repeats a unit up to a size.
func filled(unit string, size int) string { return strings.Repeat(unit, size/len(unit)) }

// readAsCommandsDo does the most that any command does with a text. Most of these are refused, and only the cost matters.
func readAsCommandsDo(text string) {
	paste, err := written.Split(text)
	if err != nil || paste.Games() == 0 {
		return
	}
	paste.Select(1000, 100_000)
	tried := 0
	for range written.Puzzles(paste) {
		if tried++; tried == 240 {
			return
		}
	}
}

func allocatedBy(work func()) int {
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	work()
	runtime.ReadMemStats(&after)
	return int(after.TotalAlloc - before.TotalAlloc)
}

// awkwardFiles make a text of about a size, in the shapes that one repeated unit cannot have.
var awkwardFiles = func() map[string]func(size int) string {
	const puzzle = `[FEN "` + ladderFEN + `"] `
	around := func(before, unit, after string) func(int) string {
		return func(size int) string { return before + filled(unit, size) + after }
	}
	many := func(game string) func(int) string { return around("", game, "") }
	return map[string]func(int) string{
		"a comment and move numbers": func(size int) string {
			return puzzle + "{" + filled("word ", size*9/10) + "} " + filled("1. ", size/10) + "Ra7"
		},
		"one comment":                 around(puzzle+"1. Ra7 {", "a ", "}"),
		"one comment of arrows":       around(puzzle+"1. Ra7 {", "[%a][#]", "}"),
		"one comment of tags":         around(puzzle+"1. Ra7 {", `[a "`, "}"),
		"one title":                   around(`[Event "`, "a ", `"] `+puzzle+"1. Ra7"),
		"one variation of words":      around(puzzle+"1. Ra7 (", "de ", ")"),
		"comments in variations":      around(puzzle+"1. Ra7 (1. Kf2 ", "{a}", ")"),
		"variations":                  around(puzzle+"1. Ra7 ", "(1. Kf2 {a})", ""),
		"puzzles of variations":       many(puzzle + "1. Ra7 " + strings.Repeat("(1. Qf2 {a})", 1000) + "*\n"),
		"best moves":                  around(ladderFEN+" bm ", "Ra7 ", ";"),
		"positions with remarks":      many(ladderFEN + " {" + strings.Repeat("white ", 1000) + "}\n"),
		"long headings":               many(strings.Repeat("chess ", 1000) + "\n1. e4 *\n"),
		"long games with faults":      many("1. " + strings.Repeat("Kb1 Kb8 Ka1 Ka8 ", 499) + "Qa1 *\n"),
		"faults in any language":      many(`[FEN "k7/8/8/8/8/8/8/K7"] ` + strings.Repeat("♔b1 ♚b8 ♔a1 ♚a8 ", 499) + "a1 *\n"),
		"long lessons":                many(`[ChapterMode "gamebook"] ` + pgn.Shuffle(200) + " *\n"),
		"rows on one line":            many(ladderFEN + ",a1a7 h8g8 "),
		"one row":                     around(ladderFEN+",a1a7", " h8g8", ""),
		"a row and slashes":           around(ladderFEN+",a1a7 h8g8\n", "a/", ""),
		"a row and short lines":       around(ladderFEN+",a1a7 h8g8\n", "/\n", ""),
		"a row and stray quotes":      around(ladderFEN+",a1a7 h8g8\n", "a\"b,\n", ""),
		"a table of no known columns": many("Ab1cD," + ladderFEN + ",a1a7 h8g8,900,mate short\n"),
		"a row and long lines":        around(ladderFEN+",a1a7 h8g8\n", strings.Repeat("1/1/1/1/1/1/1/1 w ", 100)+"\n", ""),
	}
}()

func TestWorkOnAWholeFileGrowsNoFasterThanItsSize(t *testing.T) {
	if testing.Short() {
		t.Skip("it reads many large texts")
	}
	for name, file := range awkwardFiles {
		perByte := func(size int) int {
			text := file(size)
			return allocatedBy(func() { readAsCommandsDo(text) }) / max(len(text), 1)
		}
		// Growth by the square would give four times as much. The slack is as in the test of single units.
		if small, large := perByte(15_000), perByte(60_000); large > 2*small+100 {
			t.Errorf("%s: %d bytes for each one read, and %d with four times as many", name, small, large)
		}
	}
}

func TestJunkIsRefusedByName(t *testing.T) {
	if testing.Short() {
		t.Skip("it reads many large texts")
	}
	for text, want := range map[string]string{
		filled("8/8/8.", pgn.MaxPasteBytes):                   "too many words and signs for me to read",
		strings.Repeat("1. e4 * ", 150_001):                   "150,000 games",
		ladderFEN + ",a1a7 h8g8\n" + filled("////\n", 1<<20):  "150,000 games",
		filled("[a b ", pgn.MaxPasteBytes):                    "too many words and signs for me to read",
		`[FEN "` + ladderFEN + `"] ` + filled("1. ", 200_000): "too many words and signs for one game",
	} {
		paste, err := written.Split(text)
		if err == nil {
			_, err = written.Read(paste, 0)
		}
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.50q: got %.100v, want %q", text, err, want)
		}
	}
}

func TestAWordyGameCostsOnlyItself(t *testing.T) {
	paste, err := pgn.Split("1. e4 * 1. d4 " + filled("$1 ", 100_000) + "* 1. c4 *")
	if got := paste.Select(10, 100); err != nil || len(got.Games) != 2 || len(got.Unreadable) != 1 || got.Unreadable[0] != 2 {
		t.Errorf("%d games were read, and %v left out: %v", len(got.Games), got.Unreadable, err)
	}
}

func TestGamesWithFaultsUseUpTheEffortOfAList(t *testing.T) {
	slow.Test(t)
	paste, err := pgn.Split(strings.Repeat("1. "+pgn.Shuffle(1996)+" Qa1 *\n", 200))
	if got := paste.Select(1000, 100_000); err != nil || len(got.Unreadable) == 0 || len(got.Unreadable) > 100 {
		t.Errorf("%d of 200 games were played to their fault: %v", len(got.Unreadable), err)
	}
}

func TestOrdinaryFilesOfTheLargestSizeAreRead(t *testing.T) {
	if testing.Short() {
		t.Skip("it reads many large texts")
	}
	const middlegame = "r6k/pp2r2p/4Rp1Q/3p4/8/1N1P2R1/PqP2bPP/7K b - -"
	for _, game := range []string{
		ladderFEN + "\n",
		"Ann Smith vs Bob Jones, Leeds, 1990\n" + middlegame + " 0 24\n\n",
		middlegame + ` bm Bxg3; id "No. 12"; c0 "Find the best move";` + "\n",
		"00008," + middlegame + " 0 24,f2g3 e6e7 b2b1 b3c1 b1c1 h6c1,1784,crushing hangingPiece long middlegame\n",
		"1.e4 e5 2.Sf3 Sc6 3.Lb5 a6 4.La4 Sf6 5.0-0 Le7 6.Te1 b5 7.Lb3 d6 8.c3 0-0 9.h3 Sb8 10.d4 Sbd7 1-0\n",
		"[Event \"Club night\"]\n[Result \"*\"]\n\n" + strings.Repeat("Nf3 {[%clk 0:05:00]} Nf6 $1 Ng1 (e4 e5) Ng8 ", 20) + "*\n\n",
	} {
		paste, err := pgn.Split(filled(game, pgn.MaxPasteBytes))
		if read := len(paste.Select(1000, 100_000).Games); err != nil || paste.Games() != pgn.MaxPasteBytes/len(game) || read != 1000 {
			t.Errorf("%.60q: %d games were found, and %d read: %v", game, paste.Games(), read, err)
		}
	}
}

func TestTheTagAroundAFirstFENDoesNotCountTowardsTheSize(t *testing.T) {
	slow.Test(t)
	const puzzle = ladderFEN + " 1. Ra7 {"
	if _, err := written.Split(puzzle + strings.Repeat("a", pgn.MaxPasteBytes-len(puzzle)-1) + "}"); err != nil {
		t.Error(err)
	}
}

func BenchmarkAwkwardFile(b *testing.B) {
	for name, file := range awkwardFiles {
		text := file(4_000_000)
		b.Run(name, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				readAsCommandsDo(text)
			}
		})
	}
}

func BenchmarkAwkwardInput(b *testing.B) {
	for _, unit := range pgn.AwkwardUnits {
		for _, size := range []int{400_000, 4_000_000} {
			text := strings.Repeat(unit, size/len(unit))
			b.Run(fmt.Sprintf("%q/%d", unit, size), func(b *testing.B) {
				b.ReportAllocs()
				for b.Loop() {
					readAsCommandsDo(text)
				}
			})
		}
	}
}
