package rules_test

import (
	"strings"
	"testing"

	"boardsight/internal/chess/rules"
	"boardsight/solver"
)

func TestEnPassantIsMentionedOnlyOnTheRankWhereItIsPlayed(t *testing.T) {
	for _, c := range []struct {
		fen       string
		toRank    int
		mentioned bool
	}{
		{"4k3/8/8/3pP3/8/8/8/4K3 w - - 0 1", 6, true},
		{"4k3/8/8/8/3pP3/8/8/4K3 w - - 0 1", 5, false},
		{"4k3/8/8/8/3Pp3/8/8/4K3 b - - 0 1", 3, true},
		{"4k3/8/8/3Pp3/8/8/8/4K3 b - - 0 1", 4, false},
	} {
		p, err := rules.ParseFEN(c.fen)
		if err != nil {
			t.Fatal(err)
		}
		attempt, found := p.IllegalAttempt(rules.Pattern{Role: solver.Pawn, From: solver.Square{File: 5}, To: solver.Square{File: 4, Rank: c.toRank}})
		if reason := attempt.Illegal.English(); !found || strings.Contains(reason, "en passant") != c.mentioned {
			t.Errorf("%s: found is %v, and the reason is %q", c.fen, found, reason)
		}
	}
}

func TestOnlyAKingAtHomeIsTakenToBeCastling(t *testing.T) {
	for _, c := range []struct {
		fen     string
		rank    int
		castles bool
	}{
		{"4k3/8/8/8/8/8/8/4K3 w - - 0 1", 1, true},
		{"4k3/8/8/8/8/8/8/4K3 b - - 0 1", 8, true},
		{"4k3/8/8/8/4K3/8/8/8 w - - 0 1", 4, false},
		{"4K3/8/8/8/8/8/8/4k3 b - - 0 1", 1, false},
	} {
		p, err := rules.ParseFEN(c.fen)
		if err != nil {
			t.Fatal(err)
		}
		attempt, found := p.IllegalAttempt(rules.Pattern{Role: solver.King, To: solver.Square{File: 7, Rank: c.rank}})
		if found != c.castles || found && !strings.Contains(attempt.Illegal.English(), "castle") {
			t.Errorf("%s: found is %v, and the reason is %q", c.fen, found, attempt.Illegal.English())
		}
	}
}
