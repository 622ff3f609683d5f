package pgn

import (
	"slices"
	"strings"
	"testing"
)

func selectAll(t *testing.T, text string) (Paste, Selection) {
	t.Helper()
	paste, err := Split(abbreviations.Replace(text))
	if err != nil {
		t.Fatalf("%q: %v", text, err)
	}
	return paste, paste.Select(100, 10_000)
}

func TestWhatIsKnownOfAGameSurvivesBeingStored(t *testing.T) {
	type facts struct {
		result             Result
		puzzle, facesBlack bool
	}
	const start = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"
	const noRooks = `[FEN "1n2k1n1/8/8/8/8/8/8/1N2K1N1 w"] `
	for text, want := range map[string]facts{
		"<caro>":                                            {},
		`[White "Secret"] <caro> {Secret} 1:0`:              {result: WhiteWon},
		`[Result "1/2-1/2"] <caro>`:                         {result: Draw},
		`[Result "0-0"] <caro> *`:                           {},
		"f3 e5 g4 Qh4 1-0":                                  {result: BlackWon},
		`[Orientation "Black"] <caro> 0-1`:                  {result: BlackWon, facesBlack: true},
		`[Date "2026.12.28"] <caro> ½-½`:                    {result: Draw},
		"@ b":                                               {facesBlack: true},
		`[Orientation "white"] [FEN "@ b"] 1-0`:             {result: WhiteWon},
		`[FEN "@ b"] 1... Qd1#`:                             {result: BlackWon, puzzle: true},
		"@ w 1. h3":                                         {},
		"lichess.org/analysis/@_w?pgn=h3":                   {},
		`[FEN "` + start + `"] <caro>`:                      {puzzle: true},
		`[ChapterMode "gamebook"] <caro>`:                   {puzzle: true},
		`[ChapterMode "gamebook"] [FEN "@ w"] *`:            {},
		noRooks + shuffle(30):                               {puzzle: true},
		noRooks + shuffle(31):                               {},
		`[ChapterMode "gamebook"] ` + noRooks + shuffle(31): {puzzle: true},
	} {
		paste, first := selectAll(t, text)
		// Three in a row show that each ends where it should.
		stored, again := selectAll(t, first.Text+" * "+first.Text+" * "+first.Text)
		if len(first.Pasted) != 1 || len(again.Pasted) != 3 || strings.Contains(first.Text, "Secret") {
			t.Fatalf("%q is stored as %q, which gives %d games and %v", text, first.Text, len(again.Pasted), again.Reasons)
		}
		for i, g := range append(first.Pasted, again.Pasted...) {
			if i > 0 {
				paste = stored
			}
			if got := (facts{g.Result, g.IsPuzzle(), paste.FacesBlack(g)}); got != want || g.String() != first.Games[0].String() {
				t.Errorf("%q, stored as %q: reading %d is %s with %+v, want %+v", text, first.Text, i, g, got, want)
			}
		}
	}
}

func TestASelectionSaysWhyEachGameWasLeftOut(t *testing.T) {
	_, s := selectAll(t, `1. e5 * <caro> * [Variant "Horde"] [FEN "@"] * <reti> 1-0 1. d4 {`)
	_, stored := selectAll(t, s.Text)
	for _, each := range []Selection{s, stored} {
		if !slices.Equal(each.Numbers, []int{2, 4}) || !slices.Equal(each.Unreadable, []int{1, 3, 5}) {
			t.Fatalf("read %v and left out %v", each.Numbers, each.Unreadable)
		}
	}
	for i, want := range []string{"is illegal", `"Horde" is a variant`, "never closed"} {
		if !strings.Contains(complaint(s.Reasons[i]), want) || !strings.Contains(stored.Reasons[i].Error(),
			"when it was first given") {
			t.Errorf("game %d: %v, and once stored %v; want %s", s.Unreadable[i], s.Reasons[i], stored.Reasons[i], want)
		}
	}
}

func TestWhatEarlierReleasesStoredStillOpens(t *testing.T) {
	checkPastes(t, give(`!null move | <caro> | @ b - - 0 1 | !null move | [FEN "@ b - - 0 9"] 9... Qd1# | @ w - - 0 1 | <reti>`,
		`1. -- * [Orientation "black"] <caro> * @ b - - 0 1 * 1. -- * [FEN "@ b - - 0 9"] 9... Qd1# * [Orientation "black"] @ w - - 0 1 * <reti>`),
		give("!when it was first given | <caro> | !when it was first given", `[leftout ""] 1. -- * <caro> * [leftout ""] 1. --`))
}

func TestFirstMoves(t *testing.T) {
	for text, want := range map[string]string{spanish: "1. e4 e5 2. Nf3", placement + " b 7... Qd2 8. h3": "7... Qd2 8. h3", placement: ""} {
		if got := read(t, text).FirstMoves(3); got != want {
			t.Errorf("%s begins %q, want %q", text, got, want)
		}
	}
}
