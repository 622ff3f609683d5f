package engine

import (
	"boardsight/internal/chess/network"
	"boardsight/internal/chess/rules"
	"boardsight/solver"
)

// worth is about what the network makes of each piece.
var worth = [...]Score{solver.Queen: 1400, solver.Rook: 780, solver.Bishop: 560, solver.Knight: 540, solver.Pawn: 160}

// gainOf is the material that a move takes or promotes to.
func gainOf(p *rules.Position, m rules.Move) Score {
	return worth[p.Captured(m)] + worth[m.Promotion()]
}

// losesMaterial guesses that a capture is bad: it takes a smaller piece that is defended.
func losesMaterial(p *rules.Position, m rules.Move) bool {
	b := p.Board()
	return worth[b.At(m.From()).Role] > gainOf(p, m)+worth[solver.Pawn]/2 && b.Attackers(m.To(), p.Turn().Other()) != 0
}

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
