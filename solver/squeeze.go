package solver

import "slices"

// An empty band of this many ranks or files links all that a wider one would. On a
// board two squares wide, a knight's line repeats every four, so the rest of a
// band goes in fours.
const keptBand, bandPeriod = 8, 4

// A squeeze maps one axis onto a short one, by taking most of each empty band out.
type squeeze struct {
	// used holds the coordinates that have something on them, and short their places.
	used, short []int
	length      int
}

// newSqueeze takes the length of the axis, or 0 if it has no ends.
func newSqueeze(used []int, length int) squeeze {
	slices.Sort(used)
	s := squeeze{used: slices.Compact(used)}
	before, after := keptBand, keptBand
	if length > 0 {
		before, after = min(s.used[0]-1, keptBand), min(length-s.used[len(s.used)-1], keptBand)
	}
	s.short = []int{before + 1}
	for i := 1; i < len(s.used); i++ {
		band := s.used[i] - s.used[i-1] - 1
		if band > keptBand {
			band = keptBand + (band-keptBand)%bandPeriod
		}
		s.short = append(s.short, s.short[i-1]+band+1)
	}
	s.length = s.short[len(s.short)-1] + after
	return s
}

func (s squeeze) place(coordinate int) int {
	i, _ := slices.BinarySearch(s.used, coordinate)
	return s.short[i]
}

// reachable returns those of some squares that the knight can get to at all. It
// floods a board with the empty bands taken out, so its cost does not depend on the
// real one's size. It reports false if that would save nothing, or leave more than
// so many squares.
func (t *terrain) reachable(from Square, squares []Square, most int) (reached []Square, known bool, err error) {
	if t.board.Fits(MaxSideWithPieces) {
		return nil, false, nil
	}
	obstacles := slices.DeleteFunc(slices.Clone(t.obstacles), func(s Square) bool { return !t.board.Contains(s) })
	var usedFiles, usedRanks []int
	for _, s := range slices.Concat(obstacles, squares, []Square{from}) {
		usedFiles, usedRanks = append(usedFiles, s.File), append(usedRanks, s.Rank)
	}
	files, ranks := newSqueeze(usedFiles, t.board.files), newSqueeze(usedRanks, t.board.ranks)
	small := Board{files.length, ranks.length}
	if small == t.board || small.files > most/small.ranks {
		return nil, false, nil
	}
	place := func(s Square) Square { return Square{files.place(s.File), ranks.place(s.Rank)} }
	for i, s := range obstacles {
		obstacles[i] = place(s)
	}
	f := (&terrain{board: small, walls: newSquareSet(obstacles)}).newFlood(newTrail(), forward, place(from))
	for len(f.rim) > 0 {
		f.grow(nil)
		if err := t.report(f.trail); err != nil {
			return nil, false, err
		}
	}
	return slices.DeleteFunc(slices.Clone(squares), func(s Square) bool { return f.trail.at(place(s))[forward] == 0 }), true, nil
}
