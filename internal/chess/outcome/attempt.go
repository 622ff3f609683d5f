package outcome

import (
	"slices"

	"boardsight/internal/chess/review"
	"boardsight/internal/chess/rules"
	"boardsight/internal/chess/terms"
	"boardsight/solver"
)

// A Shortfall is why a wrong answer to a puzzle gets nowhere, though it loses nothing.
type Shortfall uint8

// The shortfalls.
const (
	// WinsLess means that the move wins material, but less than the solution does.
	WinsLess Shortfall = iota + 1
	// EvenTrade means that the move captures, and is taken back for no gain.
	EvenTrade
	// KingStepsAway and CheckIsBlocked mean that the move is a check, and say how it is answered.
	KingStepsAway
	CheckIsBlocked
	// ThreatIsMet means that the move attacks the Target, and the reply saves it.
	ThreatIsMet
	// NoThreat means that the move neither attacks a piece that could be won nor threatens a mate in one.
	NoThreat
	// NoPlainShortfall is for any other move.
	NoPlainShortfall
)

// A WrongAnswer is what can be said of a move that is not a puzzle's solution, without showing the solution.
type WrongAnswer struct {
	// Reason has a Fault if the move loses something. Otherwise there is a Shortfall, and Reason's Proof shows it.
	Reason
	Shortfall Shortfall
	Target    solver.Square
}

// Against judges the line of a wrong answer. The solution is the best line from the same position, and may have no moves.
func Against(solution rules.Game, l review.Line) (w WrongAnswer) {
	// The solution's first move may turn up later in the line, which must then stop short of it.
	line := rules.NewGame(solution.After(0), l.Moves(solution.After(0)))
	for ply := 3; ply <= line.Plies() && solution.Plies() > 0; ply += 2 {
		if line.Move(ply) == solution.Move(1) {
			line = line.Part(0, ply-1)
		}
	}
	o := From(line.After(0), review.Line{UCI: line.UCI(), Score: l.Score})
	var loses bool
	// A loss is not claimed if the moves that were left out would win it back.
	if w.Reason, loses = o.Allows(); loses && (o.EndsTheGame() || From(line.After(0), l).Gain < 0) {
		return w
	}
	w.Reason = o.reason(0, 2)
	if o.Line.Plies() > 1 && o.changesMaterial(2) {
		w.Proof = o.Moves(2, o.calmFrom(2))
	}
	w.Shortfall, w.Target = o.shortfall(solution)
	return w
}

func (o Outcome) shortfall(solution rules.Game) (Shortfall, solver.Square) {
	var none solver.Square
	if o.Line.Plies() < 2 {
		return NoPlainShortfall, none
	}
	after := o.Line.After(1)
	switch {
	case o.Gain > 0 && o.changesMaterial(1) && solution.Plies() > 0 && (solution.Last().Checkmate() || OfWhole(solution).Gain > o.Gain):
		return WinsLess, none
	case o.changesMaterial(1) && o.isTakenBack(1) && o.gainAfter(o.calmFrom(2)) == 0:
		return EvenTrade, none
	case o.changesMaterial(1) || o.changesMaterial(2):
		return NoPlainShortfall, none
	case after.InCheck() && o.Mover(2) == solver.King:
		return KingStepsAway, none
	case after.InCheck():
		return CheckIsBlocked, none
	}
	// Only a threat that the move itself makes is named, since an older one may be the solution.
	old, now := terms.Winnable(o.Line.After(0)), terms.Winnable(o.Line.After(2))
	threats := slices.DeleteFunc(terms.InDanger(after), func(w terms.Win) bool { return holdsSquare(old, w.Square) })
	for _, w := range threats {
		if !holdsSquare(now, w.Square) {
			return ThreatIsMet, w.Square
		}
	}
	if len(threats) == 0 && len(terms.Mates(after.Pass())) <= len(terms.Mates(o.Line.After(0))) {
		return NoThreat, none
	}
	return NoPlainShortfall, none
}

func holdsSquare(wins []terms.Win, s solver.Square) bool {
	return slices.ContainsFunc(wins, func(w terms.Win) bool { return w.Square == s })
}
