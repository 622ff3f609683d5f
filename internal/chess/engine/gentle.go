package engine

import (
	"context"
	"slices"

	"boardsight/internal/chess/rules"
	"boardsight/solver"
)

// GentleMove chooses a move for a beginner's opponent. Half of its moves are careless, and the rest look barely a move
// ahead. The same game always gets the same move. The last position must have a legal move.
func GentleMove(g rules.Game) rules.Move {
	const nodes = 150
	p := g.Last()
	chance := p.Key().Hash() >> 32
	// A king that wanders out would teach nothing.
	careless := slices.DeleteFunc(p.Moves(), func(m rules.Move) bool { return p.Board().At(m.From()).Role == solver.King })
	if chance%2 == 0 && len(careless) > 0 && !p.InCheck() {
		return careless[chance/2%uint64(len(careless))]
	}
	// The built-in search fails only if its context ends.
	best, _ := Builtin().Judge(context.Background(), g, Ask{Nodes: nodes})
	return best.Line[0]
}
