package terms

import (
	"slices"

	"boardsight/internal/chess/rules"
	"boardsight/solver"
)

// A TacticKind is a way for one move to win material by force.
type TacticKind uint8

// The kinds of tactic.
const (
	// ForkTactic is one of [Forks].
	ForkTactic TacticKind = iota + 1
	// PinTactic pins a piece to its king or queen, or attacks a piece that is so pinned.
	PinTactic
	// SkewerTactic attacks one of a piece's [Targets], which steps aside and leaves the piece behind it.
	SkewerTactic
	// DiscoveryTactic uncovers another piece's attack on one of its [Targets].
	DiscoveryTactic
	// TrapTactic attacks a piece that has no safe square.
	TrapTactic
	// DefenderTactic takes a piece that defends another, or makes it move away.
	DefenderTactic
	// PinnedGuardTactic puts a piece where it would be lost, if the piece that guards that square were not pinned.
	// Only [FirstTactic] finds it.
	PinnedGuardTactic
)

// A Tactic is described in the position after the move that makes it.
type Tactic struct {
	Kind TacticKind
	// By is the square of the piece that makes the tactic.
	By solver.Square
	// Targets are the pieces that it attacks. In a pin or a skewer, the near piece comes before the far one.
	// A defender, which may just have been taken, comes before the piece that it defended.
	Targets []solver.Square
}

// TacticIn names the tactic of a line's first move. A pattern on the board is not
// enough: the rest of the line must win something because of it.
func TacticIn(line rules.Game) (Tactic, bool) {
	if line.Plies() < 3 {
		return Tactic{}, false
	}
	for _, find := range []func(rules.Game) (Tactic, bool){forkIn, discoveryIn, skewerIn, pinIn, defenderIn, trapIn} {
		if t, found := find(line); found {
			return t, true
		}
	}
	return Tactic{}, false
}

// takesLater reports whether one of the first player's next two moves is among the [WinningCaptures], and passes the
// test suits.
func takesLater(line rules.Game, suits func(rules.Move) bool) bool {
	for ply := 3; ply <= min(line.Plies(), 5); ply += 2 {
		if m := line.Move(ply); suits(m) && slices.Contains(WinningCaptures(line.After(ply-1)), m) {
			return true
		}
	}
	return false
}

func forkIn(line rules.Game) (Tactic, bool) {
	for _, f := range Forks(line.After(0)) {
		if f.Move == line.Move(1) {
			takesTarget := func(m rules.Move) bool { return m.From() == f.To() && slices.Contains(f.Targets, m.To()) }
			return Tactic{ForkTactic, f.To(), f.Targets}, takesLater(line, takesTarget)
		}
	}
	return Tactic{}, false
}

func skewerIn(line rules.Game) (Tactic, bool) {
	by, near, take := line.Move(1).To(), line.Move(2).From(), line.Move(3)
	b, far := line.After(1).Board(), take.To()
	behind := !b.Attacks(by).Has(far) && b.Side(line.After(1).Turn()).Has(far) && take.From() == by
	return Tactic{SkewerTactic, by, []solver.Square{near, far}}, behind && slices.Contains(Targets(line.After(1), by), near) &&
		b.At(far).Role != solver.Pawn && values[b.At(near).Role] >= values[b.At(far).Role]
}

func discoveryIn(line rules.Game) (Tactic, bool) {
	before, first, after := line.After(0).Board(), line.Move(1), line.After(1)
	for by := range (before.Side(line.After(0).Turn()) & after.Board().Occupied()).Squares {
		for _, target := range Targets(after, by) {
			// Either the uncovered piece takes its target, or the piece that moved strikes while that is saved.
			// An uncovered check gives the time for any capture.
			collects := func(m rules.Move) bool {
				return m.From() == by && m.To() == target || before.At(target).Role == solver.King ||
					m == line.Move(3) && m.From() == first.To() && m.To() != line.Move(2).To()
			}
			if !before.Attacks(by).Has(target) && takesLater(line, collects) {
				return Tactic{DiscoveryTactic, by, []solver.Square{target}}, true
			}
		}
	}
	return Tactic{}, false
}

// defenderIn finds a first move that captures a defender, or forces it away with a check or with a piece that it captures.
// The next move must then win what it defended.
func defenderIn(line rules.Game) (Tactic, bool) {
	start, first, reply, take := line.After(0), line.Move(1), line.Move(2), line.Move(3)
	b, victim, enemy := start.Board(), take.To(), start.Turn().Other()
	wasSafe := b.Side(enemy).Has(victim) && b.At(victim).Role != solver.Pawn &&
		!slices.ContainsFunc(Winnable(start), func(w Win) bool { return w.Square == victim })
	if !wasSafe || victim == first.To() || victim == reply.From() || !slices.Contains(WinningCaptures(line.After(2)), take) {
		return Tactic{}, false
	}
	// No defender could have saved a piece from a cheaper one. And if the first move wins something itself, that is its point.
	later := line.After(2).Board()
	if values[later.At(take.From()).Role] < values[b.At(victim).Role] || Lead(line.After(2), start.Turn()) > Lead(start, start.Turn()) {
		return Tactic{}, false
	}
	forced := reply.To() == first.To() || line.After(1).InCheck()
	for defender := range b.Attackers(victim, enemy).Squares {
		captured := defender == first.To() && take.From() != first.To()
		if captured || forced && defender == reply.From() && !later.Attackers(victim, enemy).Has(reply.To()) {
			return Tactic{DefenderTactic, first.To(), []solver.Square{defender, victim}}, true
		}
	}
	return Tactic{}, false
}

func trapIn(line rules.Game) (Tactic, bool) {
	after, reply := line.After(1), line.Move(2)
	for _, w := range InDanger(after) {
		falls := w.Square
		if reply.From() == w.Square {
			falls = reply.To()
		}
		taken := takesLater(line, func(m rules.Move) bool { return m.To() == falls })
		if after.Board().At(w.Square).Role != solver.Pawn && taken && cannotEscape(after, w.Square) {
			return Tactic{TrapTactic, w.By, []solver.Square{w.Square}}, true
		}
	}
	return Tactic{}, false
}

// cannotEscape reports whether each move of a piece loses it for less than it is worth.
func cannotEscape(p rules.Position, s solver.Square) bool {
	return !slices.ContainsFunc(p.Moves(), func(m rules.Move) bool {
		stillLost := func(w Win) bool { return w.Square == m.To() && w.Gain > values[p.Captured(m)] }
		return m.From() == s && !slices.ContainsFunc(Winnable(p.Play(m)), stillLost)
	})
}
