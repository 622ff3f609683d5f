package pgn

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"boardsight/internal/testkit/slow"

	"boardsight/internal/chat"
	"boardsight/internal/chess/rules"
)

func pick[T any](rng *rand.Rand, among ...T) T { return among[rng.IntN(len(among))] }

// randomGame leans towards castling, promotion and en passant, which chance alone seldom gives.
func randomGame(rng *rand.Rand) rules.Game {
	var moves []rules.Move
	p := rules.Start()
	for plies := pick(rng, 4, 9, 30, 120); len(moves) < plies && len(p.Moves()) > 0; {
		legal := p.Moves()
		m := pick(rng, legal...)
		rare := slices.IndexFunc(legal, func(m rules.Move) bool { return m.EnPassant() || m.Promotion() != 0 || p.SAN(m)[0] == 'O' })
		if rare >= 0 && rng.IntN(2) == 0 {
			m = legal[rare]
		}
		p, moves = p.Play(m), append(moves, m)
	}
	whole := rules.NewGame(rules.Start(), moves)
	return whole.Part(pick(rng, 0, 0, rng.IntN(len(moves))), len(moves))
}

// The test has its own copy of the letters, so that a slip in the reader's shows.
var spokenLetters = [][2]string{
	{"English", "K Q R B N"}, {"English", "♔ ♕ ♖ ♗ ♘"}, {"German", "K D T L S"}, {"French", "R D T F C"},
	{"Spanish", "R D T A C"},
	{"Italian", "R D T A C"}, {"Portuguese", "R D T B C"}, {"Dutch", "K D T L P"}, {"Polish", "K H W G S"},
	{"Russian", "Кр Ф Л С К"},
}

// A form is one way to write a game down. Its number, promotion and afterMove are formats.
type form struct {
	language                                             string
	letters                                              *strings.Replacer
	number, capture, castling, promotion, dash           string
	afterMove, afterPair, heading, result, closing, line string
	long, shortCaptures                                  bool
}

func randomForm(rng *rand.Rand) form {
	spoken := pick(rng, spokenLetters...)
	var pairs []string
	for i, letter := range strings.Fields(spoken[1]) {
		pairs = append(pairs, "KQRBN"[i:i+1], letter)
	}
	if spoken[0] == "Russian" && rng.IntN(2) == 0 {
		pairs = append(pairs, "a", "а", "c", "с", "e", "е")
	}
	f := form{
		language: spoken[0], letters: strings.NewReplacer(pairs...), line: pick(rng, "\n", "\r\n", " "),
		number:  pick(rng, "%d. ", "%d.", "%02d. ", "%d: ", "%d) ", "%d ", "| %d | ", "%d.\n"),
		capture: pick(rng, "x", "x", ":", "×", ""), castling: pick(rng, "O-O", "0-0", "o-o", "О-О", "O - O"),
		promotion: pick(rng, "=%s", "%s", "(%s)", " = %s", "/%s"), dash: pick(rng, "-", " - ", ""),
		afterMove: pick(rng, " ", " ", ", ", "\t", "!? ", " $1 ", " ± ", " 0:07 ", " 2.5s ", " {a {b} c} ", " (1. a3 {x}) ",
			" [%clk 0:01:00] "),
		afterPair: pick(rng, "", "", "\n", "3 12\n"),
		heading:   pick(rng, "", "Ann v Bo, board 2\n", "[Event \"Open]\n[Round 3]\n"),
		result:    pick(rng, "", "*", "1-0", "0:1", "½:½", "1/2-1/2"),
		closing:   pick(rng, "", "\nSent from a tablet"), long: rng.IntN(3) == 0, shortCaptures: rng.IntN(3) == 0,
	}
	if f.result == "" {
		f.closing = ""
	}
	return f
}

func (f form) move(p rules.Position, m rules.Move) string {
	san := strings.TrimRight(p.SAN(m), "+#")
	check := strings.TrimPrefix(p.SAN(m), san)
	if san[0] == 'O' {
		return f.castling + strings.Repeat(f.castling[len(f.castling)/2-strings.Count(f.castling, " ")/2:], len(san)/5) + check
	}
	san, promoted, promotes := strings.Cut(san, "=")
	sameFiles := func(other rules.Move) bool {
		return other != m && other.From().File == m.From().File && other.To().File == m.To().File && p.SAN(other)[0] == san[0]
	}
	switch uci, piece := m.String(), strings.TrimRight(san[:1], "abcdefgh"); {
	case f.long && p.Captured(m) != 0:
		san = piece + uci[:2] + "x" + uci[2:4]
	case f.long:
		san = piece + uci[:2] + f.dash + uci[2:4]
	case f.shortCaptures && piece == "" && p.Captured(m) != 0 && !slices.ContainsFunc(p.Moves(), sameFiles):
		san = san[:3]
	}
	if promotes {
		san += fmt.Sprintf(f.promotion, promoted)
	}
	return f.letters.Replace(strings.Replace(san, "x", f.capture, 1)) + check
}

func (f form) write(g rules.Game) string {
	text := f.heading
	if g.After(0) != rules.Start() {
		text += `[FEN "` + g.After(0).FEN() + "\"]\n"
	}
	for ply := 1; ply <= g.Plies(); ply++ {
		p := g.After(ply - 1)
		switch {
		case p.Ply()%2 == 0:
			text += fmt.Sprintf(f.number, p.MoveNumber()) + f.move(p, g.Move(ply)) + f.afterMove
		case ply == 1:
			text += p.NumberText() + f.move(p, g.Move(ply)) + f.afterMove
		default:
			text += f.move(p, g.Move(ply)) + f.afterMove + f.afterPair
		}
	}
	return strings.ReplaceAll(text+f.result+f.closing, "\n", f.line)
}

func TestAGameInAnyFormReadsBackTheSame(t *testing.T) {
	slow.Test(t)
	const games = 600
	rng, unsure := rand.New(rand.NewPCG(19, 19)), 0
	for range games {
		g, f := randomGame(rng), randomForm(rng)
		text := f.write(g)
		back, err := tryRead(text)
		// A game whose only piece letter is a French R is plain English too, and stays so.
		letters := Game{Game: g}.FirstMoves(MaxPlies)
		alsoEnglish := f.letters.Replace("K") == "R" && strings.Contains(letters, "K") && !strings.ContainsAny(letters, "QRN")
		if alsoEnglish || err != nil && strings.Contains(err.Error(), "can be read in two ways") {
			unsure++
			back, err = tryRead(f.language + " letters" + f.line + text)
		}
		if err != nil || back.String() != g.String() {
			t.Fatalf("%q\nis %s\nbut gives %s", text, g, describe(back, err))
		}
	}
	if unsure > games/20 {
		t.Errorf("%d games of %d needed their language named", unsure, games)
	}
}

func describe(g Game, err error) string {
	if err != nil {
		return err.Error()
	}
	return g.String()
}

func TestABrokenGameLeavesItsNeighboursWhole(t *testing.T) {
	slow.Test(t)
	rng := rand.New(rand.NewPCG(4, 4))
	for range 300 {
		games := []rules.Game{randomGame(rng), randomGame(rng), randomGame(rng)}
		var texts []string
		for _, g := range games {
			texts = append(texts, "[Event \"Open\"]\n[Round \"1\"]\n\n"+g.String()+" {the end} *\n\n")
		}
		at := len("[Event ") + rng.IntN(len(texts[1])-len("[Event  *\n\n"))
		texts[1] = texts[1][:at] + pick(rng, "{", "}", "(", ")", "[", "]", `"`, ";", "\xff", "") + texts[1][at+1:]
		paste, err := Split(chat.NormalizeLines(strings.Join(texts, "")))
		if err != nil {
			t.Fatalf("%q: %v", texts[1], err)
		}
		for n, want := range map[int]rules.Game{0: games[0], paste.Games() - 1: games[2]} {
			if got := describe(paste.Game(n)); got != want.String() {
				t.Fatalf("beside %q, game %d is %s, want %s", texts[1], n+1, got, want)
			}
		}
	}
}
