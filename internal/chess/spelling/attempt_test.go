package spelling_test

import (
	"strings"
	"testing"

	"boardsight/internal/chess/pgn"
	"boardsight/internal/chess/spelling"
	"boardsight/internal/say"
)

func TestAnAnswerInTheMembersLetters(t *testing.T) {
	g, err := pgn.Read("7k/1P6/8/2p5/8/8/3Q4/R3KN2 w - - 0 1")
	if err != nil {
		t.Fatal(err)
	}
	for code, answers := range map[string]map[string]string{
		"de":    {"Dd8+": "d2d8", "dd8": "d2d8", "Qd8": "d2d8", "Sg3": "f1g3", "Ta7": "a1a7", "b8": "b7b8q", "b8=S": "b7b8n", "b8D": "b7b8q", "Sg4": "illegal", "d2e4": "illegal"},
		"fr":    {"Re2": "e1e2", "Ra7": "a1a7", "Rd1": "ambiguous", "Td1": "a1d1", "e1d1": "e1d1", "Cg3": "f1g3", "b8=T": "b7b8r", "Ff3": "no "},
		"pt-BR": {"Rd1": "ambiguous", "Dd8": "d2d8"},
		"uk":    {"Крe2": "e1e2", "Кре2": "e1e2", "Кg3": "f1g3", "Тa7": "a1a7", "Фd8+": "d2d8", "Ng3": "f1g3", "Ke2": "e1e2", "b8=Ф": "b7b8q", "Кф3": "Write moves such as"},
		"en":    {"Rd1": "a1d1", "Dd8": "English piece letters"},
	} {
		l, _ := say.Find(code)
		for typed, want := range answers {
			m, err := spelling.Try(g.Last(), typed, l)
			got := m.String()
			if err != nil {
				got = err.Error()
			} else if !m.Illegal.IsZero() {
				got = "illegal: " + m.Illegal.English()
			}
			if !strings.Contains(got, want) {
				t.Errorf("%s %s: got %q, want %q", code, typed, got, want)
			}
		}
	}
}

func TestScoresheetsOfOtherLanguages(t *testing.T) {
	if g, err := pgn.Read("1. e4 e5 2. Кf3 Кc6 3. Сb5 a6 4. Тg1 Крe7"); err != nil || g.MoveText() != "1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 4. Rg1 Ke7" {
		t.Errorf("Ukrainian gave %v", err)
	}
	for language, sheet := range map[string]string{
		"Czech": "1. e4 e5 2. Sc4 Sc5 3. Jf3 Jc6 4. O-O Jf6 5. Ve1", "Hungarian": "1. e4 e5 2. Hf3 Hc6 3. Fb5 a6 4. Fa4 Hf6 5. Ve2",
	} {
		if _, err := pgn.Read(sheet); err == nil || !strings.Contains(err.Error(), "Use the English piece letters") {
			t.Errorf("%s gave %v", language, err)
		}
	}
}
