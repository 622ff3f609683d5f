package outcome

import (
	"boardsight/internal/chess/terms"
)

// A Habit is a sort of mistake that a player can learn to avoid with one kind of practice.
type Habit uint8

// The habits. Where two recur equally often, the earlier is the one to work on.
const (
	NoHabit Habit = iota
	HangsPieces
	IgnoresThreats
	AllowsMates
	MissesFreePieces
	MissesMates
	OverlooksForks
	OverlooksPins
	OverlooksSkewers
	OverlooksDiscoveries
	NeglectsOpening
	habitCount
)

// Habit returns the habit that a mistake belongs to, if any.
func (r Reason) Habit() Habit {
	if habit, found := map[terms.TacticKind]Habit{
		terms.ForkTactic: OverlooksForks, terms.PinTactic: OverlooksPins, terms.SkewerTactic: OverlooksSkewers, terms.DiscoveryTactic: OverlooksDiscoveries,
	}[r.Tactic.Kind]; found {
		return habit
	}
	switch {
	case r.Fault == IgnoresThreat:
		return IgnoresThreats
	case r.Fault == AllowsMate:
		return AllowsMates
	case r.Fault == MissesMate:
		return MissesMates
	case r.Fault == LosesMaterial && r.Shows.changesMaterial(2):
		return HangsPieces
	case r.Fault == DoesNotTakeBack, r.Fault == MissesMaterial && r.Shows.changesMaterial(1) && r.Shows.Line.Move(1).Promotion() == 0:
		return MissesFreePieces
	case r.Fault == EarlyQueen, r.Fault == DelaysDevelopment, r.Fault == GivesUpCastling:
		return NeglectsOpening
	}
	return NoHabit
}

// Recurring takes the reasons for one player's mistakes in each of their games, and returns the habit that shows in most
// of those games. A habit must show in at least two.
func Recurring(games [][]Reason) (habit Habit, inGames int) {
	var counts [habitCount]int
	for _, reasons := range games {
		var seen [habitCount]bool
		for _, r := range reasons {
			if h := r.Habit(); h != NoHabit && !seen[h] {
				seen[h] = true
				counts[h]++
			}
		}
	}
	for h, n := range counts {
		if n > max(inGames, 1) {
			habit, inGames = Habit(h), n
		}
	}
	return habit, inGames
}
