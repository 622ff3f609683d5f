package game

import (
	"slices"

	"github.com/notnil/chess"

	"boardsight/solver"
)

// Checks returns the legal moves that give check.
func (p Position) Checks() []Move {
	return p.movesWhere(func(m Move) bool { return m.rules.HasTag(chess.Check) })
}

// Captures returns the legal moves that take something, en passant included.
func (p Position) Captures() []Move {
	return p.movesWhere(func(m Move) bool { return p.captured(m) != 0 })
}

// Mates returns the legal moves that give checkmate.
func (p Position) Mates() []Move {
	return slices.DeleteFunc(p.Checks(), func(m Move) bool { return !p.Play(m).outOfMoves() })
}

func (p Position) captured(m Move) solver.Role {
	if m.EnPassant() {
		return solver.Pawn
	}
	return p.board.at(m.To).Role
}

// Attackers returns one side's pieces that could capture on a square, whoever is
// to move and even if they are pinned. They defend a piece of their own there.
func (p Position) Attackers(s solver.Square, side solver.Color) []solver.Square {
	return p.board.attackers(s, side)
}

// Undefended returns the pieces and pawns of both sides, kings aside, that
// nothing defends.
func (p Position) Undefended() (squares []solver.Square) {
	for s, piece := range p.board.pieces {
		if piece.Role != solver.King && !p.board.defended(s) {
			squares = append(squares, s)
		}
	}
	return squares
}

func (b *board) defended(s solver.Square) bool { return len(b.attackers(s, b.at(s).Color)) > 0 }

// A Pin is a piece that alone stands between its king and an enemy on that line.
type Pin struct {
	Piece, King, By solver.Square
}

// Pins returns those of both sides, in the order of the pinned pieces' squares.
func (p Position) Pins() (pins []Pin) {
	for king, royal := range p.board.pieces {
		if royal.Role != solver.King {
			continue
		}
		pins = append(pins, p.board.pinsTo(king)...)
	}
	slices.SortFunc(pins, func(a, b Pin) int { return a.Piece.Compare(b.Piece) })
	return pins
}

func (b *board) pinsTo(king solver.Square) (pins []Pin) {
	side := b.at(king).Color
	for _, d := range lineSteps {
		shield, found := b.firstPiece(king, d)
		if !found || b.at(shield).Color != side {
			continue
		}
		by, found := b.firstPiece(shield, d)
		if !found {
			continue
		}
		if enemy := b.at(by); enemy.Color != side && enemy.Role != solver.Pawn && enemy.CanMove(by, king) {
			pins = append(pins, Pin{shield, king, by})
		}
	}
	return pins
}

// A Fork is a move, and the pieces that it attacks at once.
type Fork struct {
	Move
	Targets []solver.Square
}

// Forks returns the legal moves after which the moved piece attacks two or more
// targets, and every capture of it loses material. A target is the king, a piece
// worth more than the attacker, or an undefended piece other than a pawn.
func (p Position) Forks() (forks []Fork) {
	for _, m := range p.Moves() {
		after := p.Play(m).board
		if targets := after.targetsOf(m.To); len(targets) >= 2 && after.everyCaptureLoses(m.To) {
			forks = append(forks, Fork{m, targets})
		}
	}
	return forks
}

func (b *board) targetsOf(from solver.Square) (targets []solver.Square) {
	attacker := b.at(from)
	for s, piece := range b.pieces {
		if piece.Color == attacker.Color || !attacker.CanMove(from, s) || !slices.Contains(b.attackers(s, attacker.Color), from) {
			continue
		}
		if values[piece.Role] > values[attacker.Role] || piece.Role != solver.Pawn && !b.defended(s) {
			targets = append(targets, s)
		}
	}
	return targets
}
