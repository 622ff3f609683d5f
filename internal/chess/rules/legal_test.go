package rules

import (
	"encoding/csv"
	"fmt"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"boardsight/internal/testkit/slow"

	"github.com/notnil/chess"

	"boardsight/internal/testkit/outsidedata"
	"boardsight/internal/testkit/slowchess"
)

const kiwipete = "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1"

func position(t testing.TB, fen string) Position {
	t.Helper()
	p, err := ParseFEN(fen)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func play(t *testing.T, p Position, moves string) Position {
	t.Helper()
	for text := range strings.FieldsSeq(moves) {
		m, ok := p.ParseUCI(text)
		if !ok {
			t.Fatalf("%s is not legal in %s", text, p.FEN())
		}
		p = p.Play(m)
	}
	return p
}

func perft(p Position, depth int) (leaves int) {
	moves := p.AppendMoves(make([]Move, 0, 256))
	if depth == 1 {
		return len(moves)
	}
	for _, m := range moves {
		leaves += perft(p.Play(m), depth-1)
	}
	return leaves
}

// The counts are those of the Chess Programming Wiki's "Perft Results". The last
// of each row is checked only with BOARDSIGHT_TEST_THOROUGH set.
func TestPerftGivesThePublishedCounts(t *testing.T) {
	slow.Test(t)
	for fen, counts := range map[string][]int{
		Start().FEN(): {20, 400, 8902, 197_281, 4_865_609, 119_060_324},
		kiwipete:      {48, 2039, 97_862, 4_085_603, 193_690_690},
		"8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - - 0 1":                                {14, 191, 2812, 43_238, 674_624, 11_030_083},
		"r3k2r/Pppp1ppp/1b3nbN/nP6/BBP1P3/q4N2/Pp1P2PP/R2Q1RK1 w kq - 0 1":         {6, 264, 9467, 422_333, 15_833_292},
		"rnbq1k1r/pp1Pbppp/2p5/8/2B5/8/PPP1NnPP/RNBQK2R w KQ - 1 8":                {44, 1486, 62_379, 2_103_487, 89_941_194},
		"r4rk1/1pp1qppp/p1np1n2/2b1p1B1/2B1P1b1/P1NP1N2/1PP1QPPP/R4RK1 w - - 0 10": {46, 2079, 89_890, 3_894_594, 164_075_551},
	} {
		if os.Getenv("BOARDSIGHT_TEST_THOROUGH") == "" {
			counts = counts[:len(counts)-1]
		}
		for i, want := range counts {
			if got := perft(position(t, fen), i+1); got != want {
				t.Errorf("%s at depth %d: got %d, want %d", fen, i+1, got, want)
			}
		}
	}
}

func BenchmarkPerft(b *testing.B) {
	p := position(b, kiwipete)
	for b.Loop() {
		perft(p, 3)
	}
}

// compareWithPeer checks the moves and their order, the FEN, and mate and stalemate.
func compareWithPeer(t *testing.T, p Position, peer *chess.Position) {
	t.Helper()
	var want []string
	fields := strings.Fields(peer.String())
	fields[3] = "-" // the peer names a square even if no pawn can take there
	for _, m := range peer.ValidMoves() {
		want = append(want, m.String())
		if m.HasTag(chess.EnPassant) {
			fields[3] = m.S2().String()
		}
	}
	slices.Sort(want)
	fen := strings.Join(fields, " ")
	switch {
	case fmt.Sprint(p.Moves()) != fmt.Sprint(want):
		t.Fatalf("%s: the moves are %v, want %v", fen, p.Moves(), want)
	case p.FEN() != fen || position(t, fen) != p:
		t.Fatalf("%s is written as %s, or reads back differently", fen, p.FEN())
	case p.Checkmate() != (peer.Status() == chess.Checkmate) || p.Stalemate() != (peer.Status() == chess.Stalemate):
		t.Fatalf("%s: mate %t, stalemate %t, want %v", fen, p.Checkmate(), p.Stalemate(), peer.Status())
	}
}

// sameMove finds the peer's move among p's, and checks that both name it alike.
func sameMove(t *testing.T, p Position, peer *chess.Position, theirs *chess.Move) Move {
	t.Helper()
	m, ok := p.ParseUCI(theirs.String())
	if want := (chess.AlgebraicNotation{}).Encode(peer, theirs); !ok || p.SAN(m) != want {
		t.Fatalf("%s: %s is missing, or is not written as %s", p.FEN(), theirs, want)
	}
	return m
}

func TestRandomGamesAgreeWithNotnil(t *testing.T) {
	if testing.Short() {
		t.Skip("its second opinion is slow")
	}
	rng := rand.New(rand.NewPCG(3, 4))
	for _, fen := range []string{Start().FEN(), kiwipete, "7k/1pp2p2/8/Q1Q1P1PP/8/Q1Q3p1/3P1P1P/K7 b - - 0 1"} {
		for range 8 {
			p, peer := position(t, fen), slowchess.Position(fen)
			for range 200 {
				compareWithPeer(t, p, peer)
				moves := peer.ValidMoves()
				if len(moves) == 0 {
					break
				}
				for _, m := range moves {
					sameMove(t, p, peer, m)
				}
				m := moves[rng.IntN(len(moves))]
				p, peer = p.Play(sameMove(t, p, peer, m)), peer.Update(m)
			}
		}
	}
}

func TestLichessPuzzlesAgreeWithNotnil(t *testing.T) {
	if testing.Short() {
		t.Skip("it goes through Lichess's puzzles")
	}
	for _, name := range []string{"positions.csv", "positions-2.csv"} {
		rows, err := csv.NewReader(strings.NewReader(outsidedata.Read(t, name))).ReadAll()
		if err != nil {
			t.Fatal(err)
		}
		for _, row := range rows[1:] {
			p, peer := position(t, row[1]), slowchess.Position(row[1])
			compareWithPeer(t, p, peer)
			for text := range strings.FieldsSeq(row[2]) {
				moves := peer.ValidMoves()
				m := moves[slices.IndexFunc(moves, func(m *chess.Move) bool { return m.String() == text })]
				p, peer = p.Play(sameMove(t, p, peer, m)), peer.Update(m)
				compareWithPeer(t, p, peer)
			}
		}
	}
}

func TestASearchNeedsNoAllocation(t *testing.T) {
	p := position(t, kiwipete)
	if allocations := testing.AllocsPerRun(3, func() { perft(p, 2) }); allocations != 0 {
		t.Errorf("%v allocations", allocations)
	}
}
