package explain

import (
	"boardsight/internal/chess/rules"
	"boardsight/internal/chess/terms"
	"boardsight/internal/say"
	"boardsight/internal/say/msg"
	"boardsight/render"
)

// nameTactic says "a fork".
func nameTactic(t terms.Tactic) say.Message {
	return [...]func() say.Message{
		terms.ForkTactic: msg.TacticFork, terms.PinTactic: msg.TacticPin, terms.SkewerTactic: msg.TacticSkewer,
		terms.DiscoveryTactic: msg.TacticDiscovery, terms.TrapTactic: msg.TacticTrap, terms.DefenderTactic: msg.TacticDefender,
	}[t.Kind]()
}

// tacticSentence explains the tactic that a line makes at one half-move.
func tacticSentence(line rules.Game, ply int, t terms.Tactic) say.Message {
	before, m := line.After(ply-1), line.Move(ply)
	move, targets := before.SAN(m), namePieces(before.Pieces(), t.Targets)
	switch {
	case t.Kind == terms.ForkTactic:
		return msg.TacticForks(move, msg.And(targets...))
	case t.Kind == terms.SkewerTactic:
		return msg.TacticSkewers(move, targets[0], targets[1])
	case t.Kind == terms.DiscoveryTactic:
		return msg.TacticUncovers(move, before.Board().At(t.By).Role, targets[0])
	case t.Kind == terms.TrapTactic:
		return msg.TacticTraps(move, targets[0])
	case t.Kind == terms.DefenderTactic && t.Targets[0] == m.To():
		return msg.TacticTakesDefender(move, targets[0], targets[1])
	case t.Kind == terms.DefenderTactic:
		return msg.TacticDrivesDefender(move, targets[0], targets[1])
	case t.Kind == terms.PinnedGuardTactic:
		return msg.TacticPinnedGuard(move, targets[0], targets[1])
	case t.By == m.To():
		return msg.TacticPins(move, targets[0], targets[1])
	}
	return msg.TacticAttacksPinned(move, targets[0], targets[1])
}

// markTactic marks a tactic's targets, and returns its arrows.
func markTactic(d *render.Diagram, t terms.Tactic) (arrows []render.Attack) {
	Mark(d, render.Warning, t.Targets...)
	switch t.Kind {
	case terms.DefenderTactic:
		return nil // the piece that takes is not the one that has moved
	case terms.ForkTactic:
		for _, s := range t.Targets {
			arrows = append(arrows, render.Attack{From: t.By, To: s})
		}
		return arrows
	}
	return []render.Attack{{From: t.By, To: t.Targets[len(t.Targets)-1]}}
}
