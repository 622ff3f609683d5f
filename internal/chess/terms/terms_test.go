package terms

import (
	"encoding/csv"
	"fmt"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/notnil/chess"

	"boardsight/internal/chess/pgn"
	"boardsight/internal/chess/rules"
	"boardsight/internal/coord"
	"boardsight/internal/testkit/outsidedata"
	"boardsight/internal/testkit/slowchess"
	"boardsight/solver"
)

// found prints what the code under test makes of each term.
func found(p rules.Position) map[string][]string {
	all := map[string][]string{}
	for term, moves := range map[string][]rules.Move{"checks": Checks(p), "captures": Captures(p), "mates": Mates(p)} {
		for _, m := range moves {
			all[term] = append(all[term], m.String())
		}
	}
	for _, f := range Forks(p) {
		all["forks"] = append(all["forks"], f.String())
	}
	for _, s := range Undefended(p) {
		all["undefended"] = append(all["undefended"], coord.Name(s))
	}
	for _, pin := range Pins(p) {
		all["pinned"] = append(all["pinned"], coord.Name(pin.Piece))
	}
	for term, wins := range map[string][]Win{"winnable": Winnable(p), "danger": InDanger(p)} {
		for _, w := range wins {
			all[term] = append(all[term], fmt.Sprint(coord.Name(w.Square), "+", w.Gain))
		}
	}
	return all
}

func TestTheTermsInPositionsMadeForThem(t *testing.T) {
	for _, c := range []struct{ why, fen, term, want string }{
		{"castling can check", "5k2/8/8/8/8/8/8/4K2R w K", "checks", "e1g1 h1f1 h1h8"},
		{"each promotion is a move", "4k2r/6P1/8/8/8/8/8/4K3 w", "captures", "g7h8b g7h8n g7h8q g7h8r"},
		{"en passant is a capture", "4k3/8/8/3pP3/8/8/8/4K3 w - d6", "captures", "e5d6"},
		{"but wins nothing", "4k3/8/8/3pP3/8/8/8/4K3 w - d6", "winnable", ""},
		{"a pinned piece defends", "4k3/4n3/2p5/8/8/8/8/K3R3 w", "undefended", "e1"},
		{"but cannot take back", "4k3/4n3/2p5/8/8/8/8/K1R1R3 w", "winnable", "c6+1"},
		{"a rook behind another joins in", "3r2k1/8/8/3n4/8/8/3R4/3R2K1 w", "winnable", "d5+3"},
		{"a plain trade wins nothing", "6k1/4p3/5n2/6B1/8/8/8/6K1 w", "winnable", ""},
		{"a king cannot take a defended piece", "4k3/3q4/8/8/B7/8/3R4/6K1 w", "winnable", "d7+9"},
		{"promoting counts", "1r4k1/P7/8/8/8/8/8/6K1 w", "winnable", "b8+13"},
		{"no danger in check", "4r1k1/8/8/8/8/8/1p6/R3K3 w", "danger", ""},
		{"pins of both sides", "4k3/3n4/8/1B6/1b6/8/3P4/4K3 w", "pinned", "d2 d7"},
		{"two in between is no pin", "4k3/3n4/2p5/1B6/8/8/8/4K3 w", "pinned", ""},
		{"each of two kings can have a pin", "r6r/8/8/8/8/8/N6N/K6K w", "pinned", "a2 h2"},
		{"a pawn on its first rank defends", "k7/8/8/8/8/8/3N4/2P4K w", "undefended", "c1"},
		{"nothing is won from a side in check out of turn", "k7/8/8/8/8/8/8/R1n4K w", "winnable", ""},
		{"a diagram needs no kings", "8/8/8/3q4/8/8/8/3R4 w", "winnable", "d5+9"},
		{"a fork", "r3k3/8/8/3N4/8/8/8/4K3 w", "forks", "d5c7"},
		{"not if the knight is taken", "r2bk3/8/8/3N4/8/8/8/4K3 w", "forks", ""},
		{"a king forks the undefended", "7k/8/2n1n3/8/2K5/8/8/8 w", "forks", "c4d5"},
	} {
		if got := strings.Join(found(gameOf(t, c.fen).After(0))[c.term], " "); got != c.want {
			t.Errorf("%s: %s are %q, want %q", c.why, c.term, got, c.want)
		}
	}
}

func compareTerms(t *testing.T, p rules.Position) map[string][]string {
	t.Helper()
	got, want := found(p), slowchess.Terms(p.FEN())
	for _, term := range []string{"checks", "captures", "mates", "forks", "undefended", "pinned", "winnable", "danger"} {
		if !slices.Equal(got[term], want[term]) {
			t.Fatalf("%s: %s are %v, want %v", p.FEN(), term, got[term], want[term])
		}
	}
	pieces := slowchess.Position(p.FEN()).Board().SquareMap()
	for s := range solver.StandardBoard().Area().Squares {
		for side, color := range []chess.Color{chess.White, chess.Black} {
			want := slowchess.Attackers(pieces, chess.NewSquare(chess.File(s.File-1), chess.Rank(s.Rank-1)), color)
			if got := Attackers(p, s, solver.Color(side)); len(got) != len(want) {
				t.Fatalf("%s: the attackers of %v are %v, want %v", p.FEN(), s, got, want)
			}
		}
	}
	return got
}

func gameOf(t *testing.T, text string) rules.Game {
	t.Helper()
	g, err := pgn.Read(text)
	if err != nil {
		t.Fatal(err)
	}
	return g
}

func TestTheTermsAgreeWithASlowCheckInRandomGames(t *testing.T) {
	if testing.Short() {
		t.Skip("its second opinion is slow")
	}
	rng, seen := rand.New(rand.NewPCG(1, 1)), map[string]bool{}
	for range 6 {
		g := gameOf(t, slowchess.RandomGame(rng, 200))
		for ply := 0; ply <= g.Plies(); ply += 3 {
			p := g.After(ply)
			for term := range compareTerms(t, p) {
				seen[term] = true
			}
		}
	}
	if len(seen) != 8 {
		t.Errorf("only %v came up", seen)
	}
}

// Every puzzle is checked against its Lichess theme. One in a hundred gets the
// slow check too, or each of them with BOARDSIGHT_TEST_THOROUGH set.
func TestTheTermsOnLichessPuzzles(t *testing.T) {
	if testing.Short() {
		t.Skip("it goes through Lichess's puzzles")
	}
	rows, err := csv.NewReader(strings.NewReader(outsidedata.Read(t, "positions.csv"))).ReadAll()
	if err != nil {
		t.Fatal(err)
	}
	var mates, forkPuzzles, forksFound int
	for i, row := range rows[1:] {
		themes := strings.Fields(row[4])
		slow := i%100 == 0 || os.Getenv("BOARDSIGHT_TEST_THOROUGH") != ""
		mate, fork := slices.Contains(themes, "mateIn1"), slices.Contains(themes, "fork")
		if !slow && !mate && !fork {
			continue
		}
		g := gameOf(t, row[1]+" moves "+row[2])
		played := func(ply int) func(rules.Move) bool {
			return func(m rules.Move) bool { return m.String() == g.Move(ply).String() }
		}
		if slow {
			compareTerms(t, g.After(1))
		}
		if mate {
			mates++
			if !slices.ContainsFunc(Mates(g.After(1)), played(2)) {
				t.Errorf("puzzle %s: the mate is not found", row[0])
			}
		}
		for ply := 2; fork && ply <= g.Plies(); ply += 2 {
			if slices.ContainsFunc(Forks(g.After(ply-1)), func(f Fork) bool { return played(ply)(f.Move) }) {
				forksFound++
				break
			}
		}
		if fork {
			forkPuzzles++
		}
	}
	t.Logf("%d mates in one; a fork among the solution's moves in %d of %d fork puzzles", mates, forksFound, forkPuzzles)
	if mates == 0 || forksFound < forkPuzzles*9/10 {
		t.Error("that is too few")
	}
}
