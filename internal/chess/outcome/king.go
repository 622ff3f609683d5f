package outcome

import (
	"boardsight/internal/chess/terms"
	"boardsight/solver"
)

// This file finds what a line does to a king's safety, short of a mate.

// opensKing looks for a pawn that leaves its king's cover while the other side has a queen. After the opening, the line
// must also give a check.
func opensKing(o Outcome) (Reason, bool) {
	before, move := o.Line.After(0), o.Line.Move(1)
	// A step to the third rank is usual, except for the f-pawn, which opens a diagonal to the king.
	usual := terms.OwnRank(move.To(), o.Side) == 3 && move.To().File == move.From().File && move.To().File != 6
	if !terms.CoversKing(before, move.From()) || usual || !terms.HasQueen(before, o.Side.Other()) {
		return Reason{}, false
	}
	ply, checks := o.firstReply(horizon-2, func(ply int) bool { return o.Line.After(ply).InCheck() })
	return o.reason(OpensKing, ply), checks || before.MoveNumber() <= lastOpeningMove
}

// losesCover looks for a pawn in front of a castled king that is captured, or has to take back, while the other side has a queen.
func losesCover(o Outcome) (Reason, bool) {
	for ply := 2; ply <= min(o.Line.Plies(), 5); ply++ {
		before, pawn := o.Line.After(ply-1), o.Line.Move(ply).To()
		if before.Turn() == o.Side {
			pawn = o.Line.Move(ply).From()
		}
		castled := terms.King(before, o.Side).File != 5
		if o.changesMaterial(ply) && before.Board().Side(o.Side).Has(pawn) && terms.CoversKing(before, pawn) && castled {
			last := o.calmFrom(ply)
			return o.reason(LosesCover, last), terms.HasQueen(o.Line.After(last), o.Side.Other())
		}
	}
	return Reason{}, false
}

func allowsChecks(o Outcome) (Reason, bool) {
	ply, found := o.huntsKing(2)
	return o.reason(AllowsChecks, ply), found
}

// huntsKing looks for a check that comes after the king has already had to run from one. It searches one side's three
// moves from a half-move on, and returns the half-move at which any captures after that check are over.
func (o Outcome) huntsKing(from int) (ply int, found bool) {
	ran := false
	for ply = from; ply <= min(o.Line.Plies(), from+4); ply += 2 {
		if !o.Line.After(ply).InCheck() {
			continue
		}
		if ran {
			return o.calmFrom(ply), true
		}
		ran = ply < o.Line.Plies() && o.Mover(ply+1) == solver.King && !o.changesMaterial(ply+1)
	}
	return 0, false
}
