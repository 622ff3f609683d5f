package terms

import (
	"iter"
	"slices"

	"boardsight/internal/chess/rules"
	"boardsight/solver"
)

// A king is never taken, so its value only has to be the greatest.
var values = [...]int{solver.King: 100, solver.Queen: 9, solver.Rook: 5, solver.Bishop: 3, solver.Knight: 3, solver.Pawn: 1}

// Value is a piece's worth in pawns.
func Value(r solver.Role) int { return values[r] }

// Lead is how far one side is ahead in material.
func Lead(p rules.Position, side solver.Color) (lead int) {
	b := p.Board()
	for role := solver.Queen; role <= solver.Pawn; role++ {
		lead += values[role] * ((b.Role(role) & b.Side(side)).Len() - (b.Role(role) & b.Side(side.Other())).Len())
	}
	return lead
}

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
func Winnable(p rules.Position) []Win {
	if !p.Unplayable().IsZero() {
		return nil
	}
	return winsFor(p.Board(), p.Turn())
}

// InDanger returns the pieces and pawns of the side to move that the other side
// could win if it were its turn. There are none while in check.
func InDanger(p rules.Position) []Win {
	if !p.Unplayable().IsZero() || p.InCheck() {
		return nil
	}
	return winsFor(p.Board(), p.Turn().Other())
}

// Capture returns the move that begins one of the wins from [Winnable].
func Capture(p rules.Position, w Win) rules.Move {
	// A promotion to a queen comes first.
	return p.AppendMatching(nil, rules.Pattern{From: w.By, To: w.Square})[0]
}

// WinningCaptures returns each capture that comes out ahead on its square, as a [Win] does.
func WinningCaptures(p rules.Position) []rules.Move {
	return slices.DeleteFunc(Captures(p), func(m rules.Move) bool {
		if m.EnPassant() {
			return true
		}
		for c := range capturesOn(p.Board(), m.To()) {
			if c.from == m.From() {
				return !c.gainsAtLeast(1)
			}
		}
		return true
	})
}

// CheapestCapture returns the legal capture on a square by the least valuable piece.
func CheapestCapture(p rules.Position, on solver.Square) (rules.Move, bool) {
	moves := slices.DeleteFunc(Captures(p), func(m rules.Move) bool { return m.To() != on || m.Promotion() > solver.Queen })
	if len(moves) == 0 {
		return rules.Move{}, false
	}
	cost := func(m rules.Move) int { return values[p.Board().At(m.From()).Role] }
	return slices.MinFunc(moves, func(a, b rules.Move) int { return cost(a) - cost(b) }), true
}

func winsFor(b rules.Board, side solver.Color) (wins []Win) {
	for s := range (b.Side(side.Other()) &^ b.Role(solver.King)).Squares {
		best := Win{Square: s}
		for c := range capturesOn(b, s) {
			for c.gainsAtLeast(best.Gain + 1) {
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
	after rules.Board
}

// capturesOn yields the legal captures of the piece on a square, cheapest taker first.
func capturesOn(b rules.Board, on solver.Square) iter.Seq[capture] {
	return func(yield func(capture) bool) {
		victim := b.At(on)
		takers := slices.Collect(b.Attackers(on, victim.Color.Other()).Squares)
		slices.SortStableFunc(takers, func(x, y solver.Square) int { return values[b.At(x).Role] - values[b.At(y).Role] })
		for _, from := range takers {
			taker, gain := b.At(from), values[victim.Role]
			if taker.Role == solver.Pawn && !rules.PawnCanStand(on) {
				taker.Role = solver.Queen
				gain += values[solver.Queen] - values[solver.Pawn]
			}
			if after := b.Moved(from, on, taker); !after.InCheck(taker.Color) && !yield(capture{from, on, gain, after}) {
				return
			}
		}
	}
}

// gainsAtLeast reports whether the side that captures gains at least so much, whatever the other side does. That is
// quicker to find than the exact result, since most series can be cut short.
func (c capture) gainsAtLeast(profit int) bool {
	if c.gain < profit {
		return false
	}
	for reply := range capturesOn(c.after, c.on) {
		if reply.gainsAtLeast(c.gain - profit + 1) {
			return false
		}
	}
	return true
}

func everyCaptureLoses(b rules.Board, on solver.Square) bool {
	for c := range capturesOn(b, on) {
		if c.gainsAtLeast(0) {
			return false
		}
	}
	return true
}
