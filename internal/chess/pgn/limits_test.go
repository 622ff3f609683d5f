package pgn

import (
	"strings"
	"testing"
)

// shuffle is so many half-moves of knights going out and back.
func shuffle(plies int) string {
	return strings.Join(strings.Fields(strings.Repeat("Nf3 Nf6 Ng1 Ng8 ", plies/4+1))[:plies], " ")
}

func TestTheLimits(t *testing.T) {
	nested := func(depth int) string { return "e4 " + strings.Repeat("(", depth) + strings.Repeat(")", depth) }
	padded := func(size int) string { return "e4 {" + strings.Repeat(" ", size-5) + "}" }
	for want, texts := range map[string][2]string{
		"2,000 half-moves": {shuffle(MaxPlies), shuffle(MaxPlies + 1)},
		"50 variations":    {nested(50), nested(51)},
		"4 MiB":            {padded(MaxPasteBytes), padded(MaxPasteBytes + 1)},
	} {
		read(t, texts[0])
		if _, err := tryRead(texts[1]); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("past %s: %v", want, err)
		}
	}
}

// awkwardUnits, repeated, make the inputs that could cost more than their size.
var awkwardUnits = []string{
	"[Event \"x\"]\n1. e4 {c} e5 (1... c5) *\n", "e4 ", "{}", "()", "[a \"b\"]", "[", "; x\n", "1. ", "8/8/8/8/8/8/8/8 ",
	"8/ ", "white ", "* ",
	"x", "1. e4 e5 ", "[%", "\"",
	"1.", "1", "fen:", "8/8/8.", "white wins-", "n ", "e8 ",
	"{", "{a{b}", "{a{b} e4 {}", "(", "(;[a \"b\"]", "(\n1. e4 ", "{\n1. e4 ", "[a ", "[a \"", "[a \"b] ", "[1 ",
	"[White \"a\"]\n\n[Black \"b\"]",
	"e4; ", "e4 ; Nf3\n", "word ", "word\n", "word e4 ", "1. word ", "e4\nword ", "e2 - ", "0 - ", "1.5 ", "1:", "-", "±",
	"Кf3 ", "Dutch letters ",
	"8/8/8/8/8/8/8/8,", "8/8/8/8/8/8/8/8 w;", "a:8/8/8/8/8/", "http://a/ ", "\ufffd", "game 1 ", "$", "e4 [Round ",
	"e4 [a b \"", "e4 [White x]", "(1. e4 ", "N\n", "[a b \"x] ", "e4 [a b \"x] ",
	"1. e4 *", "\n",
	"8/8/8/8/8/8[/fen]", "de ", "0:03", "game 1", "1. ]", "Zf3 ", "5s ", "1. ♘f3 ♞f6 *",
}
