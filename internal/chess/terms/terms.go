package terms

import (
	"slices"

	"boardsight/internal/chess/rules"
	"boardsight/solver"
)

// movesWhere returns the legal moves that pass a test, in the order of their UCI names.
func movesWhere(p rules.Position, keep func(rules.Move) bool) []rules.Move {
	return slices.DeleteFunc(p.Moves(), func(m rules.Move) bool { return !keep(m) })
}

// Checks returns the legal moves that give check.
func Checks(p rules.Position) []rules.Move {
	return movesWhere(p, func(m rules.Move) bool { return p.Play(m).InCheck() })
}

// Captures returns the legal moves that take something, en passant included.
func Captures(p rules.Position) []rules.Move {
	return movesWhere(p, func(m rules.Move) bool { return p.Captured(m) != 0 })
}

// Mates returns the legal moves that give checkmate.
func Mates(p rules.Position) []rules.Move {
	return movesWhere(p, func(m rules.Move) bool { return p.Play(m).Checkmate() })
}

// Attackers returns one side's pieces that could capture on a square, whoever is
// to move and even if they are pinned. They defend a piece of their own there.
func Attackers(p rules.Position, s solver.Square, side solver.Color) []solver.Square {
	return slices.Collect(p.Board().Attackers(s, side).Squares)
}

// Undefended returns the pieces and pawns of both sides, kings aside, that
// nothing defends.
func Undefended(p rules.Position) (squares []solver.Square) {
	b := p.Board()
	for s := range (b.Occupied() &^ b.Role(solver.King)).Squares {
		if !defended(b, s) {
			squares = append(squares, s)
		}
	}
	return squares
}

func defended(b rules.Board, s solver.Square) bool { return b.Attackers(s, b.At(s).Color) != 0 }

// A Fork is a move, and the pieces that it attacks at once.
type Fork struct {
	rules.Move
	Targets []solver.Square
}

// Forks returns the legal moves after which the moved piece attacks two or more
// [Targets], and every capture of it loses material.
func Forks(p rules.Position) (forks []Fork) {
	for _, m := range p.Moves() {
		after := p.Play(m)
		if targets := Targets(after, m.To()); len(targets) >= 2 && everyCaptureLoses(after.Board(), m.To()) {
			forks = append(forks, Fork{m, targets})
		}
	}
	return forks
}

// Targets returns what the piece on a square attacks that a fork would count: the
// king, a piece worth more than the attacker, or an undefended piece other than a pawn.
func Targets(p rules.Position, from solver.Square) (targets []solver.Square) {
	b := p.Board()
	attacker := b.At(from)
	for s := range (b.Attacks(from) & b.Side(attacker.Color.Other())).Squares {
		if role := b.At(s).Role; values[role] > values[attacker.Role] || role != solver.Pawn && !defended(b, s) {
			targets = append(targets, s)
		}
	}
	return targets
}
