package course

import (
	"fmt"
	"math/rand/v2"
	"slices"

	"boardsight/internal/chess/rules"
	"boardsight/internal/puzzle"
	"boardsight/internal/puzzle/deal"
	"boardsight/solver"
)

// mostPieces is the most pieces that a beginner's position may have, counting kings and pawns.
const mostPieces = 14

// Deal deals an exercise that is not fixed, in a position that is clear enough for a beginner. It avoids the
// puzzles whose fingerprints are in seen, as long as it finds another.
func (e Exercise) Deal(rng *rand.Rand, seen []string) (p puzzle.Puzzle, err error) {
	const mostRepeats, mostTries = 5, 2000
	for try, repeats := 0, 0; try < mostTries; try++ {
		if p, err = deal.Deal(rng, e.Spec); err != nil {
			return p, err
		}
		if !isClear(p) {
			continue
		}
		if repeats++; repeats > mostRepeats || !slices.Contains(seen, p.Fingerprint()) {
			return p, nil
		}
	}
	return p, fmt.Errorf("course: no clear %s puzzle can be dealt at level %d", e.Kind.ID, e.Level)
}

// isClear reports whether a puzzle has few pieces and White to move, and needs none of the rules that the course
// teaches last. The fixed exercises bring in those rules, and playing Black.
func isClear(p puzzle.Puzzle) bool {
	if p.Game == nil {
		return !p.FromBlacksSide()
	}
	asked := p.Asked()
	special := func(m rules.Move) bool { return m.EnPassant() || m.Promotion() != 0 || m.Castles() }
	return p.Side == solver.White && asked.Turn() == solver.White && len(p.Position.Pieces) <= mostPieces &&
		!slices.ContainsFunc(asked.Moves(), special) && !asked.LostCastling(rules.Kingside) && !asked.LostCastling(rules.Queenside)
}
