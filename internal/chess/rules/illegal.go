package rules

import (
	"boardsight/internal/coord"
	"boardsight/internal/say"
	"boardsight/solver"
)

// A TriedMove is a move as a pupil gave it.
type TriedMove struct {
	// Move may be played only if Illegal is empty. Otherwise Illegal says why the move is not allowed.
	Move
	Illegal say.Message
}

// IllegalAttempt finds the move that was most likely meant by a pattern that fits no legal move. It reports false if
// no such piece could ever go there.
func (p Position) IllegalAttempt(pattern Pattern) (TriedMove, bool) {
	b, turn, to := &p.key.board, p.key.turn, pattern.To
	for from := range (b.sides[turn] & b.fitting(pattern)).Squares {
		piece, sideways := b.At(from), to.File-from.File
		attempt := TriedMove{Move: Move{from: squareOf(from), to: squareOf(to)}}
		if piece.Role == solver.King && from.File == 5 && to.Rank == from.Rank && abs(sideways) == 2 {
			pattern.Castles, pattern.Wing = true, attempt.wing()
		}
		switch {
		case pattern.Castles:
			attempt.to = squareOf(solver.Square{File: castlings[turn][pattern.Wing].kingTo.file(), Rank: from.Rank})
			attempt.Illegal = p.WhyIllegal(pattern)
		case !piece.CanMove(from, to):
			continue
		case b.sides[turn].Has(to) || b.reaches(from, to):
			attempt.Illegal = p.WhyIllegal(pattern)
		case piece.Role == solver.Pawn && sideways == 0:
			attempt.Illegal = say.Todo("the pawn is blocked, and cannot capture straight ahead")
		case piece.Role == solver.Pawn && (b.sides[turn.Other()] & b.role(solver.Pawn)).Has(solver.Square{File: to.File, Rank: from.Rank}):
			attempt.Illegal = say.Todo("there is nothing to take there, and en passant is only for a pawn that has just gone two squares")
		case piece.Role == solver.Pawn:
			attempt.Illegal = say.Todo("a pawn goes diagonally only to capture, and there is nothing to take")
		default:
			attempt.Illegal = say.Todo("another piece is in the way")
		}
		return attempt, true
	}
	return TriedMove{}, false
}

// WhyIllegal says why a pattern fits no legal move. Its words complete "The move is illegal:".
func (p Position) WhyIllegal(pattern Pattern) say.Message {
	b, turn := &p.key.board, p.key.turn
	side, to := SideName(turn), coord.Name(pattern.To)
	switch {
	case p.Checkmate():
		return say.Todo(side + " is already checkmated")
	case pattern.Castles && p.InCheck():
		return say.Todo(side + " is in check, and so may not castle")
	case pattern.Castles:
		return say.Todo(side + " cannot castle that way, since " + p.key.whyNoCastling(pattern.Wing))
	case b.sides[turn].Has(pattern.To):
		return say.Todo(to + " holds " + side + "'s own " + RoleName(b.At(pattern.To).Role))
	}
	for from := range (b.sides[turn] & b.fitting(pattern)).Squares {
		if !b.reaches(from, pattern.To) {
			continue
		}
		switch objection, forbidden := b.objectionTo(from, pattern.To); {
		case !forbidden:
			return say.Todo("that move is no promotion")
		case objection.Reason == Pinned:
			return say.Todo("the " + RoleName(b.At(from).Role) + " on " + coord.Name(from) + " is pinned to its king")
		case objection.Reason == InCheck:
			return say.Todo(side + " is in check, and that does not stop it")
		}
		return say.Todo("the king would be in check on " + to)
	}
	if pattern.Role == solver.King && b.kings(turn) != 0 {
		return say.Todo(side + "'s king cannot go to " + to)
	}
	if pattern.Role == 0 {
		return say.Todo(side + " has nothing on " + coord.Name(pattern.From) + " that can go to " + to)
	}
	return say.Todo(side + " has no " + RoleName(pattern.Role) + " that can go to " + to)
}

// reaches reports whether a piece could move to a square if checks and pins did not matter. It never captures a king.
func (b *Board) reaches(from, to solver.Square) bool {
	return (b.targets(squareOf(from), b.At(from)) &^ b.role(solver.King)).Has(to)
}
