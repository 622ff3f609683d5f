package outcome

import (
	"slices"

	"boardsight/internal/chess/rules"
	"boardsight/internal/chess/terms"
	"boardsight/solver"
)

// A Fault is the sort of thing that is wrong with a move.
type Fault uint8

// The faults. Each comment names the fields of a [Reason] that go with it, besides Shows and At.
const (
	// Draws ends the game at once by a Draw, and AllowsDraw lets the Proof do so.
	Draws Fault = iota + 1
	AllowsDraw
	// AllowsMate has a Mate, and perhaps an Oversight and a piece that the move Takes.
	AllowsMate
	// LosesMaterial has a Proof, and perhaps an Oversight and a Tactic.
	LosesMaterial
	// IgnoresThreat is LosesMaterial with no Tactic, where the Oversight is [UnderAttack].
	IgnoresThreat
	// MissesMate has a Mate.
	MissesMate
	// MissesMaterial may have a Tactic.
	MissesMaterial
	DoesNotTakeBack

	// The rest win or lose nothing within sight. Each has a Proof, which may have no moves. [Reason.clarity] relies on
	// their coming last.

	// AllowsFork has a Tactic, and AllowsAttack the Threat of mate that follows its Proof.
	AllowsFork
	AllowsAttack
	EntersLostEnding
	LetsPawnThrough
	LetsKingIn
	EarlyQueen
	GivesUpCastling
	OpensKing
	AllowsChecks
	IsChased
	LetsRookIn
	LosesCover
	LetsPieceIn
	// MissesAttack, MissesChecks and MissesPassedPawn have the start of the better line as their Proof.
	MissesAttack
	MissesChecks
	MissesPassedPawn
	DelaysDevelopment
	// Unexplained is for a move that the engine dislikes, for no reason that we can name.
	Unexplained
)

// A Reason is what is wrong with a move, and the line that shows it.
type Reason struct {
	Fault Fault
	// Shows is the move's own line, or the better move's if [Reason.Missed]. At is the half-move of it that matters most.
	Shows Outcome
	At    int
	// Tactic is the one that the half-move At makes. Its Kind is 0 if there is none.
	Tactic terms.Tactic

	Proof     rules.Game
	Oversight Oversight
	Draw      Draw
	Mate      Mate
	Takes     solver.Role
	// Threat is a short mate, from the position where the side that would give it is to move again.
	Threat rules.Game
}

// Missed reports whether the fault lies in not playing the better move.
func (r Reason) Missed() bool {
	return slices.Contains([]Fault{MissesMate, MissesMaterial, DoesNotTakeBack, MissesAttack, MissesChecks, MissesPassedPawn}, r.Fault)
}

// Allows finds fault with a move by its refutation, if that ends in a draw, a mate or a loss of material.
// If it does not, the Reason has no Fault, but still points at the reply.
func (o Outcome) Allows() (r Reason, found bool) {
	r = Reason{Shows: o, At: 2}
	switch by, plies := o.draw(); {
	case by != NoDraw && plies == 1:
		r.Fault, r.Draw = Draws, by
	case by != NoDraw:
		r.Fault, r.Draw, r.Proof = AllowsDraw, by, o.Moves(2, plies)
	case o.mated():
		r.Fault, r.Mate, r.Takes = AllowsMate, o.MateFrom(2), o.Line.After(0).Captured(o.Line.Move(1))
		r.Oversight = o.beforeMate(r.Mate)
	case o.net() < 0 && o.Shown > 1:
		r.Fault, r.Proof, r.Oversight = LosesMaterial, o.Moves(2, o.Shown), o.beforeLoss()
		if !r.findTactic() && r.Oversight.Kind == UnderAttack {
			r.Fault = IgnoresThreat
		}
	}
	return r, r.Fault != 0
}

// findTactic looks for what wins the material at the winner's first or second move, and points the reason at that move.
func (r *Reason) findTactic() bool {
	o := r.Shows
	for ply := r.At; ply <= min(r.At+2, o.Shown); ply += 2 {
		if t, found := terms.TacticIn(o.Line.Part(ply-1, o.Shown)); found && o.isPlain(t, ply) {
			r.Tactic, r.At = t, ply
			return true
		}
	}
	return false
}

// isPlain reports whether a tactic is clear enough to name. A defender that only happens to move away is not: it must
// be taken, attacked or lured into a capture.
func (o Outcome) isPlain(t terms.Tactic, ply int) bool {
	to := o.Line.Move(ply).To()
	return t.Kind != terms.DefenderTactic || t.Targets[0] == to || o.Line.After(ply).Board().Attacks(to).Has(t.Targets[0]) || o.isTakenBack(ply)
}

// whatItMisses finds fault with a move by the better one, if that mates or wins material.
func whatItMisses(played, better Outcome) (r Reason, found bool) {
	r = Reason{Shows: better, At: 1}
	switch {
	case better.Mates():
		r.Fault, r.Mate = MissesMate, better.MateFrom(1)
	case better.WinsMaterial():
		r.Fault = MissesMaterial
		r.findTactic()
	case better.Gain > 0 && better.net() <= 0 && !played.TakesBack():
		r.Fault = DoesNotTakeBack
	}
	return r, r.Fault != 0
}

// costsFarMore reports whether a move's score is so far below the better one's that the given number of pawns does not
// explain it.
func costsFarMore(played, better Outcome, pawns int) bool {
	const pawn = 100
	return int(better.Score)-int(played.Score) >= pawn*(2*pawns+1)
}

// WhyWrong picks the plainest of the reasons that hold. A mate or a draw comes before material, and a big loss comes
// before a small one.
func WhyWrong(played, better Outcome) Reason {
	allowed, allows := played.Allows()
	missed, misses := whatItMisses(played, better)
	// Material explains nothing if the better move ends up with no more of it.
	byMaterial := better.Gain > played.Gain
	switch {
	case played.EndsTheGame():
		return allowed
	case better.Mates() && (better.Line.Last().Checkmate() || !byMaterial || !allows && better.Gain <= 0):
		return missed
	case byMaterial && allows && (!misses || -played.Gain >= min(better.Gain, terms.Value(solver.Knight))):
		return orWeakness(allowed, played, better)
	case byMaterial && misses:
		// A move that takes as much as the better one can fall short by leaving a piece of its own behind.
		if threat, found := played.ignoredThreat(); found && !allows && played.gainAfter(1) >= better.Gain {
			allowed.Fault, allowed.Proof, allowed.Oversight = IgnoresThreat, played.Moves(2, played.Shown), Oversight{UnderAttack, threat.Square, threat.By}
			return allowed
		}
		return orWeakness(missed, played, better)
	}
	r := withoutLoss(played, better)
	if r.Fault != Unexplained {
		return r
	}
	// With nothing else to say, a pawn is worth naming even if it falls late.
	played, better = played.counted(longestShown), better.counted(longestShown)
	if allowed, allows = played.Allows(); allows && better.Gain > played.Gain {
		return allowed
	}
	if missed, misses = whatItMisses(played, better); misses && better.Gain > played.Gain {
		return missed
	}
	return r
}

// orWeakness returns a reason about material, unless that is only a pawn or two, the move costs much more than those,
// and it has a weakness that can be named.
func orWeakness(r Reason, played, better Outcome) Reason {
	if pawns := abs(r.Shows.Gain); pawns <= 2 && r.Shows.keepsPiecesEven(r.Shows.Shown) && costsFarMore(played, better, pawns) {
		if weakness := withoutLoss(played, better); weakness.Fault != Unexplained {
			return weakness
		}
	}
	return r
}

// A Merit is what is worth saying in favour of the better move.
type Merit uint8

// The merits.
const (
	NoPlainMerit Merit = iota
	GivesMate
	GainsMaterial
	LosesOnlyAPawn
)

// MeritOf compares the better move with the one that was played.
func MeritOf(played, better Outcome) Merit {
	switch by, _ := played.draw(); {
	case better.Mates():
		return GivesMate
	case by != NoDraw || played.changesMaterial(1) && played.gainAfter(1) >= better.Gain && better.Gain > 0:
		// Material is not the point if the move that was played drew, or took as much.
		return NoPlainMerit
	case better.WinsMaterial() && better.net() > 1:
		return GainsMaterial
	case better.net() == -1 && StandingOf(better.Score) == Worse && (played.mated() || played.net() < -1):
		if m := better.Material(); slices.Equal(m.Taken, []solver.Role{solver.Pawn}) && len(m.Given) == 0 {
			return LosesOnlyAPawn
		}
	}
	return NoPlainMerit
}
