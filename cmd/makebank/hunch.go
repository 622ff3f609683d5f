package main

import (
	"slices"

	"boardsight/internal/chess/rules"
	"boardsight/internal/chess/terms"
	"boardsight/solver"
)

// This file has a search that counts only material, and follows only forcing moves. It picks the few positions
// that are worth the engine's time, several times faster than the engine could. It sees sacrifices too.
//
// Throughout, need is the material, in pawns, that the attacker has still to win. A mate meets any need.

// onlyMate is a need that no captures can meet.
const onlyMate = 1000

// needOf returns what the side to move must win for a line to show a gain.
func needOf(p rules.Position) int { return max(2, 1-terms.Lead(p, p.Turn())) }

// A line may use mostEffort before its last exchange or its mate. Moves that leave more replies cost more.
const mostEffort, checkEffort, captureEffort, attackEffort = 7, 2, 3, 4

// hunch returns the one move that seems to win by force, or a move that seems to mate. It reports false if there is
// no such move, or if captures alone win.
func hunch(p rules.Position) (rules.Move, bool) {
	need := needOf(p)
	if wins(p, need, 0) {
		return rules.Move{}, false
	}
	winners := func(need int, moves []rules.Move) []rules.Move {
		return slices.DeleteFunc(moves, func(m rules.Move) bool { return !winsBy(p, m, need, mostEffort) })
	}
	found := winners(need, p.Moves())
	if len(found) > 1 {
		found = winners(onlyMate, found)
	}
	if len(found) == 0 {
		return rules.Move{}, false
	}
	return found[0], true
}

// wins reports whether the side to move meets its need.
func wins(p rules.Position, need, effort int) bool {
	return capturesWin(p, need, longestExchange) ||
		slices.ContainsFunc(p.AppendMoves(make([]rules.Move, 0, 64)), func(m rules.Move) bool { return winsBy(p, m, need, effort) })
}

// winsBy reports whether a move mates, or makes a threat after which its side [wins] against any reply.
func winsBy(before rules.Position, m rules.Move, need, effort int) bool {
	p := before.Play(m)
	switch checks := p.InCheck(); {
	case checks && effort < checkEffort:
		return p.Checkmate()
	case checks:
		effort -= checkEffort
	case effort >= captureEffort && (gainOf(before, m) > 1 || nearsPromotion(before, m)):
		effort -= captureEffort
	case effort >= attackEffort && attacks(before, m):
		effort -= attackEffort
	default:
		return false
	}
	need -= gainOf(before, m)
	// A pawn may need two more moves to promote, so it is followed without a threat.
	if !p.InCheck() && !nearsPromotion(before, m) && !wins(p.Pass(), need, 0) {
		return false
	}
	replies := p.AppendMoves(make([]rules.Move, 0, 64))
	// Captures are the likeliest defences, so they are tried first.
	for _, captures := range [...]bool{true, false} {
		for _, reply := range replies {
			if gain := gainOf(p, reply); gain > 0 == captures && !wins(p.Play(reply), need+gain, effort) {
				return false
			}
		}
	}
	return len(replies) > 0 || p.InCheck()
}

// attacks reports whether a move captures, attacks a piece or aims next to the king.
func attacks(p rules.Position, m rules.Move) bool {
	b, enemy := p.Board(), p.Turn().Other()
	targets := b.Side(enemy)&^b.Role(solver.Pawn) | nearKing(b, enemy)
	return gainOf(p, m) > 0 || p.Play(m).Board().Attacks(m.To())&targets != 0
}

// nearsPromotion reports whether a move brings a pawn to its sixth rank or further.
func nearsPromotion(p rules.Position, m rules.Move) bool {
	return p.Board().Role(solver.Pawn).Has(m.From()) && terms.OwnRank(m.To(), p.Turn()) >= 6
}

// longestExchange is the most half-moves for which an exchange is followed.
const longestExchange = 4

// capturesWin reports whether the side to move meets its need in an exchange of at most so many half-moves.
func capturesWin(p rules.Position, need, plies int) bool {
	if need <= 0 || plies == 0 {
		return need <= 0
	}
	// Listing the captures is slow, and most often there is none that is large enough.
	if !hasPrey(p.Board(), p.Turn(), need) {
		return false
	}
	for _, m := range p.AppendCaptures(make([]rules.Move, 0, 16)) {
		if gain := gainOf(p, m); gain >= need && !capturesWin(p.Play(m), gain-need+1, plies-1) {
			return true
		}
	}
	return false
}

// hasPrey reports whether a side attacks a piece that is worth so much, or has a pawn about to promote.
func hasPrey(b rules.Board, side solver.Color, worth int) bool {
	var prey rules.Set
	for role := solver.Queen; role <= solver.Pawn; role++ {
		if terms.Value(role) >= worth {
			prey |= b.Role(role) & b.Side(side.Other())
		}
	}
	for s := range prey.Squares {
		if b.Attackers(s, side) != 0 {
			return true
		}
	}
	for s := range (b.Role(solver.Pawn) & b.Side(side)).Squares {
		if terms.OwnRank(s, side) == 7 {
			return true
		}
	}
	return false
}

func gainOf(p rules.Position, m rules.Move) int {
	gain := terms.Value(p.Captured(m))
	if m.Promotion() != 0 {
		gain += terms.Value(m.Promotion()) - terms.Value(solver.Pawn)
	}
	return gain
}
