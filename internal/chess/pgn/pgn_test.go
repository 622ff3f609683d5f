package pgn

import (
	"fmt"
	"math/rand/v2"
	"reflect"
	"strings"
	"testing"

	"boardsight/internal/testkit/slow"

	"boardsight/internal/chat"
	"boardsight/internal/testkit/slowchess"
)

func tryRead(text string) (Game, error) {
	paste, err := Split(chat.NormalizeLines(text))
	switch {
	case err != nil:
		return Game{}, err
	case paste.Games() != 1:
		return Game{}, fmt.Errorf("%d games, and the link %q", paste.Games(), paste.Link)
	}
	return paste.Game(0)
}

func read(t testing.TB, text string) Game {
	t.Helper()
	g, err := tryRead(text)
	if err != nil {
		t.Fatalf("%.200q: %v", text, err)
	}
	return g
}

func finalPlacement(g Game) string { return strings.Fields(g.After(g.Plies()).FEN())[0] }

// In these tables, a want that begins with ! is part of an error.
func checkTyped(t *testing.T, cases map[string]string, printed func(Game) string) {
	t.Helper()
	for typed, want := range cases {
		g, err := tryRead(strings.ReplaceAll(typed, "@", placement))
		part, refused := strings.CutPrefix(want, "!")
		switch {
		case err != nil && (!refused || !strings.Contains(complaint(err), part)):
			t.Errorf("%q: got %v, want %s", typed, err, want)
		case err == nil && printed(g) != strings.ReplaceAll(want, "@", placement):
			t.Errorf("%q: got %s, want %s", typed, printed(g), want)
		}
	}
}

const spanish = "1. e4 e5 2. Nf3 Nc6 3. Bb5"

var typedGames = map[string]string{
	"e4 e5 Nf3 Nc6 Bb5": spanish, "1.e4,e5 2.Nf3,Nc6 3.Bb5.": spanish, "1) e4 e5 2) Nf3 Nc6 3) Bb5": spanish, "1 e4 e5 2 Nf3 Nc6 3 Bb5 4.": spanish,
	"E4 e5 nf3 nc6 bb5": spanish, "1.E4 E5 2.NF3 NC6 3.BB5": spanish, "e2e4 e7e5 g1f3 b8c6 f1b5": spanish,
	"1. e2–e4 e7-e5 2. Ng1-f3 Nb8-c6 3. Bf1-b5!?":      spanish,
	"position startpos moves e2e4 e7e5 g1f3 b8c6 f1b5": spanish, "PGN: 1. e4 1… e5 2. ♘f3 $1 2... ♞c6 3. ♗b5 ± 1–0": spanish,
	"1. e4 {a (b} e5 (1... c5 {)} (1... e6)) 2. Nf3 ; 2. f4\nNc6 3. Bb5 Black resigns": spanish, "[pgn]" + spanish + "[/pgn]": spanish,
	"% note\r\n[Event \"The “Rook” Cup\"] [White \"A \\\"B\\\"\"]\r\n" + spanish + " ½-½": spanish,
	"lichess.org/analysis/pgn/e4_e5_Nf3+Nc6_Bb5":                                          spanish,
	"https://www.chess.com/analysis?pgn=1.+e4+e5+2.+Nf3+Nc6+3.+Bb5&tab=analysis":          spanish,

	"e4 d5 ed5 c6 dxc6 e5 cxb7 e4 f4 exf3ep bxa8=N": "1. e4 d5 2. exd5 c6 3. dxc6 e5 4. cxb7 e4 5. f4 exf3 6. bxa8=N",
	"e4 e5 Nf3 Nf6 Be2 Be7 oo 0-0":                  "1. e4 e5 2. Nf3 Nf6 3. Be2 Be7 4. O-O O-O",
	"e4 e5 nf3 nc6 bc4 bc5 b4 bb6":                  "1. e4 e5 2. Nf3 Nc6 3. Bc4 Bc5 4. b4 Bb6",
	"1. e4 e5 2. Nf3 N Nc6 3. Bb5 1 - 0":            spanish,
	spanish + " 0 - 1":                              spanish,
	"8/4P3/8/8/8/8/k7/7K w 1. e8(R)":                `[FEN "8/4P3/8/8/8/8/k7/7K w - - 0 1"] 1. e8=R`,
	"8/4P3/8/8/8/8/k7/7K w 1. e8 = N":               `[FEN "8/4P3/8/8/8/8/k7/7K w - - 0 1"] 1. e8=N`,
	"f3 e5 g4 Qh4 mate":                             "1. f3 e5 2. g4 Qh4#",
	"@ 24... Qd1#":                                  `[FEN "@ b - - 0 24"] 24... Qd1#`,
	"@ b - - 0 1 moves d5d1":                        `[FEN "@ b - - 0 1"] 1... Qd1#`,
	"@ w - - 3 9\n9. h3":                            `[FEN "@ w - - 3 9"] 9. h3`,
	"@ w 1. h3":                                     `[FEN "@ w - - 0 1"] 1. h3`,
	`[CurrentPosition "@ b"] 1. e4`:                 "1. e4",

	"1. e4 e5 2. Nf6":                       `!"2. Nf6" is illegal: White has no knight that can go to f6`,
	"1. e4 d5 2. d5":                        "!no pawn that can go to d5",
	"e4 e5 Bb5 d6":                          `!"2... d6" is illegal: the pawn on d7 is pinned`,
	"e4 f5 Qh5 a6":                          "!in check, and that does not stop it",
	"e4 e5 O-O":                             "!cannot castle",
	"e4 e5 Ne4":                             "!White's own pawn",
	"f3 e5 g4 Qh4 a3":                       "!already checkmated",
	"d4 d5 Nf3 Nf6 Nd2":                     `!"3. Nd2" is ambiguous: it could be Nbd2 or Nfd2`,
	"8/4P3/8/8/8/8/k7/7K w 1. e8":           "!could be e8=Q or e8=R",
	"e4 e5 Nf3 Nc6 bc4":                     "!is illegal",
	"e4 e5 Nf3 cc6":                         "!English piece letters",
	"e4 e5 N f3":                            `!"2. N" is not a move`,
	"e4 e5 nf3 nc6 bb5 d6 d4 bd7 bxc6 bxc6": "!b7c6 for the pawn, or d7c6 for the bishop",
	"1. e4 e5 2. Bc4 game 2":                "!has no move after it",
	"1. e4 e5 14":                           "!has no move after it",
	"e4 e5 ; then Nf3 Nc6":                  "!seems to have moves",
	"1. e4 e5 https://lichess.org/abcdEFGHsEcR": "!has a link and other text",
	"e4 e5 Zf3":                              "!English piece letters",
	"d4 e5 Dxe5":                             "!no queen that can go to e5. I guessed that the piece letters are German",
	"e4 e5 Nf9":                              `!"2. Nf9" is not a move`,
	"e4 e5 and then Nf3":                     `!"2. and" is not a move`,
	"1. e4 e5 3. Nf3":                        "!Is a move missing",
	"1. e4 e5 1-0 Nf3":                       "!after the game's result",
	"1. e4 -- 2. d4":                         "!null move",
	"1. e4 e5 ; or c5 2. Nf3":                "!seems to have moves",
	"e4 e5; Nf3 Nc6":                         "1. e4 e5 2. Nf3 Nc6",
	"1. e4 {unfinished e5":                   "!never closed",
	"1. e4 (1. d4 e5":                        "!never closed",
	"1. e4 e5) 2. Nf3":                       "!never opened",
	"[Start @] 1. h3":                        "!not a PGN tag",
	`[Variant "Atomic"] 1. e4`:               `!"Atomic" is a variant`,
	`[Event "Club"]`:                         "!no position and no moves",
	"{just a thought}":                       "!no position and no moves",
	"P3k3/8/8/8/8/8/8/4K3 w 1. Ke2":          "!pawn on a8",
	"1. e4 e5 1. d4 d5":                      "!2 games",
	"lichess.org/analysis/atomic/@_w?pgn=h3": "!variant",
}

func TestGamesAsPeopleTypeThem(t *testing.T) { checkTyped(t, typedGames, Game.String) }

const placement = "4k3/8/2n5/3q4/8/8/5PPP/6K1"

var typedFENs = map[string]string{
	"@": "@ w", "@ b": "@ b", "@/ B": "@ b", "@ b KQkq e4 0 0": "@ b", "@ w - -": "@ w", "@ KQ - 3 9": "@ w", "@ b 0 1": "@ b",
	`"@ b - - 0 1"`: "@ b", "@ b - - 0 1.": "@ b",
	`[FEN "@ b - - 0 1"]`: "@ b", `[Event "Club"] [SetUp "1"] [FEN "@ b - - 0 1"] *`: "@ b", `@ b - - bm Qd1+; id "mate: 1";`: "@ b",
	"@ b - - 0 1;": "@ b",
	"https://lichess.org/analysis/standard/@_b_-_-_0_1?color=black#3": "@ b", "lichess.org/editor/@%20b": "@ b",
	"<https://lichess.org/editor?fen=@_b>": "@ b",
	"https://www.chess.com/analysis?fen=" + strings.ReplaceAll(placement, "/", "%2F") + "+b+-+-+0+1&flip=true": "@ b",
	"[here](https://lichess.org/analysis/@_b)": "@ b", "@%20b": "@ b", "FEN: @ b": "@ b", "fen:@ b": "@ b", "position fen @ b": "@ b",
	"[fen]@ b[/fen]":   "@ b",
	"@; Black to move": "@ b", "Black to play: @": "@ b", "@ black to move": "@ b", "@ - b - 0 1": "@ b", "@_b_-_-": "@ b",
	`[CurrentPosition "@ b"]`:       "@ b",
	"4k3/8/2n5/ 3q4/8/8/5PPP/6K1 b": "@ b", "4k3 / 8 / 2n5 / 3q4 / 8 / 8 / 5PPP / 6K1 b": "@ b", "4k3/8/2n5/3q\n4/8/8/5PPP/6K1 b": "@ b",
	`[Variant "Chess960"] [FEN "@ b GBgb"]`: "@ b", "@ (Black to move)": "@ b", "@ {black}": "@ b", "@ ; Black moves": "@ b",
	`[FEN "@ b"] {If it were White to move}`: "@ b",

	"https://lichess.org/q7ZvsdUF": "!the link", "8/8/8": "!8 ranks", "@1": "!rank 1", "x@": "!rank 8", "4k3/8/2n5/3q4/8/8/5PPP/6K b": "!rank 1",
	"@ d4": "!not part of a FEN", "@ w KQkq e5": "!not part of a FEN", "@ w - - 0 1 d4": "!not part of a FEN",
	"@ w - - 0 1 safe":    "!not part of a FEN",
	"@ w (Black to move)": "!differs from the FEN", "my game (https://lichess.org/q7ZvsdUF)\nthanks": `!the link "https://lichess.org/q7ZvsdUF"`,
	"e4 @": "!stands before the FEN", "@ w; Black to move": "!differs from the FEN", "@ w\n@ b": "!2 games", `[FEN "@ w"] [FEN "@ b"]`: "!2 games",
	"@[Nq] b": "!crazyhouse", "@/Nq b": "!crazyhouse", "@ b - - 0 1 +1+0": "!three-check", "@ b - - 2+3 0 1": "!three-check",
}

func TestFENsAsPeoplePasteThem(t *testing.T) {
	checkTyped(t, typedFENs, func(g Game) string { return g.Setup(0).String() })
}

func TestAFENKeepsOnlyTheRightsThatThePiecesBearOut(t *testing.T) {
	checkTyped(t, map[string]string{
		"r3k3/8/8/3pP3/8/8/8/4K2R w KQkq d6 3 9": "r3k3/8/8/3pP3/8/8/8/4K2R w Kq d6 3 9",
		"r3k3/8/8/4P3/8/8/8/4K2R w HAha d6":      "r3k3/8/8/4P3/8/8/8/4K2R w Kq - 0 1",
		"4k3/8/8/8/8/8/8/K3R3":                   "4k3/8/8/8/8/8/8/K3R3 b - - 0 1",
	}, Game.String)
}

func TestAPrintedGameReadsBackTheSame(t *testing.T) {
	slow.Test(t)
	rng := rand.New(rand.NewPCG(2, 2))
	for range 20 {
		whole := read(t, slowchess.RandomGame(rng, 300))
		// Some start in mid-game.
		cut := rng.IntN(2) * rng.IntN(whole.Plies())
		played := whole.Part(cut, whole.Plies())
		back := read(t, played.String())
		if !reflect.DeepEqual(back.Game, played) {
			t.Fatalf("%s came back as %s", played, back)
		}
	}
}
