package pgn

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"boardsight/internal/chess/pgn/internal/lex"
	"boardsight/internal/coord"
	"boardsight/internal/testkit/outsidedata"
)

// printLine writes all of a line, with the variations in it. A fault is written as <the text at fault>.
func printLine(line Line) string {
	var words []string
	for ply, step := range line.Steps {
		if ply > 0 {
			words = append(words, line.After(ply-1).SAN(line.Move(ply)))
		}
		for _, mark := range step.Marks {
			words = append(words, fmt.Sprint("$", mark))
		}
		if step.Comment != "" {
			words = append(words, "{"+step.Comment+"}")
		}
		for _, s := range step.Squares {
			words = append(words, string(s.Color)+coord.Name(s.Square))
		}
		for _, a := range step.Arrows {
			words = append(words, string(a.Color)+coord.Name(a.From)+coord.Name(a.To))
		}
		for _, v := range step.Variations {
			words = append(words, "("+printLine(v.Line())+")")
		}
	}
	if line.Fault != nil {
		atFault, _, _ := strings.Cut(complaint(line.Fault), `" `)
		words = append(words, "<"+atFault[1:]+">")
	}
	return strings.Join(words, " ")
}

func readTree(t *testing.T, text string, n int) *Tree {
	t.Helper()
	paste, err := Split(text)
	if err != nil {
		t.Fatal(err)
	}
	tree, err := paste.Tree(n)
	if err != nil {
		t.Fatalf("%.200q: %v", text, err)
	}
	return tree
}

func checkTrees(t *testing.T, cases map[string]string) {
	t.Helper()
	for text, want := range cases {
		if got := printLine(readTree(t, text, 0).MainLine()); got != want {
			t.Errorf("%s\n got %s\nwant %s", text, got, want)
		}
	}
}

func TestATreeHasWhatItsAuthorAdded(t *testing.T) {
	checkTrees(t, map[string]string{
		"1. e4 (1. d4 d5 (1... Nf6 2. c4 (2. Bg5)) 2. c4) (1. c4) e5 (1... c5)": "e4 (d4 d5 (Nf6 c4 (Bg5)) c4) (c4) e5 (c5)",
		"{Start} 1. e4 {One} {two\n three} ({Or} 1. d4 {this}) e5 ; Four\n*":    "{Start} e4 {One two three} ({Or} d4 {this}) e5 {Four}",

		"1. e4! e5? 2. Qh5!! Nc6?? 3. Qxf7+!? Kxf7 ?!":    "e4 $1 e5 $2 Qh5 $3 Nc6 $4 Qxf7+ $5 Kxf7 $6",
		"$3 1. e4! $1 $14 e5$2 $999 $0 2. d4 [really?] *": "e4 $1 $14 e5 $2 d4",

		"1. e4 {A [%csl Ge4, Rd5][%cal Yg1f3,Bd2d4] b [%clk 0:05:00]}":  "e4 {A b} Ge4 Rd5 Yg1f3 Bd2d4",
		"1. e4 {[%cal Ge2,Xe2e4,Ge2e9,Ge2e2,G,Ra1a2] [%csl Ge2e4,Gi1]}": "e4 Ra1a2",

		"1. e4 e5 2. Sf3 (2. Lc4 Dh4) Sc6":    "e4 e5 Nf3 (Bc4 Qh4) Nc6",
		"1. e4 e5 2. -- {Plans} (2. d4) *":    "e4 e5 {Plans}",
		placement + " b {Only a diagram} 1-0": "{Only a diagram}",
	})
}

func TestAFaultInAVariationEndsOnlyThatLine(t *testing.T) {
	checkTrees(t, map[string]string{
		"1. e4 (1. d4 {Kept} d4 {Lost} 2. c4) (1. c4) e5": "e4 (d4 {Kept} <1... d4>) (c4) e5",
		"1. e4 (1. d4 d5 (1... Ke7) 2. c4) e5":            "e4 (d4 d5 (<1... Ke7>) c4) e5",
		"1. e4 (1. d4 d5 3. c4) e5":                       "e4 (d4 d5 <3.>) e5",
		"1. e4 (1. d4 -- 2. c4) e5":                       "e4 (d4 <1... -->) e5",
		"1. e4 (1. d4 } d5) e5":                           "e4 (d4 <} d5>) e5",
		"1. e4 (my favourite) () e5":                      "e4 (<my>) () e5",
		"1. e4 (" + placement + " 1. h3) e5":              "e4 (<" + placement + " 1. h3>) e5",
	})
}

func TestATreeIsBoundedByItsEffort(t *testing.T) {
	const depth = 50
	for name, variations := range map[string]string{
		"wide": strings.Repeat("(1. "+shuffle(400)+")", 200),
		"deep": strings.Repeat("(1. d4 ", depth) + "{" + strings.Repeat("a", 100_000) + "}" + strings.Repeat(")", depth),
	} {
		tree := readTree(t, "1. e4 "+variations+" e5 {End}", 0)
		printed := printLine(tree.MainLine())
		if plies := len(strings.Fields(printed)); plies > int(maxGameEffort/lex.PlayEffort) || tree.CheckEffort() == nil {
			t.Errorf("%s: %d half-moves were read, and the limit gives %v", name, plies, tree.CheckEffort())
		}
		if !strings.HasSuffix(printed, " e5 {End}") {
			t.Errorf("%s: the main line was lost", name)
		}
	}
	drawn := readTree(t, "1. e4 {"+strings.Repeat("[%cal Ga1a2][%csl Ga1]", 1000)+"}", 0).MainLine().Steps[1]
	if len(drawn.Arrows) != maxDrawings || len(drawn.Squares) != maxDrawings {
		t.Errorf("a step has %d arrows and %d squares", len(drawn.Arrows), len(drawn.Squares))
	}
}

func TestAPreparedLessonIsReadWhole(t *testing.T) {
	text := outsidedata.Read(t, "lesson.pgn")
	paste, err := Split(text)
	if err != nil || paste.Games() == 0 {
		t.Fatal(err)
	}
	var titles []string
	var printed string
	for tree, err := range paste.Trees() {
		if err != nil {
			t.Fatal(err)
		}
		titles, printed = append(titles, tree.Title()), printed+printLine(tree.MainLine())
	}
	if !slices.Equal(titles, []string{"Building a bridge", "Holding the draw"}) || strings.Contains(printed, "<") {
		t.Errorf("%q: %s", titles, printed)
	}
	for _, part := range []string{"} Gb7 Rb8 Ra2a8 Rd1+ {", "} Gd1d8 (Rc4 {", "Rd4 $1 {", "} Yb4 (Kc7 $6 {", "} Rc2+ Kb6 Rb2+) Ra1", "Ba6h6 Rb6 (Rg6 $1 {"} {
		if !strings.Contains(printed, part) {
			t.Errorf("%q is not in %s", part, printed)
		}
	}
}

func TestSignsFromBooksAreNoPartOfAMove(t *testing.T) {
	const promotion = `[FEN "7k/4P3/8/8/8/8/8/R3K3 w Q - 0 1"] `
	checkTrees(t, map[string]string{
		"1. e4 e5 2. c3N d5 3. Nf3!N Nc6N": "e4 e5 c3 d5 Nf3 $1 Nc6",
		"1. e4! D e5 {Look} D 2. Nf3 D":    "e4 $1 e5 {Look} Nf3",
		"1. ♘ f3 ♞ c6 2. d4 e5 3. ♘ bd2":   "Nf3 Nc6 d4 e5 Nbd2",
		promotion + "1. e8N":               "e8=N",
		promotion + "1. e8=N":              "e8=N",
		promotion + "1. e8 D":              "e8=Q+",
		promotion + "1. e8=QN":             "e8=Q+",
		promotion + "1. Ra8N":              "Ra8+",
		promotion + "1. O-O-ON":            "O-O-O",
	})
}
