// Package deal deals the puzzle that a [Spec] or a [Task] asks for: composed at random, or from the bank, an import, a game or a written puzzle.
package deal

import (
	"fmt"
	"math/rand/v2"
	"slices"

	"boardsight/internal/puzzle"
	"boardsight/internal/puzzle/kinds"
)

// maxTries limits the tries at one puzzle. It is far more than any kind needs, and using them all takes a second or two.
const maxTries = 10_000

// mostRepeats is how many puzzles may be passed over because the member has seen them. There
// must be a limit, because some kinds have few puzzles at a level.
const mostRepeats = 60

// Deal makes a solvable puzzle on the usual board, or fails if none fits the spec.
// It avoids the puzzles whose fingerprints are in seen.
func Deal(rng *rand.Rand, spec Spec, seen ...string) (puzzle.Puzzle, error) {
	objection, _ := spec.Objection()
	dealable := spec.Level >= 1 && objection == "" && !kinds.NeedsImport(spec.Theme)
	for try, repeats, choiceSeed := 0, 0, rng.Int(); dealable && try < maxTries; try++ {
		p, ok := tryDeal(puzzle.NewComposer(rng, spec.Kind, spec.Piece, choiceSeed), spec)
		if !ok {
			continue
		}
		p.Kind, p.Level, p.Blindfold = spec.Kind, spec.Level, spec.Blindfold
		if repeats == mostRepeats || !slices.Contains(seen, p.Fingerprint()) {
			return p, nil
		}
		repeats++
	}
	return puzzle.Puzzle{}, fmt.Errorf("deal: no %s puzzle can be dealt at level %d", spec.Kind.ID, spec.Level)
}

// tryDeal makes one try at a puzzle, and reports whether it came out well.
func tryDeal(c *puzzle.Composer, spec Spec) (puzzle.Puzzle, bool) {
	switch kind := spec.Kind; {
	case kind == kinds.Tactics:
		return tacticOf(c, spec, pickEntry(c, spec)), true
	case kind == kinds.Defend:
		return defenceOf(c, spec, pickEntry(c, spec)), true
	case kind.From != nil && spec.Level >= kind.FirstGameLevel:
		return positionFromBank(c, spec)
	case kind.Compose != nil:
		return kind.Compose(c, spec.Level)
	}
	return puzzle.Puzzle{}, false
}
