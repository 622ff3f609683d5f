package explain

import (
	"boardsight/internal/chess/outcome"
	"boardsight/internal/say"
	"boardsight/internal/say/msg"
)

// overlooked says what the player failed to see, unless the reason's own words have said it.
func overlooked(r outcome.Reason) say.Message {
	if r.Oversight.Kind == 0 || r.Fault == outcome.IgnoresThreat {
		return say.Message{}
	}
	o, pieces, enemy := r.Oversight, r.Shows.Line.After(0).Pieces(), r.Shows.Side.Other()
	mover := namePiece(pieces, r.Shows.Line.Move(1).From())
	switch o.Kind {
	case outcome.UnderAttack:
		return msg.OversightUnderAttack(namePiece(pieces, o.On))
	case outcome.MateThreatened:
		return msg.OversightMateThreatened(enemy)
	case outcome.ShieldLeft:
		return msg.OversightShieldLeft(mover, namePiece(pieces, o.On), namePiece(pieces, o.By))
	case outcome.DefenderLeft:
		return msg.OversightDefenderLeft(mover, namePiece(pieces, o.On))
	case outcome.GuardLeft:
		return msg.OversightGuardLeft(mover, o.On)
	case outcome.SquareGuarded:
		return msg.OversightSquareGuarded(namePiece(pieces, o.By), o.On)
	case outcome.Outnumbered:
		return msg.OversightOutnumbered(enemy, o.On)
	}
	return msg.OversightLoose(namePiece(pieces, o.On))
}

func failedRecapture(r outcome.Reason) say.Message {
	if line, found := r.FailedRecapture(); found {
		return msg.OversightFailedRecapture(line.MoveText())
	}
	return say.Message{}
}

// Habit says what a member did in the games that show a habit.
func Habit(h outcome.Habit) say.Message {
	return [...]func() say.Message{
		outcome.HangsPieces: msg.HabitHangsPieces, outcome.IgnoresThreats: msg.HabitIgnoresThreats, outcome.AllowsMates: msg.HabitAllowsMates,
		outcome.MissesFreePieces: msg.HabitMissesFreePieces, outcome.MissesMates: msg.HabitMissesMates,
		outcome.OverlooksForks: msg.HabitOverlooksForks, outcome.OverlooksPins: msg.HabitOverlooksPins,
		outcome.OverlooksSkewers: msg.HabitOverlooksSkewers, outcome.OverlooksDiscoveries: msg.HabitOverlooksDiscoveries,
		outcome.NeglectsOpening: msg.HabitNeglectsOpening,
	}[h]()
}
