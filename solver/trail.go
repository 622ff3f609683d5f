package solver

import "slices"

// A side is the end of the route that a search starts from.
type side int

const (
	forward side = iota
	backward
)

// A mark is what one side knows about a square: the index of the move that
// led there, and these flags.
type mark uint8

const (
	moveBits mark = 7
	queued   mark = 8  // reached, perhaps not by the shortest way
	settled  mark = 16 // reached by a shortest way
)

const (
	tileShift = 4
	tileSide  = 1 << tileShift
)

type tile [tileSide * tileSide][2]mark

// A trail records visits in two bytes a square, in tiles made on demand, so
// that its size follows the search and not the board.
type trail struct {
	tiles map[Square]*tile
	// recent holds one tile for each parity of tile position, so the four
	// tiles around a square never evict each other.
	recent [4]struct {
		key  Square
		tile *tile
	}
	// visited counts the squares that have been reached, and reported counts those that [terrain.report] has spent a
	// step on.
	visited, reported int
}

func newTrail() *trail { return &trail{tiles: make(map[Square]*tile)} }

func (t *trail) at(s Square) *[2]mark {
	key := Square{s.File >> tileShift, s.Rank >> tileShift}
	slot := &t.recent[key.File&1|key.Rank&1<<1]
	if slot.tile == nil || slot.key != key {
		slot.key, slot.tile = key, t.tiles[key]
		if slot.tile == nil {
			slot.tile = new(tile)
			t.tiles[key] = slot.tile
		}
	}
	return &slot.tile[s.Rank&(tileSide-1)*tileSide+s.File&(tileSide-1)]
}

// set counts a square once, however many sides reach it.
func (t *trail) set(cell *[2]mark, by side, m mark) {
	if *cell == [2]mark{} {
		t.visited++
	}
	cell[by] = m
}

// pathTo returns the way from origin to s that one side has settled.
func (t *trail) pathTo(s Square, by side, origin Square) []Square {
	path := []Square{s}
	for s != origin {
		s = s.plus(knightMoves[t.at(s)[by]&moveBits], -1)
		path = append(path, s)
	}
	slices.Reverse(path)
	return path
}
