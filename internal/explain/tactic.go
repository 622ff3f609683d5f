package explain

import (
	"boardsight/internal/chat"
	"boardsight/internal/chess/rules"
	"boardsight/internal/chess/terms"
	"boardsight/render"
)

var tacticNames = map[terms.TacticKind]string{
	terms.ForkTactic: "a fork", terms.PinTactic: "a pin", terms.SkewerTactic: "a skewer", terms.DiscoveryTactic: "a discovered attack",
	terms.TrapTactic: "a trap", terms.DefenderTactic: "the removal of a defender",
}

// tacticSentence explains the tactic that a line makes at one half-move.
func tacticSentence(line rules.Game, ply int, t terms.Tactic) string {
	before, m := line.After(ply-1), line.Move(ply)
	var targets []string
	for _, s := range t.Targets {
		targets = append(targets, namePiece(before.Pieces(), s))
	}
	var does string
	switch {
	case t.Kind == terms.ForkTactic:
		does = "attacks " + chat.Listed(targets)
	case t.Kind == terms.SkewerTactic:
		does = "attacks " + targets[0] + ", with " + targets[1] + " behind"
	case t.Kind == terms.DiscoveryTactic:
		does = "uncovers the " + Role(before.Board().At(t.By).Role) + "'s attack on " + targets[0]
	case t.Kind == terms.TrapTactic:
		does = "traps " + targets[0] + ", which has no safe square"
	case t.Kind == terms.DefenderTactic && t.Targets[0] == m.To():
		does = "takes " + targets[0] + ", which defended " + targets[1]
	case t.Kind == terms.DefenderTactic:
		does = "gets " + targets[0] + " away from defending " + targets[1]
	case t.By == m.To():
		does = "pins " + targets[0] + " to " + targets[1]
	default:
		does = "attacks " + targets[0] + ", which is pinned to " + targets[1]
	}
	return before.SAN(m) + " " + does + "."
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
