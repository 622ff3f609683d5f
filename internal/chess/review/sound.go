package review

import (
	"context"

	lru "github.com/hashicorp/golang-lru/v2"

	"boardsight/internal/chess/engine"
	"boardsight/internal/chess/rules"
	"boardsight/internal/effort"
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
	// quickNodes is the size of a quick search, which takes a few hundredths of a second.
	quickNodes = 16_000
	// A move that keeps safeChances is sound, whatever else there was.
	safeChances = 58
	// Any other move is doubtful if it costs doubtfulCost points. It is losing if it costs losingCost points and
	// leaves its player with less than worseChances.
	doubtfulCost, losingCost, worseChances = 8, 14, 45
)

// VetSteps is what a [Vet] usually adds to a [Check], in the steps of package effort.
const VetSteps = 2 * quickNodes

// Prepare runs the searches that [Check] needs for some moves, so that checking them is then quick. It counts the
// effort before each search. It counts the same for a search that is remembered, so that a budget always ends in the
// same place.
func Prepare(ctx context.Context, p rules.Position, moves []rules.Move) error {
	for _, m := range moves {
		if err := effort.Spend(ctx, quickNodes); err != nil {
			return err
		}
		Check(p, m)
	}
	return nil
}

// Check takes a quick look at one move, and returns it with its best reply. It always uses
// the built-in search, and so says the same in every process.
func Check(p rules.Position, m rules.Move) (Soundness, Line) {
	c := choice{position: p, played: through(m, quickLook(p.Play(m)))}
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

// Vet is [Check] for a move that is going to be praised. Unless it is clearly safe, it gets a longer look.
func Vet(p rules.Position, m rules.Move) (Soundness, Line) {
	const clearlySafe, level, fewPieces = 70, 47, 12
	soundness, line := Check(p, m)
	if soundness != Sound || line.Score.Chances() >= clearlySafe {
		return soundness, line
	}
	c := choice{position: p, played: through(m, look(p.Play(m), 3*quickNodes))}
	chances := c.played.Score.Chances()
	// On a full board, a side that still stands worse is often worse off than a short search can see.
	troubled := chances < level && chances >= 100-decided && p.Board().Occupied().Len() > fewPieces
	if chances < safeChances && !troubled {
		c.best = look(p, 3*quickNodes)
		troubled = c.cost() >= doubtfulCost
	}
	if troubled {
		return Doubtful, line
	}
	return Sound, line
}

// ThreatOfMate returns the short mate that the other side would have if it were its turn.
// The line begins in p.Pass(). There is none while in check, or without a move.
func ThreatOfMate(p rules.Position) (Line, bool) {
	if p.InCheck() || len(p.Moves()) == 0 {
		return Line{}, false
	}
	threat := quickLook(p.Pass())
	return lineOf(threat), matesSoon(threat.Score)
}

// recent remembers the latest searches. A position is checked when it is chosen, when it is dealt and when it is
// graded, and this way it is searched only once.
var recent, _ = lru.New[search, engine.Judgement](2048) // only a size of 0 fails

type search struct {
	position rules.Position
	nodes    int
}

func quickLook(p rules.Position) engine.Judgement { return look(p, quickNodes) }

func look(p rules.Position, nodes int) engine.Judgement {
	j, known := recent.Get(search{p, nodes})
	if !known {
		j = engine.JudgeAfresh(p, nodes)
		recent.Add(search{p, nodes}, j)
	}
	return j
}

// Glance returns a move with its best reply, quickly enough to answer a tap. Like [Check], it says the same in every process.
func Glance(p rules.Position, m rules.Move) Line {
	return lineOf(through(m, look(p.Play(m), nodesForMove)))
}

// BestLine is the best play that a quick look finds in a position that has a move.
func BestLine(p rules.Position) rules.Game { return rules.NewGame(p, quickLook(p).Line) }
