package rules

import (
	"fmt"
	"strings"
	"testing"

	"boardsight/internal/testkit/slowchess"
)

func TestKeysAreEqualWhenAPositionRepeats(t *testing.T) {
	for _, c := range []struct {
		why, before, moves string
		repeats            bool
	}{
		{"the clocks do not count", "", "g1f3 g8f6 f3g1 f6g8", true},
		{"nor does a double step that no pawn can take", "e2e4", "g8f6 g1f3 f6g8 f3g1", true},
		{"en passant was on", "e2e4 a7a6 e4e5 d7d5", "g1f3 g8f6 f3g1 f6g8", false},
		{"castling was allowed", "g1f3 g8f6", "h1g1 f6g8 g1h1 g8f6", false},
		{"the other side is to move", "e2e4 e7e5", "f1e2 g8f6 e2d3 f6g8 d3f1", false},
	} {
		before := play(t, Start(), c.before)
		after := play(t, before, c.moves)
		if (before.Key() == after.Key()) != c.repeats || before.Board() != after.Board() {
			t.Errorf("%s: %s and %s", c.why, before.FEN(), after.FEN())
		}
		if want := before.HalfMoveClock() + len(strings.Fields(c.moves)); after.HalfMoveClock() != want {
			t.Errorf("%s: the clock is at %d, want %d", c.why, after.HalfMoveClock(), want)
		}
	}
}

func TestDiagramsCanBePlayedFrom(t *testing.T) {
	for _, fen := range []string{"8/8/8/3q4/8/8/8/R7 w - - 0 1", "8/8/8/3q4/8/8/8/R3K3 b Q - 0 1", "7k/6pp/8/8/8/8/QQ6/QQQQQQQK w - - 0 1"} {
		compareWithPeer(t, position(t, fen), slowchess.Position(fen))
	}
}

func TestPositionsWithNoMovesThatAreNeitherMateNorStalemate(t *testing.T) {
	for fen, unplayable := range map[string]string{
		"8/8/8/8/8/8/8/8 w - - 0 1":             "",
		"k7/8/8/8/8/8/8/K6K w - - 0 1":          "White has more than one king",
		"k7/8/8/8/8/8/8/R6K w - - 0 1":          "Black is in check, but it is White's move",
		"kK6/8/8/8/8/8/8/8 b - - 0 1":           "White is in check, but it is Black's move",
		"k6P/8/8/8/8/8/8/K7 w - - 0 1":          "there is a pawn on h8",
		"k7/8/8/8/8/8/NNNN4/KNNNNNNN w - - 0 1": "White has too many pieces",
	} {
		p := position(t, fen)
		if p.Unplayable().English() != unplayable || len(p.Moves()) != 0 || p.Checkmate() || p.Stalemate() || p.FEN() != fen {
			t.Errorf("%s: read as %s, with %d moves and the fault %q", fen, p.FEN(), len(p.Moves()), p.Unplayable().English())
		}
	}
}

func TestAPromotionMayMakeAnEleventhKnight(t *testing.T) {
	if p := play(t, position(t, "k7/7P/8/8/8/8/NNN5/KNNNNNNN w - - 0 1"), "h7h8n"); !p.Unplayable().IsZero() || len(p.Moves()) != 3 {
		t.Errorf("got %q and %v", p.Unplayable().English(), p.Moves())
	}
}

func TestRightsThatThePiecesDoNotBearOutAreDropped(t *testing.T) {
	for fen, want := range map[string]string{
		"r3k2r/8/8/3pP3/8/8/8/R2K3R w KQkq d6 0 1": "kq d6",
		"4k2R/8/8/8/8/8/8/r3K3 b KQkq - 0 1":       "- -",
		"4k3/3p4/8/3pP3/8/8/8/4K3 w - d6 0 1":      "- -",
		"4k3/8/8/3pP3/8/8/8/4K3 w - d3 0 1":        "- -",
		"4k3/8/8/K2pP2r/8/8/8/8 w - d6 0 1":        "- -",
		"P3k3/8/8/3pP3/8/8/8/4K2R w K d6 0 1":      "K -",
	} {
		if got := strings.Join(strings.Fields(position(t, fen).FEN())[2:4], " "); got != want {
			t.Errorf("%s: got %q, want %q", fen, got, want)
		}
	}
}

func TestABadFENNamesItsFault(t *testing.T) {
	for fen, want := range map[string]string{
		"8/8/8/8/8/8/8/8 w":                    "has 6 fields",
		"8/8/8/8/8/8/8 w - - 0 1":              "This has 7",
		"8/8/8/8/8/8/8/7x w - - 0 1":           "on rank 1 is not a piece letter",
		"8k/8/8/8/8/8/8/8 w - - 0 1":           "gives rank 8 of the FEN 9 squares",
		"8/8/8/8/8/8/8/8 x - - 0 1":            "not a side to move",
		"8/8/8/8/8/8/8/8 w KxQ - 0 1":          "not a list of castling rights",
		"8/8/8/8/8/8/8/8 w - i6 0 1":           "not an en passant square",
		"8/8/8/8/8/8/8/8 w - - -1 1":           "not a count of moves",
		"8/8/8/8/8/8/8/8 w - - 0 999999999999": "not a count of moves",
	} {
		if _, err := ParseFEN(fen); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", fen, err, want)
		}
	}
}

func Example() {
	p := Start()
	for _, text := range []string{"f2f3", "e7e5", "g2g4", "d8h4"} {
		m, _ := p.ParseUCI(text)
		fmt.Println(p.Numbered(m))
		p = p.Play(m)
	}
	// Output:
	// 1. f3
	// 1... e5
	// 2. g4
	// 2... Qh4#
}
