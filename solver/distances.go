package solver

import (
	"context"
	"slices"
)

// Distances returns the fewest moves to each square of area that the knight
// can reach. The routes may leave the area.
func (k KnightSearch) Distances(ctx context.Context, area Area) (map[Square]int, error) {
	p := k.Position
	if err := p.checkStart(k.From); err != nil {
		return nil, err
	}
	unsafe := p.unsafeSquares()
	t := newTerrain(ctx, k, unsafe, k.From)
	if t.walls.has(k.From) {
		return nil, squareError(k.From, "is an obstacle")
	}
	if files, ranks := area.Size(); ranks > 0 && files > t.limit/ranks {
		return nil, ErrSearchLimit
	}
	distances, err := t.distances(k.From, area)
	if err != nil {
		return nil, err
	}
	// A capture ends a route, so the flood cannot pass over it.
	for s := range p.Pieces {
		if !p.MayCapture(s) || unsafe[s] != nil || !area.Contains(s) {
			continue
		}
		routes, err := k.Routes(ctx, s)
		if err != nil {
			return nil, err
		}
		if routes.Outcome == Found {
			distances[s] = routes.Moves
		}
	}
	return distances, nil
}

func (t *terrain) distances(from Square, area Area) (map[Square]int, error) {
	var missing []Square
	for s := range area.Squares {
		if _, connected := t.board.KnightDistance(from, s); connected && t.free(s) {
			missing = append(missing, s)
		}
	}
	distances := make(map[Square]int, len(missing))
	f := t.newFlood(newTrail(), forward, from)
	for wanted, nextLook := len(missing), 4096; len(f.rim) > 0; f.grow(nil) {
		for _, s := range f.rim {
			if area.Contains(s) {
				distances[s] = f.radius
				wanted--
			}
		}
		if f.trail.visited >= nextLook {
			nextLook *= 2
			missing = slices.DeleteFunc(missing, func(s Square) bool { return f.trail.at(s)[forward] != 0 })
			reached, known, err := t.reachable(from, missing, 4*f.trail.visited)
			if err == nil && !known {
				reached, err = f.dropWalledIn(missing)
			}
			if err != nil {
				return nil, err
			}
			missing, wanted = reached, len(reached)
		}
		if wanted == 0 {
			break
		}
		if err := t.check(f.trail); err != nil {
			return nil, err
		}
	}
	return distances, nil
}

// dropWalledIn removes squares that lie in closed pockets, for which f would
// otherwise flood a large board in vain. It stops at the first square that is
// not in one: f has to go on for that one in any case.
func (f *flood) dropWalledIn(missing []Square) ([]Square, error) {
	for len(missing) > 0 {
		pocket := f.newFlood(newTrail(), backward, missing[0])
		for ; len(pocket.rim) > 0; pocket.grow(nil) {
			if pocket.trail.visited > f.trail.visited || len(pocket.trail.tiles) > 16+len(f.trail.tiles)/2 || slices.Contains(pocket.rim, f.origin) {
				return missing, nil
			}
			if err := f.report(pocket.trail); err != nil {
				return nil, err
			}
		}
		missing = slices.DeleteFunc(missing, func(s Square) bool { return pocket.trail.at(s)[backward] != 0 })
	}
	return missing, nil
}
