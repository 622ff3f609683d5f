package engine

import (
	"boardsight/internal/chess/rules"
	"boardsight/solver"
)

var worth = [...]Score{solver.Queen: 1150, solver.Rook: 600, solver.Bishop: 400, solver.Knight: 390, solver.Pawn: 110}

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
func evaluate(p *rules.Position) Score {
	const tempo = 15
	b, side := p.Board(), p.Turn()
	forces := [...]int{solver.White: force(&b, solver.White), solver.Black: force(&b, solver.Black)}
	score := merits(&b, side, &forces) - merits(&b, side.Other(), &forces) + tempo
	leader := side
	if score < 0 {
		leader = side.Other()
	}
	// Without pawns, it takes more than a bishop's lead to win.
	if b.Side(leader)&b.Role(solver.Pawn) == 0 && forces[leader]-forces[leader.Other()] <= 3 {
		score /= 8
	}
	return Score(min(max(score, -int(mostPawns)), int(mostPawns)))
}

// fullForce is the [force] with which a side begins.
const fullForce = 31

// force is the worth of a side's pieces in pawns, leaving out the pawns themselves.
func force(b *rules.Board, side solver.Color) int {
	count := func(role solver.Role) int { return (b.Side(side) & b.Role(role)).Len() }
	return min(9*count(solver.Queen)+5*count(solver.Rook)+3*count(solver.Bishop)+3*count(solver.Knight), fullForce)
}

// activity is what each square that a piece can reach is worth.
var activity = [...]int{solver.Queen: 2, solver.Rook: 4, solver.Bishop: 6, solver.Knight: 7}

// merits adds up one side's material, its pieces' freedom, its attack on the king and its pawns' progress.
func merits(b *rules.Board, side solver.Color, forces *[2]int) (sum int) {
	own, against := b.Side(side), forces[side.Other()]
	var nearKing rules.Set
	for s := range (b.Role(solver.King) &^ own).Squares {
		nearKing = b.Attacks(s)
	}
	pressure, attackers := 0, 0
	for role := solver.Queen; role <= solver.Knight; role++ {
		for s := range (own & b.Role(role)).Squares {
			reach := b.Attacks(s)
			sum += int(worth[role]) + activity[role]*((reach&^own).Len()-4)
			if role >= solver.Bishop {
				sum += 5 * centrality(s)
			}
			if hits := (reach & nearKing).Len(); hits > 0 {
				pressure, attackers = pressure+hits, attackers+1
			}
		}
	}
	sum += min(pressure*attackers, 30) * forces[side] * 12 / fullForce
	pawns := own & b.Role(solver.Pawn)
	for s := range pawns.Squares {
		steps := homeDistance(s, side) - 1
		sum += int(worth[solver.Pawn]) + (fullForce-against)*2/3 + 3*centrality(s)
		if inFront[side][s.File-1][s.Rank-1]&b.Role(solver.Pawn)&^own == 0 {
			sum += steps * steps * (50 - against) / 6
		}
	}
	// A king hides behind his pawns while there are pieces to fear, and comes out when they have gone.
	for s := range (own & b.Role(solver.King)).Squares {
		shelter := 18*min((inFront[side][s.File-1][s.Rank-1]&pawns).Len(), 3) + 10*(b.Attacks(s)&pawns).Len() - 16*centrality(s)
		sum += (shelter*against + 14*centrality(s)*(fullForce-against)) / fullForce
	}
	return sum
}

// centrality runs from 0 in a corner to 6 in the centre.
func centrality(s solver.Square) int { return min(s.File-1, 8-s.File) + min(s.Rank-1, 8-s.Rank) }

// homeDistance counts the ranks from a side's first.
func homeDistance(s solver.Square, side solver.Color) int {
	if side == solver.White {
		return s.Rank - 1
	}
	return 8 - s.Rank
}

// inFront holds the squares ahead of each square, on its file and the two beside it. It is by side, file and rank.
var inFront = func() (ahead [2][8][8]rules.Set) {
	for bit := range 64 {
		one := rules.Set(1) << bit
		for far := range one.Squares {
			for s := range (^rules.Set(0)).Squares {
				for _, side := range [...]solver.Color{solver.White, solver.Black} {
					if max(far.File-s.File, s.File-far.File) <= 1 && homeDistance(far, side) > homeDistance(s, side) {
						ahead[side][s.File-1][s.Rank-1] |= one
					}
				}
			}
		}
	}
	return ahead
}()
