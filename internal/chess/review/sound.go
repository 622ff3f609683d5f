package review

import (
	"context"

	"boardsight/internal/chess/engine"
	"boardsight/internal/chess/rules"
)

// Soundness says whether a move can be praised.
type Soundness uint8

// A Doubtful move should be neither praised nor called a loss.
const (
	Sound Soundness = iota
	Doubtful
	Losing
)

const (
	// quickNodes take a few hundredths of a second.
	quickNodes = 20_000
	// A move that keeps safeChances is sound, whatever else there was.
	safeChances = 58
	// Otherwise it is doubtful if it costs so many points, and losing if it costs more and leaves its player worse.
	doubtfulCost, losingCost, worseChances = 8, 14, 45
)

// Check takes a quick look at one move, and returns it with its best reply. It always uses
// the built-in search, and so says the same in every process.
func Check(p rules.Position, m rules.Move) (Soundness, Line) {
	c := choice{position: p}
	// The built-in search fails only if its context ends.
	c.played, _ = judgeMove(context.Background(), engine.Builtin(), rules.NewGame(p, nil), m, quickNodes)
	if c.played.Score.Chances() >= safeChances {
		return Sound, lineOf(c.played)
	}
	c.best = quickLook(p)
	_, mated := (-c.played.Score).MateIn()
	switch {
	case c.best.Line[0] != m && (c.allowsMate() || c.cost() >= losingCost && c.played.Score.Chances() < worseChances):
		return Losing, lineOf(c.played)
	case mated || c.cost() >= doubtfulCost:
		return Doubtful, lineOf(c.played)
	}
	return Sound, lineOf(c.played)
}

// ThreatOfMate returns the short mate that the other side would have if it were its turn.
// The line begins in p.Pass(). There is none while in check.
func ThreatOfMate(p rules.Position) (Line, bool) {
	if p.InCheck() {
		return Line{}, false
	}
	threat := quickLook(p.Pass())
	return lineOf(threat), matesSoon(threat.Score)
}

func quickLook(p rules.Position) engine.Judgement {
	j, _ := engine.Builtin().Judge(context.Background(), rules.NewGame(p, nil), engine.Ask{Nodes: quickNodes})
	return j
}
