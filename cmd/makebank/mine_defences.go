package main

import (
	"fmt"
	"slices"
	"strings"

	"boardsight/internal/chess/engine"
	"boardsight/internal/chess/rules"
	"boardsight/internal/chess/terms"
	"boardsight/internal/puzzle/kinds"
)

const (
	mostDefences               = 3
	longestThreat, threatDepth = 5, 4
	// A move holds if it is within this many percentage points of the best move's winning chances.
	holds = 12
	// The best defence must keep these chances.
	holdsOn = 38
)

// tryDefence looks for a threat that few moves stop, after an attacking move at the end of a game.
func (m *miner) tryDefence(g rules.Game, attack rules.Move) error {
	p := g.Last().Play(attack)
	if m.looks[attack] >= mostLooks || !m.wantsAny(defences) || !attacks(g.Last(), attack) || !seemsHardToDefend(p) {
		return nil
	}
	var threat rules.Game
	var moves []rules.Move
	lines := mostDefences + 1
	for _, depth := range []int{threatDepth, quickDepth, fullDepth} {
		threats, _, err := ask(m.engine, engine.Search{Position: p.Pass(), Depth: depth})
		if err != nil || threats[0].chances() < winning {
			return err
		}
		var gains bool
		threat, gains = terms.UntilPlain(threats[0].line)
		if !gains || threat.Plies() > longestThreat || m.looks[threat.Move(1)] >= mostLooks {
			return nil
		}
		m.looks[attack]++
		choices, _, err := ask(m.engine, engine.Search{Position: p, Depth: depth, Lines: lines})
		if err != nil {
			return err
		}
		if moves = holding(choices); moves == nil || kinds.Flees(threat, moves) || !m.wants(shelfOfDefence(p, threat, moves)) {
			return nil
		}
		// The next search need only show that the best of the other moves loses.
		lines = len(moves) + 1
	}
	m.looks[attack], m.looks[threat.Move(1)] = mostLooks, mostLooks
	return m.keep(shelfOfDefence(p, threat, moves), g.Then(attack), threat.UCI(), strings.Trim(fmt.Sprint(moves), "[]"))
}

// promisesDefence reports whether the side to move already has an attack on the king, and more defences are wanted.
func (m *miner) promisesDefence(p rules.Position) bool {
	const strong = 4
	return p.Board().Occupied().Len() >= middlegame && pressure(p.Board(), p.Turn()) >= strong && m.wantsAny(defences)
}

// seemsHardToDefend reports whether the side to move faces a threat that few quiet replies meet, and has nothing to win itself.
// Those replies must do more than move a piece that is attacked.
func seemsHardToDefend(p rules.Position) bool {
	if p.InCheck() || capturesWin(p, 1, longestExchange) {
		return false
	}
	// Of the threats that take more than a move, only those that begin with a check are often hard to stop.
	passed := p.Pass()
	need := needOf(passed)
	if !wins(passed, need, 0) && !slices.ContainsFunc(terms.Checks(passed), func(m rules.Move) bool { return winsBy(passed, m, need, 2*checkEffort) }) {
		return false
	}
	attacked, defences := terms.InDanger(p), 0
	for _, reply := range p.Moves() {
		if after := p.Play(reply); !after.InCheck() && !wins(after, need+gainOf(p, reply), attackEffort) {
			stepsAway := slices.ContainsFunc(attacked, func(w terms.Win) bool { return w.Square == reply.From() && w.Gain >= need })
			if defences++; defences > mostDefences+1 || stepsAway {
				return false
			}
		}
	}
	return defences > 0
}

// holding returns the moves that keep the game level, if all others clearly lose.
func holding(choices []choice) (moves []rules.Move) {
	best := choices[0].chances()
	for _, c := range choices {
		switch cost := best - c.chances(); {
		case best < holdsOn || best > notWinning:
			return nil
		// A check only puts the threat off.
		case cost <= holds && !c.line.After(1).InCheck():
			moves = append(moves, c.move())
		case cost >= clearLead:
			return moves
		default:
			return nil
		}
	}
	return nil
}
