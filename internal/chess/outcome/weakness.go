package outcome

import (
	"slices"

	"boardsight/internal/chess/terms"
	"boardsight/solver"
)

// lastOpeningMove is the last move at which advice about the opening is given.
const lastOpeningMove = 12

// horizon is how many half-moves of the best play may be used to show a weakness.
const horizon = 8

// withoutLoss finds fault with a move whose line wins no material and gives no mate. Each finder states a fact about
// the move or its line, and the first that holds is taken. One that would be as true of the better move is passed over.
func withoutLoss(played, better Outcome) Reason {
	for _, find := range []func(Outcome) (Reason, bool){
		allowsFork, allowsAttack, entersLostEnding, letsPawnThrough, letsKingIn, bringsQueenOut, givesUpCastling, opensKing,
		allowsChecks, isChased, letsRookIn, losesCover, letsPieceIn,
	} {
		if r, found := find(played); found {
			if _, alsoAfterBetter := find(better); !alsoAfterBetter {
				return r
			}
		}
	}
	if r, found := missedChance(played, better); found {
		return r
	}
	before := played.Line.After(0)
	if before.MoveNumber() <= lastOpeningMove && !played.changesMaterial(1) && !before.InCheck() && len(terms.Undeveloped(before, played.Side)) > 1 &&
		!terms.Develops(before, played.Line.Move(1)) && terms.Develops(before, better.Line.Move(1)) {
		return played.reason(DelaysDevelopment, 0)
	}
	// A capture alone would look like a loss, so the line goes on to the end of the trade.
	return played.reason(Unexplained, played.calmFrom(longestForAPawn))
}

// reason returns a reason whose proof is the line from the reply up to lastPly.
func (o Outcome) reason(fault Fault, lastPly int) Reason {
	return Reason{Fault: fault, Shows: o, At: 2, Proof: o.Moves(2, max(lastPly, 1))}
}

// calmFrom returns the first half-move from a given one on at which no capture is due.
func (o Outcome) calmFrom(ply int) int {
	ply = min(o.Line.Plies(), ply)
	for ply < min(o.Line.Plies(), longestShown) && !o.calmAfter(ply) {
		ply++
	}
	return ply
}

// firstReply returns the first of the other side's half-moves, up to a last one, for which something is true.
func (o Outcome) firstReply(last int, holds func(ply int) bool) (ply int, found bool) {
	for ply = 2; ply <= min(last, o.Line.Plies()); ply += 2 {
		if holds(ply) {
			return ply, true
		}
	}
	return 0, false
}

// Mover returns the role that makes a half-move.
func (o Outcome) Mover(ply int) solver.Role {
	return o.Line.After(ply - 1).Board().At(o.Line.Move(ply).From()).Role
}

func allowsFork(o Outcome) (r Reason, found bool) {
	if o.Line.Plies() < 2 {
		return r, false
	}
	forks := terms.Forks(o.Line.After(1))
	i := slices.IndexFunc(forks, func(f terms.Fork) bool { return f.Move == o.Line.Move(2) })
	if i < 0 {
		return r, false
	}
	r = o.reason(AllowsFork, o.calmFrom(longestForAPawn))
	r.Tactic = terms.Tactic{Kind: terms.ForkTactic, By: forks[i].To(), Targets: forks[i].Targets}
	return r, true
}

// allowsAttack looks for a threat of mate in one or two, made by one of the first two replies.
func allowsAttack(o Outcome) (Reason, bool) {
	for ply := 2; ply <= min(4, o.Line.Plies()); ply += 2 {
		after := o.Line.After(ply)
		if after.InCheck() {
			continue
		}
		if threat, found := terms.ForcedMate(after.Pass(), 2); found {
			r := o.reason(AllowsAttack, ply)
			r.Threat = threat
			return r, true
		}
	}
	return Reason{}, false
}

func entersLostEnding(o Outcome) (r Reason, found bool) {
	if terms.PawnEnding(o.Line.After(0)) || StandingOf(o.Score) != Losing {
		return r, false
	}
	for ply := 1; ply <= min(o.Line.Plies(), horizon); ply++ {
		if terms.PawnEnding(o.Line.After(ply)) {
			return o.reason(EntersLostEnding, max(ply, 2)), true
		}
	}
	return r, false
}

func letsPawnThrough(o Outcome) (Reason, bool) {
	ply, found := o.firstReply(horizon, o.getsPawnThrough)
	r := o.reason(LetsPawnThrough, ply)
	r.At = max(ply, 2)
	return r, found
}

// survives reports whether the piece that makes a half-move is still on the board at the end of the line.
func (o Outcome) survives(ply int) bool {
	square := o.Line.Move(ply).To()
	for _, m := range o.Line.Moves()[ply:] {
		if m.To() == square {
			return false
		} else if m.From() == square {
			square = m.To()
		}
	}
	return ply < o.Line.Plies() || o.calmAfter(ply)
}

// letsKingIn looks for a pawn ending in which the other king gets to take a pawn.
func letsKingIn(o Outcome) (Reason, bool) {
	ply, found := o.firstReply(horizon, func(ply int) bool { return o.Mover(ply) == solver.King && o.changesMaterial(ply) })
	return o.reason(LetsKingIn, ply), found && terms.PawnEnding(o.Line.After(0)) && StandingOf(o.Score) < Level
}

func bringsQueenOut(o Outcome) (Reason, bool) {
	before, move := o.Line.After(0), o.Line.Move(1)
	if before.MoveNumber() > lastOpeningMove || o.Mover(1) != solver.Queen || terms.OwnRank(move.From(), o.Side) > 1 ||
		terms.OwnRank(move.To(), o.Side) < 3 || len(terms.Undeveloped(before, o.Side)) < 2 {
		return Reason{}, false
	}
	// The moves that chase her are the proof, if there are any.
	ply, _ := o.firstReply(4, o.attacksMovedPiece)
	return o.reason(EarlyQueen, ply), true
}

// attacksMovedPiece reports whether a reply attacks the piece that made the first move, where it then went.
func (o Outcome) attacksMovedPiece(ply int) bool {
	to := o.Line.Move(1).To()
	after := o.Line.After(ply).Board()
	return after.At(to) == o.Line.After(1).Board().At(to) && after.Attacks(o.Line.Move(ply).To()).Has(to)
}

func givesUpCastling(o Outcome) (Reason, bool) {
	before := o.Line.After(0)
	return o.reason(GivesUpCastling, 0), o.Mover(1) == solver.King && !o.Line.Move(1).Castles() &&
		before.HasCastlingRight() && terms.HasQueen(before, o.Side.Other())
}

// missedChance looks for a threat of mate or a passed pawn that the better move would have led to, and the move played does not.
func missedChance(played, better Outcome) (Reason, bool) {
	for _, chance := range []struct {
		fault Fault
		holds func(o Outcome, ply int) bool
	}{{MissesAttack, Outcome.threatensMate}, {MissesPassedPawn, Outcome.getsPawnThrough}} {
		firstIn := func(o Outcome) int {
			// What comes late in a line with pieces is seldom the point of its first move.
			for ply := 1; ply <= min(o.Line.Plies(), horizon) && (ply <= 3 || terms.PawnEnding(o.Line.After(0))); ply += 2 {
				if chance.holds(o, ply) {
					return ply
				}
			}
			return 0
		}
		if ply := firstIn(better); ply > 0 && firstIn(played) == 0 {
			return Reason{Fault: chance.fault, Shows: better, At: 1, Proof: better.Moves(1, ply)}, true
		}
	}
	if ply, found := better.huntsKing(1); found {
		if _, alsoAfterPlayed := played.huntsKing(1); !alsoAfterPlayed {
			return Reason{Fault: MissesChecks, Shows: better, At: 1, Proof: better.Moves(1, ply)}, true
		}
	}
	return Reason{}, false
}

// threatensMate reports whether a half-move threatens a mate in one.
func (o Outcome) threatensMate(ply int) bool {
	after := o.Line.After(ply)
	return !after.InCheck() && len(terms.Mates(after.Pass())) > 0
}

// getsPawnThrough reports whether a half-move brings a passed pawn to its sixth rank or beyond, where the line leaves it alive.
func (o Outcome) getsPawnThrough(ply int) bool {
	to, side := o.Line.Move(ply).To(), o.Line.After(ply-1).Turn()
	return terms.OwnRank(to, side) >= 6 && terms.Passed(o.Line.After(ply), to) && o.survives(ply)
}

// isChased looks for a piece that a pawn attacks at once, so that it has to move.
func isChased(o Outcome) (Reason, bool) {
	chased := o.Line.Plies() >= 3 && o.Mover(2) == solver.Pawn && o.Mover(3) != solver.Pawn && o.Mover(3) != solver.King &&
		o.Line.After(2).Board().Attacks(o.Line.Move(2).To()).Has(o.Line.Move(3).From()) && !o.changesMaterial(3)
	return o.reason(IsChased, 3), chased
}

// letsPieceIn looks for a queen or a knight that comes in among the pawns with no capture, and can stay.
func letsPieceIn(o Outcome) (Reason, bool) {
	ply, found := o.firstReply(4, func(ply int) bool {
		m, role := o.Line.Move(ply), o.Mover(ply)
		stays := ply+2 <= o.Line.Plies() && !o.changesMaterial(ply) && o.Line.Move(ply+2).From() != m.To() && o.survives(ply)
		return (role == solver.Queen || role == solver.Knight) && terms.OwnRank(m.To(), o.Side) <= 3 && terms.OwnRank(m.From(), o.Side) > 3 && stays
	})
	r := o.reason(LetsPieceIn, ply)
	r.At = max(ply, 2)
	return r, found
}

// letsRookIn looks for a rook that reaches its seventh rank, while the king is behind it.
func letsRookIn(o Outcome) (Reason, bool) {
	ply, found := o.firstReply(4, func(ply int) bool {
		m := o.Line.Move(ply)
		return o.Mover(ply) == solver.Rook && terms.OwnRank(m.To(), o.Side) == 2 && terms.OwnRank(m.From(), o.Side) > 2 &&
			terms.OwnRank(terms.King(o.Line.After(ply), o.Side), o.Side) <= 2 && ply < o.Line.Plies() && !o.isTakenBack(ply)
	})
	r := o.reason(LetsRookIn, ply)
	r.At = max(ply, 2)
	return r, found
}
