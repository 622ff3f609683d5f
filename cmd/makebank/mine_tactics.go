package main

import (
	"boardsight/internal/chess/engine"
	"boardsight/internal/chess/rules"
	"boardsight/internal/chess/terms"
)

// These are percentage points of winning chances. The bank promises that the right move leads
// by 20. The other 3 allow for a deeper search changing its mind.
const (
	clearLead = 23
	// The right move must reach winning, and no other may pass notWinning.
	winning, notWinning = 70, 72
)

const (
	longestLine = 7
	fullDepth   = 12
)

// tryTactic looks for a tactic at the end of a game. The guess is the line that a quick
// search saw, and decides whether a deep search is worth its time.
func (m *miner) tryTactic(g, guess rules.Game) error {
	guess, gains := terms.UntilPlain(guess)
	if !gains || guess.Plies() < 3 || !m.wants(terms.ThemeOf(guess)) || m.used[guess.Move(1).String()] {
		return nil
	}
	line, found, err := m.onlyWin(g.Last(), 7)
	if found {
		m.used[guess.Move(1).String()] = true
		line, found, err = m.onlyWin(g.Last(), fullDepth)
	}
	if !found || !m.wants(terms.ThemeOf(line)) {
		return err
	}
	return m.keep(terms.ThemeOf(line), g, line.UCI())
}

// onlyWin looks for a winning line of two to four moves. Each move must be clearly the best, or mate as soon as any other.
func (m *miner) onlyWin(p rules.Position, depth int) (line rules.Game, found bool, err error) {
	line = rules.NewGame(p, nil)
	for line.Plies() < longestLine {
		choices, _, err := ask(m.engine, engine.Search{Position: line.Last(), Depth: depth, Lines: 2})
		if err != nil || !standsOut(choices) || line.Plies() == 0 && wonAnyway(choices) {
			return line, false, err
		}
		best := choices[0]
		line = line.Then(best.move())
		if line.Last().Checkmate() || !best.mates() && terms.ShowsGain(line) {
			return line, line.Plies() > 1, nil
		}
		if moves, mates := best.score.MateIn(); best.line.Plies() < 2 || mates && moves > 3 {
			break
		}
		line = line.Then(best.line.Move(2))
	}
	return line, false, nil
}

func standsOut(choices []choice) bool {
	best := choices[0]
	if best.mates() || len(choices) == 1 {
		return best.chances() >= winning
	}
	return best.chances() >= winning && best.chances()-choices[1].chances() >= clearLead
}

func wonAnyway(choices []choice) bool {
	return len(choices) == 1 || !choices[0].mates() && choices[1].chances() > notWinning
}
