package site

import (
	"strings"
	"testing"

	"boardsight/internal/chess/pgn"
)

func TestWhatALinkGives(t *testing.T) {
	r := newRig(t, Lichess)
	for path, want := range map[string]string{
		"finished":                        "1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7#",
		"imported":                        "1. c4 e5",
		"endgame1":                        `[FEN "4k3/8/8/8/8/8/4P3/4K3 b - - 0 30"] 30... Ke7 31. e4 Ke6`,
		"fr/study/lessons1":               "1. d4 d5",
		"practice/a/b/lessons1/chapter2":  `[FEN "4k3/8/8/8/8/8/8/R3K3 w - - 0 1"] 1. Ra8+`,
		"broadcast/a/b/roundOne/gameOver": "1. f3 e5 2. g4 Qh4#",
		"training/Barnes_Opening/Ab3dE":   "1. f3 e5 2. g4",
		"training/daily":                  "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1",
	} {
		text, err := r.export(r.link(path))
		if err != nil {
			t.Fatalf("%s: %v", path, err)
		}
		if _, games := readAll(t, text); games[0].String() != want || strings.Contains(text, "Secret") {
			t.Errorf("%s: got %q", path, text)
		}
	}
}

func readAll(t *testing.T, text string) (paste pgn.Paste, games []pgn.Game) {
	t.Helper()
	paste, err := pgn.Split(text)
	if err != nil {
		t.Fatalf("%q: %v", text, err)
	}
	for n := range paste.Games() {
		g, err := paste.Game(n)
		if err != nil {
			t.Fatalf("%q: %v", text, err)
		}
		games = append(games, g)
	}
	return paste, games
}

func TestWhatLichessCannotGiveIsRefusedWithTheReason(t *testing.T) {
	r := newRig(t, Lichess)
	for path, want := range map[string]string{
		"stillOn1": "in progress", "notBegun": "in progress", "broadcast/a/b/roundOne/stillOn1": "in progress",
		"atomic01": "`atomic` is a variant", "missing1": "no such game", "training/Zz0zZ": "no such puzzle",
		"study/private1": "unlisted is enough", "study/noExport/chapter2": "set Share & export to Everyone",
	} {
		if _, err := r.export(r.link(path)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", path, err, want)
		}
	}
}

func TestSolutionsComeOnlyWhenAskedFor(t *testing.T) {
	r := newRig(t, Lichess)
	for path, c := range map[string]struct{ always, solution, whole string }{
		"training/Ab3dE": {
			`[Orientation "black"]`, "2... Qh4#", `[FEN "rnbqkbnr/pppp1ppp/8/4p3/6P1/5P2/PPPPP2P/RNBQKBNR b KQkq - 0 2"] 2... Qh4#`,
		},
		"training/daily": {`[FEN "6k1/`, "1. Ra8#", `[FEN "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1"] 1. Ra8#`},
		"study/lessons1/chapter2": {
			"[Orientation \"black\"]\n[ChapterMode \"gamebook\"]", "Check from behind", `[FEN "4k3/8/8/8/8/8/8/R3K3 w - - 0 1"] 1. Ra8+`,
		},
	} {
		solved, err := r.export(r.link(path).WithSolutions())
		if err != nil || !strings.Contains(solved, c.always) || !strings.Contains(solved, c.solution) {
			t.Fatalf("%s with solutions: got %q, %v", path, solved, err)
		}
		if _, games := readAll(t, solved); games[0].String() != c.whole {
			t.Errorf("%s with solutions reads as %s", path, games[0])
		}
		if plain, err := r.export(r.link(path)); err != nil || !strings.Contains(plain, c.always) || strings.Contains(plain, c.solution) {
			t.Errorf("%s: got %q, %v", path, plain, err)
		}
	}
}
