package rules

import (
	"boardsight/internal/say"
	"boardsight/internal/say/msg"
	"boardsight/solver"
)

// A TriedMove is a move as a pupil gave it.
type TriedMove struct {
	// Move may be played only if Illegal is zero. Otherwise Illegal says why not, in a clause like that of
	// [Position.WhyIllegal].
	Move
	Illegal say.Message
}

// IllegalAttempt finds the move that was most likely meant by a pattern that fits no legal move. It reports false if
// no such piece could ever go there.
func (p Position) IllegalAttempt(pattern Pattern) (TriedMove, bool) {
	b, turn, to := &p.key.board, p.key.turn, pattern.To
	_, _, passingRank := doubleStepAgainst(turn)
	for from := range (b.sides[turn] & b.fitting(pattern)).Squares {
		piece, sideways := b.At(from), to.File-from.File
		attempt := TriedMove{Move: Move{from: squareOf(from), to: squareOf(to)}}
		kingAtHome := piece.Role == solver.King && attempt.from == castlings[turn][Kingside].king
		if kingAtHome && to.Rank == from.Rank && abs(sideways) == 2 {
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
			attempt.Illegal = msg.IllegalPawnBlocked()
		case piece.Role == solver.Pawn && from.Rank == passingRank && (b.sides[turn.Other()] & b.role(solver.Pawn)).Has(solver.Square{File: to.File, Rank: from.Rank}):
			attempt.Illegal = msg.IllegalNoEnPassant()
		case piece.Role == solver.Pawn:
			attempt.Illegal = msg.IllegalNothingToTake()
		default:
			attempt.Illegal = msg.IllegalInTheWay()
		}
		return attempt, true
	}
	return TriedMove{}, false
}

// WhyIllegal says why a pattern fits no legal move, in a clause with no full stop that can follow a colon or "because".
func (p Position) WhyIllegal(pattern Pattern) say.Message {
	b, turn, to := &p.key.board, p.key.turn, pattern.To
	switch {
	case p.Checkmate():
		return msg.IllegalCheckmated(turn)
	case pattern.Castles && p.InCheck():
		return msg.IllegalCastlingInCheck(turn)
	case pattern.Castles:
		return p.key.whyNoCastling(pattern.Wing)
	case b.sides[turn].Has(to):
		return msg.IllegalOwnPiece(to, turn, b.At(to).Role)
	}
	for from := range (b.sides[turn] & b.fitting(pattern)).Squares {
		if !b.reaches(from, to) {
			continue
		}
		switch objection, forbidden := b.objectionTo(from, to); {
		case !forbidden:
			return msg.IllegalNoPromotion()
		case objection.Reason == Pinned:
			return msg.IllegalPinned(b.At(from).Role, from)
		case objection.Reason == InCheck:
			return msg.IllegalStillInCheck(turn)
		}
		return msg.IllegalIntoCheck(to)
	}
	if pattern.Role == solver.King && b.kings(turn) != 0 {
		return msg.IllegalKingCannotGo(turn, to)
	}
	if pattern.Role == 0 {
		return msg.IllegalNothingThere(turn, pattern.From, to)
	}
	return msg.IllegalNoSuchPiece(turn, pattern.Role, to)
}

// reaches reports whether a piece could move to a square if checks and pins did not matter. It never captures a king.
func (b *Board) reaches(from, to solver.Square) bool {
	return (b.targets(squareOf(from), b.At(from)) &^ b.role(solver.King)).Has(to)
}
