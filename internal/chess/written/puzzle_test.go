package written

import (
	"fmt"
	"strings"
	"testing"
)

const (
	ladder     = "7k/8/8/8/8/8/8/RR4K1 w - - 0 1"
	blackFirst = "6k1/8/8/8/8/8/8/RR4K1 b - - 0 1"
	// Ne5+ forks the king and the queen.
	fork = "8/pp3kpp/2q5/8/8/5N2/PP3PPP/3R2K1 w - - 0 1"
	// Qc6 walks into that fork.
	beforeFork = "2q5/pp3kpp/8/8/8/5N2/PP3PPP/3R2K1 b - - 0 1"
	pawnEnding = "8/8/2k5/8/4K3/8/3P4/8 w - - 0 1"
)

func tagged(fen string) string { return `[FEN "` + fen + `"] ` }

// check reads each text, and compares a description of each of its puzzles with the start of what is wanted.
// A refusal need only contain it.
func check(t *testing.T, cases map[string]string) {
	t.Helper()
	for text, want := range cases {
		paste, err := Split(text)
		wants := strings.Split(want, " | ")
		if err != nil || paste.Games() != len(wants) {
			t.Errorf("%s: %d games, %v", text, paste.Games(), err)
			continue
		}
		for n, want := range wants {
			p, err := Read(paste, n)
			if got := describePuzzle(p, err); !strings.HasPrefix(got, want) && (err == nil || !strings.Contains(got, want)) {
				t.Errorf("%s:\n got %s\nwant %s", text, got, want)
			}
		}
	}
}

// describePuzzle writes: lead > solution (each other right line); "title" ["comments"] [variations].
func describePuzzle(p Puzzle, err error) string {
	if err != nil {
		return err.Error()
	}
	moves := p.Lead.UCI() + " > " + p.Solution.UCI()
	for _, m := range p.Also {
		moves += " (" + m.String() + ")"
	}
	for _, line := range p.Alternatives {
		moves += " (" + line.UCI() + ")"
	}
	return fmt.Sprintf("%s; %q %q %v", strings.TrimSpace(moves), p.Title, p.Comments, p.Variations)
}

func TestPuzzlesAreReadWithTheirWords(t *testing.T) {
	check(t, map[string]string{
		`[Event "Ladder"] [White "Somebody"] ` + tagged(ladder) + `{Two {!} moves. [%cal Ga1a7]} 1. Ra7! {Cut off.} (1. Ra8+? {Early.} Kg7 (1... Kh7 {Deep})) ` +
			"(1. Kf2) Kg8 (1... Kg8 {Theirs}) 2. Rb8# ; Done\n*": `> a1a7 h8g8 b1b8; "Ladder" ["Two {!} moves." "Cut off." "" "Done"] [{0 a1a8 Early.}]`,
		`[Event "Study: One"] [ChapterName "One"] [ChapterMode "gamebook"] [Orientation "white"] ` + tagged(blackFirst) + `{Watch.} 1... Kh8 {Now?} 2. Ra7 Kg8 {End} *`://
		`g8h8 > a1a7; "One" ["Watch. Now?" "End"] []`,
		`[Event "?"] [ChapterMode "gamebook"] 1. e4 e5 2. Nf3 *`: `> e2e4 e7e5 g1f3; "" ["" "" "" ""] []`,

		tagged(ladder) + "1. Ta7 (1. Ta8+ {Zu früh.}) Kg8 2. Tb8#": `> a1a7 h8g8 b1b8; "" ["" "" "" ""] [{0 a1a8 Zu früh.}]`,
		tagged(fork) + "1. h3 (1. Se5+ {Auch.})":                   `> h2h3; "" ["" ""] [{0 f3e5 Auch.}]`,

		ladder + "\n" + ladder + " {Mate in two.}": `>; "" [""] | >; "" ["Mate in two."]`,
		"1. e4 e5": "is a game, and no puzzle",
	})
}

func TestAPromptNeverNamesTheAnswer(t *testing.T) {
	check(t, map[string]string{
		ladder + ` bm Ra7; id "L.1"; c0 "Ra7=10, Ra8+=3";`:                       `> a1a7; "L.1" ["" "Ra7=10, Ra8+=3"]`,
		ladder + ` bm Ra7 Rb7; id "After 1.Rb7"; c0 "Not Ra8+.";`:                `> a1a7 (b1b7); "" ["Not Ra8+." "After 1.Rb7"]`,
		tagged(ladder) + "{Cut him off. Then 1. ♖ a7 wins. Easy!} 1. Ra7 {Yes.}": `> a1a7; "" ["Cut him off." "Yes. Then 1. ♖ a7 wins. Easy!"]`,
		tagged(ladder) + "{Mit Tb7!} 1. Ra7 (1. Rb7!)":                           `> a1a7 (b1b7); "" ["" "Mit Tb7!"]`,
		tagged(ladder) + "{(a1-a7)} 1. Ra7":                                      `> a1a7; "" ["" "(a1-a7)"]`,
		tagged(ladder) + "{The rook on a1 is idle.} 1. Ra7":                      `> a1a7; "" ["The rook on a1 is idle." ""]`,
		tagged("5k2/8/8/8/8/8/8/4K2R w K - 0 1") + "{Try 0-0+} 1. O-O+":          `> e1g1; "" ["" "Try 0-0+"]`,
	})
}

func TestEPDIsReadHoweverLoosely(t *testing.T) {
	const epd = "7k/8/8/8/8/8/8/RR4K1 w - - "
	check(t, map[string]string{
		epd + `bm Ra7 Rb7; id "L.1"; c0 "Two ways"; ` + epd + `bm Ra7;`: `> a1a7 (b1b7); "L.1" ["Two ways" ""] | > a1a7; "" ["" ""]`,

		epd + `bm Ra8+ id "a; bm Kf2";`:              `> a1a8; "a; bm Kf2"`,
		epd + `; bm Ra8 + ; id No 2`:                 `> a1a8; "No 2"`,
		epd + `0 1 bm a1a7, Rb7 dm 2`:                `> a1a7 (b1b7);`,
		epd + `pv 1. Ra7 Kg8 2. Rb8#; id 'One';`:     `> a1a7 h8g8 b1b8; "One"`,
		epd + `bm Ra7; pv Rb7 Kg8 Ra8#;`:             `> a1a7;`,
		epd + `dm 2; id "Open";`:                     `>; "Open"`,
		epd + `; bm Ra7 ; c1 hard`:                   `> a1a7;`,
		epd + `am Ra8+;`:                             "which move to avoid",
		epd + `bm Qa8;`:                              "illegal",
		"7k/8/8/8/8/8/2P5/6K1 w - - bm c4 c3; c0 Go": `> c2c4 (c2c3); "" ["Go" ""]`,
	})
}

func TestAListHasAFENAndItsMovesManyTimes(t *testing.T) {
	const first, second = "> a1a7 h8g8 b1b8;", "> f3e5 f7e6 e5c6;"
	check(t, map[string]string{
		"Ann vs Bob, Leeds, 1990\n" + ladder + "\n1. Ra7 Kg8 2. Rb8#\n\nA fork\n" + fork + "\n1. Ne5+ Ke6 2. Nxc6\n": first + ` "" | ` + second + ` "A fork"`,
		"My sheet\n\n" + ladder + "\nRa7 Kg8 Rb8#\n" + fork + "\nSolution: Ne5+ Ke6 Nxc6":                            first + ` "" | ` + second,

		"1. " + ladder + " 1. Ra7 Kg8 2. Rb8#\n2. " + fork + " 1. Ne5+ Ke6 2. Nxc6":  first + " | " + second,
		ladder + " a1a7 h8g8 b1b8 " + fork + " f3e5 f7e6 e5c6":                       first + " | " + second,
		"FEN: " + ladder + "\n1. Ra7N D Kg8 2. ♖ b8#\nFEN: " + fork + "\n1. Ne6 Ke6": first + " | illegal",
	})
}

func TestMovesAfterAFENAreItsSolution(t *testing.T) {
	for _, tail := range []string{" w Ra7 Kg8 Rb8#", " w - - 0 1 1. Ra7 Kg8 2. Rb8#", " w - - 0 1 moves a1a7 h8g8 b1b8", " 1.Ra7 Kg8 2.Rb8#"} {
		paste, err := Split("7k/8/8/8/8/8/8/RR4K1" + tail)
		if err != nil {
			t.Fatal(err)
		}
		if got := describePuzzle(Read(paste, 0)); !strings.HasPrefix(got, "> a1a7 h8g8 b1b8") {
			t.Errorf("%s: %s", tail, got)
		}
	}
}

func TestALabelBeforeAFENIsNoTitle(t *testing.T) {
	for before, want := range map[string]string{"fen:": "", "FEN: ": "", "Position:\n": "", "Ladder, FEN: ": "Ladder", "A won position\n": "A won position"} {
		paste, err := Split(before + "7k/8/8/8/8/8/8/RR4K1 w 1. Ra7 Kg8 2. Rb8#")
		if err != nil {
			t.Fatal(err)
		}
		if p, err := Read(paste, 0); err != nil || p.Title != want {
			t.Errorf("%q: got the title %q, %v", before, p.Title, err)
		}
	}
}
