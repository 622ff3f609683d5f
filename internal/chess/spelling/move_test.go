package spelling

import (
	"math/rand/v2"
	"regexp"
	"strings"
	"testing"

	"boardsight/internal/chess/rules"
	"boardsight/internal/say"
	"boardsight/solver"
)

func TestSplitMoveReadsWhatItsExpressionDoes(t *testing.T) {
	expression := regexp.MustCompile(`^([KQRBNP])?([a-h])?([1-8])?[x:-]?([a-h])([1-8])(?:[=/]?([QRBNqrbn]))?(?:e\.?p)?$`)
	parts := strings.Fields("K B N P q b e h i 1 8 9 e4 b8 a1 h5 x : - = / . p ep e.p")
	place := func(among, letter string) int { return strings.Index(" "+among, letter) }
	rng, moves := rand.New(rand.NewPCG(7, 7)), 0
	for range 100_000 {
		var word string
		for range rng.IntN(6) {
			word += parts[rng.IntN(len(parts))]
		}
		got, ok := splitMove(word)
		match := expression.FindStringSubmatch(word)
		if ok != (match != nil) {
			t.Fatalf("%q: read is %t", word, ok)
		}
		if !ok {
			continue
		}
		moves++
		want := rules.Pattern{
			Role: solver.Role(place("KQRBNP", match[1])), Promotion: solver.Role(place("KQRBN", strings.ToUpper(match[6]))),
			From: solver.Square{File: place("abcdefgh", match[2]), Rank: place("12345678", match[3])},
			To:   solver.Square{File: place("abcdefgh", match[4]), Rank: place("12345678", match[5])},
		}
		if got != want {
			t.Fatalf("%q: got %+v, want %+v", word, got, want)
		}
	}
	if moves < 1000 {
		t.Errorf("only %d words were moves", moves)
	}
}

func TestTryQuotesAWordWithoutAMoveNumber(t *testing.T) {
	const want = "`Qh8` is illegal: White has no queen that can go to h8."
	if _, err := Try(rules.Start(), "Qh8", say.English); err == nil || err.Error() != want {
		t.Errorf("got %v, want %s", err, want)
	}
}
