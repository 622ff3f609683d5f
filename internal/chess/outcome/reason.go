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
	// AllowsMate has a Mate, and perhaps a piece that the move Takes.
	AllowsMate
	// LosesMaterial has a Proof, and perhaps a Tactic.
	LosesMaterial
	// IgnoresThreat loses the Victim, which was in danger already. It has a Proof.
	IgnoresThreat
	// AllowsFork has a Proof and a Tactic, though the line wins no material with it.
	AllowsFork
	// AllowsAttack has the reply as its Proof, and the Threat of mate that follows.
	AllowsAttack
	// MissesMate has a Mate.
	MissesMate
	// MissesMaterial may have a Tactic.
	MissesMaterial
	DoesNotTakeBack
	// GivesGround and LeadsToALoss are for a move with no plainer fault. Their Proof is the best play, if any is known.
	GivesGround
	LeadsToALoss
)

// A Reason is what is wrong with a move, and the line that shows it.
type Reason struct {
	Fault Fault
	// Shows is the move's own line, or the better move's if [Reason.Missed]. At is the half-move of it that matters most.
	Shows Outcome
	At    int
	// Tactic is the one that the half-move At makes. Its Kind is 0 if there is none.
	Tactic terms.Tactic

	Proof  rules.Game
	Draw   Draw
	Mate   Mate
	Takes  solver.Role
	Victim solver.Square
	// Threat is one move, in the position where the side that would mate is to move again.
	Threat rules.Game
	// Spoils is set if the move costs much more than the pawn that it loses.
	Spoils bool
	// LooksLikeALoss is set if a piece is given up in the best play, though no loss could be named.
	LooksLikeALoss bool
}

// Missed reports whether the fault lies in not playing the better move.
func (r Reason) Missed() bool {
	return r.Fault == MissesMate || r.Fault == MissesMaterial || r.Fault == DoesNotTakeBack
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
	case o.net() < 0 && o.Shown > 1:
		r.Fault, r.Proof = LosesMaterial, o.Moves(2, o.Shown)
		if victim := o.Line.Move(2).To(); !r.findTactic() && o.wasInDanger(victim) {
			r.Fault, r.Victim = IgnoresThreat, victim
		}
	}
	return r, r.Fault != 0
}

// wasInDanger reports whether the move overlooked a threat to take the piece on a square.
func (o Outcome) wasInDanger(s solver.Square) bool {
	return o.Line.Move(1).From() != s && !o.changesMaterial(1) && o.changesMaterial(2) &&
		slices.ContainsFunc(terms.InDanger(o.Line.After(0)), func(w terms.Win) bool { return w.Square == s && 2*w.Gain > -o.Gain })
}

// findTactic looks for what wins the material at the winner's first or second move, and points the reason at that move.
func (r *Reason) findTactic() bool {
	o := r.Shows
	for ply := r.At; ply <= min(r.At+2, o.Shown); ply += 2 {
		if t, found := terms.TacticIn(o.Line.Part(ply-1, o.Shown)); found {
			r.Tactic, r.At = t, ply
			return true
		}
	}
	return false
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
	case better.Gain > 0 && !played.TakesBack():
		r.Fault = DoesNotTakeBack
	}
	return r, r.Fault != 0
}

// A score that drops by moreThanAPawn is not explained by one pawn.
const moreThanAPawn = 300

// WhyWrong picks the plainest of the reasons that hold. A mate or a draw comes before material, and a big loss comes
// before a small one.
func WhyWrong(played, better Outcome) Reason {
	allowed, allows := played.Allows()
	missed, misses := whatItMisses(played, better)
	// Material explains nothing if the better move ends up with no more of it.
	byMaterial, costsMuch := better.Gain > played.Gain, int(better.Score)-int(played.Score) >= moreThanAPawn
	switch {
	case played.EndsTheGame():
		return allowed
	case better.Mates() && (better.Line.Last().Checkmate() || !byMaterial || !allows && better.Gain <= 0):
		return missed
	case byMaterial && allows && (!misses || -played.Gain >= min(better.Gain, terms.Value(solver.Knight))):
		allowed.Spoils = played.Gain == -1 && costsMuch
		return allowed
	case byMaterial && misses && (better.Gain > 1 || !costsMuch):
		return missed
	}
	return nothingConcrete(played)
}

func nothingConcrete(played Outcome) Reason {
	r, line := Reason{Fault: GivesGround, Shows: played, At: 2}, played.Line
	if StandingOf(played.Score) == Losing {
		r.Fault = LeadsToALoss
	}
	if line.Plies() < 2 {
		return r
	}
	// A capture alone would look like a loss, so the line goes on to the end of the trade.
	end := min(line.Plies(), longestForAPawn)
	for end < min(line.Plies(), longestShown) && !played.calmAfter(end) {
		end++
	}
	r.Proof, r.LooksLikeALoss = played.Moves(2, end), played.gainAfter(end) < -1
	for _, fork := range terms.Forks(line.After(1)) {
		if fork.Move == line.Move(2) {
			r.Fault, r.Tactic = AllowsFork, terms.Tactic{Kind: terms.ForkTactic, By: fork.To(), Targets: fork.Targets}
			return r
		}
	}
	if after := line.After(2); !after.InCheck() {
		if mates := terms.Mates(after.Pass()); len(mates) > 0 {
			r.Fault, r.Proof, r.Threat = AllowsAttack, played.Moves(2, 2), rules.NewGame(after.Pass(), mates[:1])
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
	case better.net() > 1 && better.Gain > 0 && !better.Tangled:
		return GainsMaterial
	case better.net() == -1 && (played.mated() || played.net() < -1):
		if m := better.Material(); slices.Equal(m.Taken, []solver.Role{solver.Pawn}) && len(m.Given) == 0 {
			return LosesOnlyAPawn
		}
	}
	return NoPlainMerit
}
