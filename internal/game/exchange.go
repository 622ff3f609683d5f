package game

import (
	"iter"
	"slices"

	"boardsight/solver"
)

// A king is never taken, so its value only has to be the greatest.
var values = [...]int{solver.King: 100, solver.Queen: 9, solver.Rook: 5, solver.Bishop: 3, solver.Knight: 3, solver.Pawn: 1}

// A Win is a piece that can be taken at a profit, after the best series of legal
// captures on its one square. Either side may stop, a pawn that promotes becomes
// a queen, and en passant is left out. Nothing else on the board is looked at.
type Win struct {
	Square solver.Square
	// By is the piece to take it with, and Gain the profit in pawns.
	By   solver.Square
	Gain int
}

// Winnable returns the enemy pieces and pawns that the side to move can win.
func (p Position) Winnable() []Win {
	if p.unplayable != "" {
		return nil
	}
	return p.board.wins(p.turn)
}

// InDanger returns the pieces and pawns of the side to move that the other side
// could win if it were its turn. There are none while in check.
func (p Position) InDanger() []Win {
	if p.unplayable != "" || p.inCheck() {
		return nil
	}
	return p.board.wins(p.turn.Other())
}

// Capture returns the move that begins one of the wins from [Position.Winnable].
func (p Position) Capture(w Win) Move {
	return p.movesWhere(func(m Move) bool {
		return m.From == w.By && m.To == w.Square && (m.Promotion == 0 || m.Promotion == solver.Queen)
	})[0]
}

func (b *board) wins(side solver.Color) (wins []Win) {
	for s, piece := range b.pieces {
		if piece.Color == side || piece.Role == solver.King {
			continue
		}
		best := Win{Square: s}
		for c := range b.captures(s) {
			for c.yields(best.Gain + 1) {
				best.By, best.Gain = c.from, best.Gain+1
			}
		}
		if best.Gain > 0 {
			wins = append(wins, best)
		}
	}
	return wins
}

// A capture is one step in an exchange on a square.
type capture struct {
	from, on solver.Square
	// gain counts what is taken, and any promotion.
	gain  int
	after *board
}

// captures yields the legal captures of the piece on a square, cheapest taker first.
func (b *board) captures(on solver.Square) iter.Seq[capture] {
	return func(yield func(capture) bool) {
		side := b.at(on).Color.Other()
		takers := b.attackers(on, side)
		slices.SortStableFunc(takers, func(x, y solver.Square) int { return values[b.at(x).Role] - values[b.at(y).Role] })
		for _, from := range takers {
			c := capture{from: from, on: on, gain: values[b.at(on).Role], after: b.moved(from, on)}
			if b.at(from).Role == solver.Pawn && (on.Rank == 1 || on.Rank == 8) {
				c.after.put(on, solver.Piece{Color: side, Role: solver.Queen})
				c.gain += values[solver.Queen] - values[solver.Pawn]
			}
			if len(c.after.checkers(side)) == 0 && !yield(c) {
				return
			}
		}
	}
}

// yields reports whether the taker ends at least so far ahead, whatever the other
// side does. Asking that, and not for the exact result, cuts most series short.
func (c capture) yields(profit int) bool {
	if c.gain < profit {
		return false
	}
	for reply := range c.after.captures(c.on) {
		if reply.yields(c.gain - profit + 1) {
			return false
		}
	}
	return true
}

func (b *board) everyCaptureLoses(on solver.Square) bool {
	for c := range b.captures(on) {
		if c.yields(0) {
			return false
		}
	}
	return true
}
