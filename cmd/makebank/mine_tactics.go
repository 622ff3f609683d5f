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
	longestLine                       = 7
	guessDepth, quickDepth, fullDepth = 6, 8, 12
	laterDepth                        = 10
)

// tryTactic looks for a tactic after a slip at the end of a game. Each search is deeper than the last, and is made
// only if the line so far would go on a shelf that has room.
func (m *miner) tryTactic(g rules.Game, slip rules.Move) error {
	p := g.Last().Play(slip)
	first, found := hunch(p)
	if !found || m.looks[first] >= mostLooks {
		return nil
	}
	m.looks[first]++
	guess, _, err := ask(m.engine, engine.Search{Position: p, Depth: guessDepth, Only: []rules.Move{first}})
	if err != nil || guess[0].chances() < winning {
		return err
	}
	// A guess that stops short of the gain may be the start of a long line.
	line, plain := terms.UntilPlain(guess[0].line)
	if plain && !m.wants(shelfOfTactic(line)) {
		return nil
	}
	for _, depth := range []int{quickDepth, fullDepth} {
		m.looks[first] += 2
		if line, found, err = m.onlyWin(p, depth); !found || !m.wants(shelfOfTactic(line)) {
			return err
		}
	}
	m.looks[first], m.looks[line.Move(1)] = mostLooks, mostLooks
	return m.keep(shelfOfTactic(line), g.Then(slip), line.UCI())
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
		if moves, mates := best.score.MateIn(); best.line.Plies() < 2 || mates && line.Plies()+2*(moves-1) > longestLine {
			break
		}
		// The later moves have been searched once already, as part of the first.
		line, depth = line.Then(best.line.Move(2)), min(depth, laterDepth)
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
