package deal

import (
	"context"
	"fmt"
	"iter"
	"math/rand/v2"
	"slices"
	"strings"

	"boardsight/internal/chess/pgn"
	"boardsight/internal/chess/rules"
	"boardsight/internal/chess/terms"
	"boardsight/internal/effort"
	"boardsight/internal/explain"
	"boardsight/internal/lazy"
	"boardsight/internal/puzzle"
)

// lookSteps is the work of looking for one kind of puzzle in one position, in the steps of package effort.
const lookSteps = 50

// allFrom yields the puzzles in a member's games in a random order, and no more than
// one for each position. It stops after yielding an error.
func allFrom(ctx context.Context, rng *rand.Rand, spec Spec, games []rules.Game) iter.Seq2[puzzle.Puzzle, error] {
	return func(yield func(puzzle.Puzzle, error) bool) {
		var moments []explain.Moment
		for _, g := range games {
			for ply := range g.Plies() + 1 {
				moments = append(moments, explain.Moment{Game: g, Ply: ply})
			}
		}
		met := make(map[string]bool)
		for _, i := range rng.Perm(len(moments)) {
			if err := effort.Spend(ctx, lookSteps); err != nil {
				yield(puzzle.Puzzle{}, err)
				return
			}
			puzzles := spec.Kind.In(moments[i].Game, moments[i].Ply, spec.Ahead)
			if len(puzzles) == 0 || quietOpening(moments[i]) {
				continue
			}
			p := puzzles[rng.IntN(len(puzzles))]
			p.Level, p.Blindfold = 0, spec.Blindfold
			if fingerprint := p.Fingerprint(); !met[fingerprint] {
				met[fingerprint] = true
				if !yield(p, nil) {
					return
				}
			}
		}
	}
}

// quietOpening reports whether a moment is among a game's first moves, with nothing to capture and no check to give.
func quietOpening(m explain.Moment) bool {
	const allPieces, firstPlies = 32, 6
	p := m.Game.After(m.Ply)
	_, checked := p.CheckedKing()
	return m.Ply < min(firstPlies, m.Game.Plies()) && len(p.Pieces()) == allPieces && !checked && len(terms.Captures(p))+len(terms.Checks(p)) == 0
}

// FromGames deals a sound puzzle from a member's games. It prefers one that they have not seen, and otherwise
// takes the one that they saw longest ago. Seen holds fingerprints, newest first.
func FromGames(ctx context.Context, rng *rand.Rand, spec Spec, games []rules.Game, seen []string) (_ puzzle.Puzzle, found bool, _ error) {
	// Checking a puzzle takes a search, so those that were seen are checked only if no other is found.
	byAge := make([]puzzle.Puzzle, len(seen))
	for p, err := range allFrom(ctx, rng, spec, games) {
		if err != nil {
			return puzzle.Puzzle{}, false, err
		}
		if age := slices.Index(seen, p.Fingerprint()); age >= 0 {
			byAge[age] = p
		} else if p, ok, err := p.Sound(ctx); ok || err != nil {
			return p, ok, err
		}
	}
	for _, p := range slices.Backward(byAge) {
		if p.Kind == nil {
			continue
		}
		if p, ok, err := p.Sound(ctx); ok || err != nil {
			return p, ok, err
		}
	}
	return puzzle.Puzzle{}, false, nil
}

// PositionsIn returns the positions in some games that suit the task, and stops once it has most of them. For a mix, it
// takes one for each kind in turn. If it fails, it still returns those that it had found.
func (t Task) PositionsIn(ctx context.Context, rng *rand.Rand, games []rules.Game, most int) (positions []string, err error) {
	specs, _, _ := t.Suiting()
	var sources []func() (puzzle.Puzzle, error, bool)
	for _, spec := range specs {
		next, stop := iter.Pull2(allFrom(ctx, rng, spec, games))
		defer stop()
		sources = append(sources, next)
	}
	taken := make(map[string]bool)
	for len(sources) > 0 && len(positions) < most {
		next := sources[0]
		p, err, ok := next()
		if err != nil {
			return positions, err
		}
		sources = sources[1:]
		if !ok {
			continue
		}
		sources = append(sources, next)
		if taken[p.Fingerprint()] {
			continue
		}
		if _, sound, err := p.Sound(ctx); err != nil {
			return positions, err
		} else if sound {
			taken[p.Fingerprint()], positions = true, append(positions, p.Game.String())
		}
	}
	return positions, nil
}

// Placements returns the first field of the FEN of each of the task's positions, which says where the pieces stand in its picture.
func (t Task) Placements() []string {
	return placement.FindAllString(strings.Join(t.Positions, " "), -1)
}

var placement = lazy.Compile(`\w+(?:/\w+){7}`)

// FromPositions deals from a task's positions. It tries each spec in turn, until one gives a puzzle that has not been seen.
func FromPositions(ctx context.Context, rng *rand.Rand, specs []Spec, positions, seen []string) (chosen puzzle.Puzzle, err error) {
	games := make([]rules.Game, len(positions))
	for i, text := range positions {
		games[i], err = pgn.Read(text)
		if err != nil {
			return chosen, err
		}
	}
	for _, spec := range specs {
		if p, ok, err := FromGames(ctx, rng, spec, games, seen); err != nil {
			return puzzle.Puzzle{}, err
		} else if ok {
			chosen = p
			if !slices.Contains(seen, p.Fingerprint()) {
				break
			}
		}
	}
	if chosen.Kind != nil {
		return chosen, nil
	}
	// An earlier release stored positions without checking their moves. The pupil must still be able to go on.
	if i := slices.IndexFunc(specs, func(s Spec) bool { return s.Kind.NeedsEngine }); i >= 0 {
		kind := specs[i].Kind
		return Deal(rng, Spec{Kind: kind, Level: kind.FirstGameLevel, Blindfold: specs[i].Blindfold}, seen...)
	}
	return chosen, fmt.Errorf("none of %d stored positions holds a puzzle", len(positions))
}
