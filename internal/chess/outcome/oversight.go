package outcome

import (
	"slices"

	"boardsight/internal/chess/review"
	"boardsight/internal/chess/rules"
	"boardsight/internal/chess/terms"
	"boardsight/solver"
)

// An Oversight is what a player failed to see when they lost material or allowed mate. Its squares are those of the
// position before the move.
type Oversight struct {
	Kind OversightKind
	// On is the square of the piece that is lost, or the square that the kind is about. By is the enemy piece's.
	On, By solver.Square
}

// An OversightKind is a sort of [Oversight].
type OversightKind uint8

// The kinds.
const (
	// UnderAttack means that By was already threatening to win the piece.
	UnderAttack OversightKind = iota + 1
	// MateThreatened means that the same mate would have followed if the player had not moved at all.
	MateThreatened
	// ShieldLeft means that the piece that moved stood between the lost piece and By.
	ShieldLeft
	// DefenderLeft means that the piece that moved was defending the lost piece.
	DefenderLeft
	// GuardLeft means that the piece that moved was guarding the square from which the mating attack begins.
	GuardLeft
	// SquareGuarded means that the move goes to a square where By takes the piece.
	SquareGuarded
	// Outnumbered is SquareGuarded where the piece is defended, but less often than it is attacked.
	Outnumbered
	// Loose means that nothing was defending the piece.
	Loose
)

// beforeMate finds the oversight in a line in which its side is mated.
func (o Outcome) beforeMate(mate Mate) Oversight {
	if o.Line.Plies() < 2 {
		return Oversight{}
	}
	before, move, reply := o.Line.After(0), o.Line.Move(1), o.Line.Move(2)
	if !before.InCheck() && mate.In > 0 {
		if same, legal := rules.ReadLine(before.Pass(), mate.Moves.UCI()); legal && same.Last().Checkmate() && isForced(same, mate.In) {
			return Oversight{Kind: MateThreatened}
		}
	}
	if o.stopsGuarding(reply.To()) && reply.To() != move.To() && before.Board().At(move.From()).Role != solver.King {
		return Oversight{Kind: GuardLeft, On: reply.To()}
	}
	return Oversight{}
}

// isForced reports whether the first move of a mating line forces mate. A mate that is too long to check is reported as
// not forced.
func isForced(line rules.Game, moves int) bool {
	if moves == 1 {
		return true
	}
	_, mated := terms.LongestDefence(line.Part(0, 1), min(moves, terms.LongestMate)-1)
	return mated
}

// stopsGuarding reports whether the piece that makes the first move bore on a square before it, and no longer does.
func (o Outcome) stopsGuarding(s solver.Square) bool {
	move := o.Line.Move(1)
	return o.Line.After(0).Board().Attackers(s, o.Side).Has(move.From()) && !o.Line.After(1).Board().Attackers(s, o.Side).Has(move.To())
}

// beforeLoss finds the oversight in a line that loses material.
func (o Outcome) beforeLoss() Oversight {
	if threat, found := o.ignoredThreat(); found {
		return Oversight{UnderAttack, threat.Square, threat.By}
	}
	ply, found := o.mainCapture()
	if !found {
		return Oversight{}
	}
	if o.isTakenBack(1) && o.Line.Move(ply).To() == o.Line.Move(1).To() {
		ply = 2 // The whole exchange on that square is what was misjudged.
	}
	before, after, move, capture := o.Line.After(0).Board(), o.Line.After(1).Board(), o.Line.Move(1), o.Line.Move(ply)
	on, by, enemy := capture.To(), capture.From(), o.Side.Other()
	switch attackers, defenders := after.Attackers(on, enemy).Len(), after.Attackers(on, o.Side).Len(); {
	case on == move.To() && ply > 2:
		return Oversight{}
	case on == move.To() && 0 < defenders && defenders < attackers && terms.Value(after.At(by).Role) >= terms.Value(after.At(on).Role):
		return Oversight{Outnumbered, on, by}
	case on == move.To():
		return Oversight{SquareGuarded, on, by}
	case !o.staysUntil(on, ply):
		return Oversight{}
	case ply == 2 && !before.Attackers(on, enemy).Has(by):
		return Oversight{ShieldLeft, on, by}
	case o.stopsGuarding(on) && (defenders == 0 || defenders < attackers):
		return Oversight{Kind: DefenderLeft, On: on}
	case before.Attackers(on, o.Side) == 0 && defenders == 0 && o.defenceWouldHelp(ply):
		return Oversight{Kind: Loose, On: on}
	}
	return Oversight{}
}

// defenceWouldHelp reports whether a defender would have deterred a capture. That is so if the victim is a minor piece
// or a rook, and the piece that takes it is worth at least as much.
func (o Outcome) defenceWouldHelp(ply int) bool {
	victim := o.Line.After(ply - 1).Captured(o.Line.Move(ply))
	return victim != solver.Pawn && victim != solver.Queen && terms.Value(o.Mover(ply)) >= terms.Value(victim)
}

// ignoredThreat returns the biggest threat that was there before the move, and that the line carries out.
// A threat to a pawn does not explain the loss of a piece.
func (o Outcome) ignoredThreat() (threat terms.Win, found bool) {
	for _, w := range terms.InDanger(o.Line.After(0)) {
		if w.Gain > threat.Gain && 2*w.Gain > -o.Gain && o.takenWhereItStands(w.Square) {
			threat, found = w, true
		}
	}
	return threat, found
}

func (o Outcome) takenWhereItStands(s solver.Square) bool {
	for ply := 2; ply <= o.Shown; ply += 2 {
		if o.Line.Move(ply).To() == s {
			return o.staysUntil(s, ply)
		}
	}
	return false
}

// staysUntil reports whether no move before a half-move touches a square, and a piece stands there.
func (o Outcome) staysUntil(s solver.Square, ply int) bool {
	touches := func(m rules.Move) bool { return m.From() == s || m.To() == s }
	return o.Line.After(0).Board().Occupied().Has(s) && !slices.ContainsFunc(o.Line.Moves()[:ply-1], touches)
}

// mainCapture returns the half-move at which the other side takes the most valuable piece that it wins.
func (o Outcome) mainCapture() (ply int, found bool) {
	lost := o.Material()
	for ply = 2; ply <= o.Shown && len(lost.Taken) > 0; ply += 2 {
		if o.Line.After(ply-1).Captured(o.Line.Move(ply)) == lost.biggest() {
			return ply, true
		}
	}
	return 0, false
}

// FailedRecapture explains a loss whose line ends where a pupil would see a way to take back. It returns that capture,
// and the moves that show why it does not help. It runs a quick search, so call it only for a reason that is told in
// full.
func (r Reason) FailedRecapture() (line rules.Game, found bool) {
	o := r.Shows
	if r.Fault != LosesMaterial && r.Fault != IgnoresThreat || o.Shown%2 == 1 {
		return line, false
	}
	end := o.Line.After(o.Shown)
	recapture, possible := terms.CheapestCapture(end, o.Line.Move(o.Shown).To())
	if !possible {
		return line, false
	}
	then := From(end, review.Glance(end, recapture))
	if then.mated() {
		mate := then.MateFrom(2)
		return then.Moves(1, 1+mate.Moves.Plies()), mate.In > 0
	}
	return then.Moves(1, then.Shown), then.Shown > 1 && then.Gain <= 0
}
