package pgn

import (
	"strings"
	"testing"

	"boardsight/internal/chat"
)

func TestChessIsFoundInTalk(t *testing.T) {
	for message, want := range map[string]string{
		"look at this: 1. e4 e5 2. Nf3 Nc6 3. Bb5 what now? :)":       spanish,
		"we played e4 e5 Nf3 Nc6 Bb5 :)":                              spanish,
		"my game\n[Event \"x\"]\n\n" + spanish + " 1-0\nwas it good?": spanish,
		"(see https://lichess.org/analysis/pgn/e4_e5_Nf3_Nc6_Bb5).":   spanish,
		"Black to move in @ and it is mate":                           "@ b - - 0 1",
		"is ||@ b - - 0 7|| lost, coach?":                             "@ b - - 0 7",
		"@ b 1... Qd1# oops":                                          `[FEN "@ b - - 0 1"] 1... Qd1#`,
		spanish + " and then a6":                                      spanish + " (more)",
		"position fen @ b - - 0 1 moves d5d1":                         `[FEN "@ b - - 0 1"] 1... Qd1#`,
		"@ b - - 0 1 then 1... Qd1#":                                  "@ b - - 0 1 (more)",
		"@ w 1. h3 and then 1... Qd1":                                 `[FEN "@ w - - 0 1"] 1. h3 (more)`,
		"see https://lichess.org/analysis/@ b - - 0 7 please":         "@ b - - 0 7",
		spanish + " a6 4. BxN PxB":                                    spanish + " a6 (more)",
		"e4 e5 :( Nf3 Nc6":                                            "1. e4 e5 (more)",
		spanish + " <#123456789012345678> <:pog:1234567> help":        spanish,
		"why is 2... Nc6 bad? " + spanish:                             spanish,
		"e4 e5 2. Nf3 Nc6 3. Bb5":                                     spanish,
		"https://www.chess.com/game/live/123\n" + spanish:             spanish,
		"so 1. e4 e5 2. Nf9 Nc6":                                      `"2. Nf9" is not a move`,
		"look\n01: e4 0.4s e5 1s\n02: Nf3 Nc6 3: Bb5 nice":            spanish,
		"look\n1\ne4\n0:01\ne5\n2\nNf3\nNc6\n3\nBb5":                  spanish,
		"смотри 1. е4 е5 2. Кf3 Кс6 3. Сb5 что дальше?":               spanish,
		"Dutch letters\nmy game 1. e4 e5 2. Pf3 Pc6 thanks":           "1. e4 e5 2. Nf3 Nc6",
		"try [FEN @ b] [Event \"x\"] 1... Qd1#":                       `[FEN "@ b - - 0 1"] 1... Qd1#`,
		"in round 1 e4 was bad":                                       "nothing",
		"my knight on e4 was lost at 12.30":                           "nothing",
		"see https://example.org/a/b/c":                               "nothing",
	} {
		chess, more := Find(chat.NormalizeLines(strings.ReplaceAll(message, "@", placement)))
		got := "nothing"
		if g, err := tryRead(chess); err == nil {
			got = g.String() + map[bool]string{true: " (more)"}[more]
		} else if chess != "" {
			got, _, _ = strings.Cut(complaint(err), " that I can read")
		}
		if got != strings.ReplaceAll(want, "@", placement) {
			t.Errorf("%q: found %q, which is %s", message, chess, got)
		}
	}
}

func TestEveryGameOfAMessageIsFound(t *testing.T) {
	for message, want := range map[string]string{
		"hi\n[Event \"a\"] <caro> *\nand here is one more\n[Event \"b\"] <reti> * thanks": "<caro> | <reti>",
		"[Event \"a\"] 1. c4 {open *\n[Event \"b\"] <reti> *":                             "!never closed | <reti>",
		"Monday\n<caro>\nTuesday\n<reti>":                                                 "<caro> | <reti>",
		"fen,theme\n@ w,pin\n@ b,mate":                                                    "@ w - - 0 1 | @ b - - 0 1",
	} {
		chess, more := Find(abbreviations.Replace(message))
		if got := outcome(chess); more || !fits(got, abbreviations.Replace(want)) {
			t.Errorf("%q: found %q, which is %s, and more is %t", message, chess, got, more)
		}
	}
}
