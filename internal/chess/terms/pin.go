package terms

import (
	"slices"

	"boardsight/internal/chess/rules"
	"boardsight/solver"
)

// costlyPins returns a side's pins to its king, and those to its queen by a lesser piece.
func costlyPins(b rules.Board, side solver.Color) (pins []Pin) {
	for _, role := range []solver.Role{solver.King, solver.Queen} {
		for behind := range (b.Role(role) & b.Side(side)).Squares {
			pins = append(pins, pinsTo(b, behind)...)
		}
	}
	return slices.DeleteFunc(pins, func(pin Pin) bool { return values[b.At(pin.By).Role] >= values[b.At(pin.King).Role] })
}

// pinIn finds a first move that pins a piece or attacks a pinned one. The line must then win that piece, or one that it seems to defend.
func pinIn(line rules.Game) (Tactic, bool) {
	after, first, reply := line.After(1), line.Move(1), line.Move(2)
	b := after.Board()
	for _, pin := range costlyPins(b, after.Turn()) {
		if !b.Attacks(first.To()).Has(pin.Piece) || b.At(pin.Piece).Role == solver.Pawn && b.At(pin.King).Role != solver.King {
			continue
		}
		// A pinned piece that is lost anyway often takes the pinner with it.
		falls := pin.Piece
		if reply.From() == pin.Piece && values[b.At(pin.Piece).Role] > values[b.At(pin.By).Role] {
			falls = reply.To()
		}
		guard, guarded := pinnedGuardIn(line.Part(2, line.Plies()))
		if takesLater(line, func(m rules.Move) bool { return m.To() == falls }) || pin.By == first.To() && guarded && guard.Targets[0] == pin.Piece {
			return Tactic{PinTactic, pin.By, []solver.Square{pin.Piece, pin.King}}, true
		}
	}
	return Tactic{}, false
}

// pinnedGuardIn finds a first move to a square that a piece guards in vain, since it is pinned to its king.
func pinnedGuardIn(line rules.Game) (Tactic, bool) {
	to, after := line.Move(1).To(), line.After(1)
	b := after.Board()
	for _, pin := range Pins(after) {
		guard := b.At(pin.Piece)
		if guard.Color != after.Turn() || !b.Attacks(pin.Piece).Has(to) || pin.By == to {
			continue
		}
		// The pin does not matter if another piece, worth no more than the pinned one, captures there anyway.
		if line.Plies() > 1 && line.Move(2).To() == to && values[b.At(line.Move(2).From()).Role] <= values[guard.Role] {
			continue
		}
		taken := capture{pin.Piece, to, values[b.At(to).Role], b.Moved(pin.Piece, to, guard)}
		if taken.after.Attackers(pin.King, guard.Color.Other()).Has(pin.By) && taken.gainsAtLeast(0) {
			return Tactic{PinnedGuardTactic, pin.By, []solver.Square{pin.Piece, pin.King}}, true
		}
	}
	return Tactic{}, false
}

// lastPinIn is for a line that stops before it has won anything. It finds a last move that attacks a pinned piece with
// a cheaper one.
func lastPinIn(line rules.Game) (Tactic, bool) {
	if line.Plies() < 3 || ShowsGain(line) {
		return Tactic{}, false
	}
	to, end := line.Move(line.Plies()).To(), line.Last()
	b := end.Board()
	for _, pin := range costlyPins(b, end.Turn()) {
		if b.Attacks(to).Has(pin.Piece) && values[b.At(to).Role] < values[b.At(pin.Piece).Role] {
			return Tactic{PinTactic, pin.By, []solver.Square{pin.Piece, pin.King}}, true
		}
	}
	return Tactic{}, false
}
