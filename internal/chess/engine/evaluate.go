package engine

import (
	"boardsight/internal/chess/network"
	"boardsight/internal/chess/rules"
	"boardsight/solver"
)

// evaluate scores a position for the side to move, without looking ahead.
func evaluate(scorer *network.Scorer, p *rules.Position) Score {
	b := p.Board()
	score, leader := scorer.Score(&b, p.Turn()), p.Turn()
	if score < 0 {
		leader = leader.Other()
	}
	// Without pawns, it takes more than a bishop's lead to win. The network has seen too few such endings to be sure.
	if b.Side(leader)&b.Role(solver.Pawn) == 0 && force(&b, leader)-force(&b, leader.Other()) <= 3 {
		score /= 8
	}
	return Score(min(max(score, -int(mostPawns)), int(mostPawns)))
}

// force is the worth of a side's pieces in pawns, leaving out the pawns themselves.
func force(b *rules.Board, side solver.Color) int {
	count := func(role solver.Role) int { return (b.Side(side) & b.Role(role)).Len() }
	return 9*count(solver.Queen) + 5*count(solver.Rook) + 3*count(solver.Bishop) + 3*count(solver.Knight)
}
