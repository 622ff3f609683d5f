package main

import (
	"boardsight/internal/chess/rules"
	"boardsight/internal/chess/terms"
	"boardsight/solver"
)

// signs holds, for each rare theme, a count that rises when a side's move sets it up.
var signs = map[terms.Theme]func(rules.Position, solver.Color) int{
	terms.PromotionTheme: pawnsProgress, terms.DoubleCheckTheme: hiddenChecks, terms.PinTheme: pinnedEnemies, terms.TrappedTheme: corneredEnemies,
}

// promisesRareTactic reports whether a move has set up a theme that the bank lacks.
func (m *miner) promisesRareTactic(before, after rules.Position) bool {
	for theme, sign := range signs {
		if m.lacks(theme) && sign(after, before.Turn()) > sign(before, before.Turn()) {
			return true
		}
	}
	return false
}

// lacks reports whether a theme is so short at any level that it is worth going out of the way for.
func (m *miner) lacks(theme terms.Theme) bool {
	const fewest = 16
	return anyShelf(theme, func(s shelf) bool { return m.wants(s) && m.counts[s] < fewest })
}

// pawnsProgress counts the steps that a side's pawns have made past their fifth rank.
func pawnsProgress(p rules.Position, side solver.Color) (steps int) {
	for s := range (p.Board().Role(solver.Pawn) & p.Board().Side(side)).Squares {
		steps += max(0, terms.OwnRank(s, side)-5)
	}
	return steps
}

// hiddenChecks counts a side's pieces that would uncover a check by moving.
func hiddenChecks(p rules.Position, side solver.Color) (pieces int) {
	b := p.Board()
	for king := range (b.Role(solver.King) & b.Side(side.Other())).Squares {
		for s := range (b.Side(side) &^ b.Role(solver.King)).Squares {
			// This takes the piece off the board, and leaves the king as it is.
			if b.Moved(s, king, b.At(king)).Attackers(king, side)&^b.Attackers(king, side) != 0 {
				pieces++
			}
		}
	}
	return pieces
}

func pinnedEnemies(p rules.Position, side solver.Color) (pieces int) {
	for _, pin := range terms.Pins(p) {
		if p.Board().At(pin.By).Color == side {
			pieces++
		}
	}
	return pieces
}

// corneredEnemies counts the other side's pieces that have left home, and can go only to squares that this side attacks.
func corneredEnemies(p rules.Position, side solver.Color) (pieces int) {
	b, enemies := p.Board(), p.Board().Side(side.Other())
	for piece := range (enemies &^ b.Role(solver.Pawn) &^ b.Role(solver.King)).Squares {
		cornered := terms.OwnRank(piece, side.Other()) > 1
		for s := range (b.Attacks(piece) &^ enemies).Squares {
			cornered = cornered && b.Attackers(s, side) != 0
		}
		if cornered {
			pieces++
		}
	}
	return pieces
}
