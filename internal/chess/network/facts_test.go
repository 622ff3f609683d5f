package network

import (
	"math/rand/v2"
	"testing"

	"boardsight/internal/chess/rules"
	"boardsight/solver"
)

func (d description) has(f fact) bool { return d[factSet]>>f&1 != 0 }

func TestPassedPawnsAndLoosePiecesAgreeWithALookAtEachSquare(t *testing.T) {
	g := randomGame(rand.New(rand.NewPCG(3, 3)), 200)
	var passedPawns, loosePieces int
	for ply := range g.Plies() {
		b := g.After(ply).Board()
		for side, d := range describe(&b) {
			own, forward := solver.Color(side), 1-2*side
			var loose [solver.Pawn + 1]bool
			for s := range b.Side(own).Squares {
				role := b.At(s).Role
				loose[role] = loose[role] || b.Attackers(s, own.Other()) != 0 && b.Attackers(s, own) == 0
				passed := role == solver.Pawn
				for other := range (b.Side(own.Other()) & b.Role(solver.Pawn)).Squares {
					passed = passed && (max(other.File-s.File, s.File-other.File) > 1 || forward*(other.Rank-s.Rank) <= 0)
				}
				if d[passedSet].Has(s) != passed {
					t.Fatalf("%s: passed is %t for %v", g.After(ply).FEN(), !passed, s)
				} else if passed {
					passedPawns++
				}
			}
			for role := solver.Queen; role <= solver.Pawn; role++ {
				if d.has(attackedAndLoose.of(role)) != loose[role] {
					t.Fatalf("%s: loose is %t for role %d", g.After(ply).FEN(), !loose[role], role)
				} else if loose[role] {
					loosePieces++
				}
			}
		}
	}
	if passedPawns == 0 || loosePieces == 0 {
		t.Errorf("the game had %d passed pawns and %d loose pieces", passedPawns, loosePieces)
	}
}

func TestWhitesFacts(t *testing.T) {
	for name, c := range map[string]struct {
		fact          fact
		with, without string
	}{
		"a rook attacked by a knight": {attackedByLesser.of(solver.Rook), "k7/8/8/8/8/1n6/8/R6K", "k7/8/8/8/8/r7/8/R6K"},
		"a knight before its king":    {shieldsKing, "k3r3/8/8/8/4N3/8/8/4K3", "k2r4/8/8/8/4N3/8/8/4K3"},
		"a bishop with no move":       {hemmedIn.of(solver.Bishop), "k7/8/8/8/8/8/1P1P4/2B4K", "k7/8/8/8/8/8/1P6/2B4K"},
		"a safe check by a rook":      {safeCheck.of(solver.Rook), "6k1/5ppp/8/8/8/8/8/R6K", "3r2k1/5ppp/8/8/8/8/8/R6K"},
		"two open files at the king":  {openFilesAtKing + 1, "k7/8/8/8/8/8/7P/6K1", "k7/8/8/8/8/8/6PP/6K1"},
		"doubled pawns":               {doubledPawns, "k7/8/8/4P3/8/8/4P3/7K", "k7/8/8/3P4/8/8/4P3/7K"},
		"a king outside the square":   {outrunsKing, "8/8/8/P3k3/8/8/8/7K", "8/8/8/P2k4/8/8/8/7K"},
	} {
		has := func(placement string) bool {
			b := parse(t, placement+" w").Board()
			return describe(&b)[solver.White].has(c.fact)
		}
		if !has(c.with) || has(c.without) {
			t.Errorf("%s: %t in %s, and %t in %s", name, has(c.with), c.with, has(c.without), c.without)
		}
	}
}

func TestShiftsStayOnTheirFiles(t *testing.T) {
	const aFile rules.Set = 0xff
	if got := onAndAhead(aFile&firstRank, solver.White) | onAndAhead(aFile&lastRank, solver.Black) | ahead(lastRank, solver.White); got != aFile {
		t.Errorf("got %x", got)
	}
}
