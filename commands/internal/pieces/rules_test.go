package pieces_test

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	ct "boardsight/commands/internal/commandtest"
	"boardsight/internal/chat"
	"boardsight/internal/testkit/slow"

	"github.com/notnil/chess"
)

func TestRepliesSayWhenTheRulesOfChessDiffer(t *testing.T) {
	const (
		pinned  = " fen:r1bqkbnr/ppp2ppp/2np4/1B2p3/3PP3/5N2/PPP2PPP/RNBQK2R b"
		mating  = " fen:r2k1b1r/pbpp1Q1p/1pn1p3/7B/3PP2q/P1N5/1PP2PPP/R3K2R w safe:true"
		inCheck = " fen:4r1k1/8/8/8/8/8/R7/4K3 w"
	)
	m := ct.NewMember(t)
	for line, want := range map[string]string{
		"knight c6 d4" + pinned:                    "c6 → d4 is not legal: the knight is pinned by the bishop on b5",
		"knight c6" + pinned:                       "Black has no legal first move here: the knight is pinned by the bishop on b5",
		"knight c6 jumps:true" + pinned:            "none is legal",
		"queen f7" + mating:                        "Qe8# is checkmate",
		"queen f7 to:e8" + mating:                  "Qe8# is checkmate",
		"rook a2" + inCheck:                        "On White's turn, only 1 is legal: the king is in check.\nLegal: e2",
		"king e1" + inCheck:                        "cannot step into check",
		"king e1 e3" + inCheck:                     "e1 → e2 is not legal",
		"bishop c4 g4 fen:4r1k1/8/8/8/2B5/8/8/4K3": "",
		"rook a2 h2 obstacles:h8" + inCheck:        "",
		"knight g8 f6" + pinned:                    "",
		"knight c1 d4 fen:4r1k1/8/8/8/8/8/8/2N1K3": "not legal",
		"pawn d2 fen:6k1/8/8/b7/8/8/3P4/4K3":       "pawn is pinned by the bishop on a5",
	} {
		if got := ct.Words(m.Ask(line)); !strings.Contains(got, want) || want == "" && strings.Contains(got, "legal") {
			t.Errorf("%s: want %q in:%s", line, want, got)
		}
	}
	if count := string(ct.Fields(t, m.Ask("queen f7"+mating))["squares"]); strings.Contains(count, "e8") {
		t.Errorf("the mate is counted: %s", count)
	}
}

func TestAnotherPiecesLetterGetsAPointer(t *testing.T) {
	m := ct.NewMember(t)
	ct.Expect(t, m.Ask("knight Bc1 h6"), "The knight needs", "`/bishop c1 h6`")
	ct.Expect(t, m.Ask("rook ♕a1 h8"), "`/queen a1 to:h8`")
	for _, line := range []string{"knight Nc1 h6", "knight B1 h6", "knight Sc1 h6", "queen Qd4"} {
		if got := ct.Words(m.Ask(line)); strings.Contains(got, "Did you mean") {
			t.Errorf("%s:%s", line, got)
		}
	}
}

// destinations lists where notnil/chess lets a piece move. It leaves out castling and en passant, as a reach does.
func destinations(p *chess.Position, from chess.Square) (names []string) {
	for _, move := range p.ValidMoves() {
		if move.S1() == from && !move.HasTag(chess.EnPassant|chess.KingSideCastle|chess.QueenSideCastle) {
			names = append(names, move.S2().String())
		}
	}
	return slices.Compact(slices.Sorted(slices.Values(names)))
}

// In random games, a reply must count as many legal moves as notnil/chess finds. Its list of
// squares ignores checks and pins, so that is compared with the moves on a board without the king.
func TestEveryPieceAgreesWithTheMoveGenerator(t *testing.T) {
	slow.Test(t)
	m, rng := ct.NewMember(t), rand.New(rand.NewPCG(10, 10))
	names := map[chess.PieceType]string{
		chess.King:   "king",
		chess.Queen:  "queen",
		chess.Rook:   "rook",
		chess.Bishop: "bishop",
		chess.Knight: "knight",
		chess.Pawn:   "pawn",
	}
	hindered := make(map[string]int)
	for range 8 {
		position := chess.StartingPosition()
		for ply := 0; ply < 80 && len(position.ValidMoves()) > 0; ply++ {
			moves := position.ValidMoves()
			position = position.Update(moves[rng.IntN(len(moves))])
			for from, piece := range position.Board().SquareMap() {
				if piece.Color() != position.Turn() {
					continue
				}
				name := names[piece.Type()]
				line := fmt.Sprint(name, " ", from, " fen:", position) + map[string]string{"knight": " jumps:true"}[name]
				got, legal := reachOf(t, m.Ask(line)), destinations(position, from)
				if *cmp.Or(got.Legal, got.Count) != len(legal) {
					t.Fatalf("%s: %d legal moves, but the reply has %+v", line, len(legal), got)
				}
				if got.Legal != nil {
					hindered[name]++
				}
				want := destinations(withoutKing(t, position), from)
				if name == "king" {
					got, want = reachOf(t, m.Ask(line+" safe:true")), legal
				}
				slices.Sort(got.Squares)
				if !slices.Equal(got.Squares, want) {
					t.Fatalf("%s: got %v, want %v", line, got.Squares, want)
				}
			}
		}
	}
	if len(hindered) != len(names) {
		t.Errorf("a pin or a check came up only for %v", hindered)
	}
}

// withoutKing replaces the mover's king with a pawn. The pawn blocks the same
// squares, but cannot be in check.
func withoutKing(t *testing.T, p *chess.Position) *chess.Position {
	king := map[chess.Color][]string{chess.White: {"K", "P"}, chess.Black: {"k", "p"}}[p.Turn()]
	var kingless chess.Position
	if err := kingless.UnmarshalText([]byte(strings.Replace(p.Board().String(), king[0], king[1], 1) + " " + p.Turn().String() + " - - 0 1")); err != nil {
		t.Fatal(err)
	}
	return &kingless
}

func reachOf(t *testing.T, reply chat.Reply) (reach struct {
	Squares      []string
	Count, Legal *int
}) {
	ct.Decode(t, reply, &reach)
	return reach
}
