package pgn

import (
	"strings"
	"testing"

	"boardsight/internal/say"
)

func TestAGameIsReadInTheLettersOfWhoeverGaveIt(t *testing.T) {
	const rookAndKing = "4k3/8/8/8/8/8/8/R3K3 w - - 0 1 "
	for _, c := range []struct{ code, text, want, not string }{
		{"fr", rookAndKing + "1. Rd1", "a rook's in English, but a king's in French", ""},
		{"fr", "English letters " + rookAndKing + "1. Rd1", "1. Rd1", ""},
		{"fr", "French letters " + rookAndKing + "1. Rd1", "1. Kd1", ""},
		{"fr", rookAndKing + "1. Ra7", "1. Ra7", ""},
		{"fr", "1. e4 e5 2. Nf3 Nc6 3. Rg1", "3. Rg1", ""},
		{"de", rookAndKing + "1. Rd1", "1. Rd1", ""},
		{"en", rookAndKing + "1. Rd1", "1. Rd1", ""},
		{"es", "1. e4 e5 2. Re2", "2. Ke2", ""},
		{"es", "1. e4 e5 2. Cf3 Cc6 3. Cf6", "is illegal", "French"},
		{"uk", "1. e4 e5 2. Кf3 Кc6 3. Сb6", "is illegal", "Russian"},
		{"uk", rookAndKing + "1. Kd1", "1. Kd1", ""},
		{"en", "1. e4 e5 2. Кf3 Кc6 3. Сb6", "Russian or Ukrainian", ""},
	} {
		paste, err := Split(c.text)
		if err != nil {
			t.Fatal(err)
		}
		paste.TypedIn, _ = say.Find(c.code)
		var got string
		if g, err := paste.Game(0); err != nil {
			got = complaint(err)
		} else {
			got = g.MoveText()
		}
		if !strings.Contains(got, c.want) || c.not != "" && strings.Contains(got, c.not) {
			t.Errorf("%s %q: got %q", c.code, c.text, got)
		}
	}
}
