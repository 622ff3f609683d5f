package main

import (
	"strings"

	"boardsight/internal/chess/engine"
	"boardsight/internal/chess/rules"
	"boardsight/internal/chess/terms"
)

const (
	mostDefences = 3
	// A move holds if it is within this many percentage points of the best move's winning chances.
	holds = 8
)

// tryDefence looks for a threat that few moves stop.
func (m *miner) tryDefence(g rules.Game) error {
	p := g.Last()
	if p.InCheck() || !m.wants(defences) || len(terms.Winnable(p)) > 0 || len(p.Pass().Moves()) == 0 {
		return nil
	}
	var threat rules.Game
	var moves []string
	for _, depth := range []int{4, 7, fullDepth} {
		threats, _, err := ask(m.engine, engine.Search{Position: p.Pass(), Depth: depth})
		if err != nil || threats[0].chances() < winning {
			return err
		}
		var gains bool
		if threat, gains = terms.UntilPlain(threats[0].line); !gains || threat.Plies() > 5 || m.used[threat.Move(1).String()] {
			return nil
		}
		choices, _, err := ask(m.engine, engine.Search{Position: p, Depth: depth, Lines: mostDefences + 1})
		if err != nil {
			return err
		}
		if moves = holding(choices); moves == nil {
			return nil
		}
	}
	m.used[threat.Move(1).String()] = true
	return m.keep(defences, g, threat.UCI(), strings.Join(moves, " "))
}

// holding returns the moves that keep the game level, if all others clearly lose.
func holding(choices []choice) (moves []string) {
	best := choices[0].chances()
	for _, c := range choices {
		switch cost := best - c.chances(); {
		case best < 38 || best > notWinning:
			return nil
		// A check only puts the threat off.
		case cost <= holds && !c.line.After(1).InCheck():
			moves = append(moves, c.move().String())
		case cost >= clearLead:
			return moves
		default:
			return nil
		}
	}
	return nil
}
