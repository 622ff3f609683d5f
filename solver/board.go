package solver

import "fmt"

// MaxSide is the longest side of a board, and the largest size of a
// coordinate in a question about the infinite one.
const MaxSide = 1_000_000_000

// A Board is a rectangle of squares from a1 up, or the whole plane.
// The zero Board is the infinite one.
type Board struct {
	files, ranks int
}

// NewBoard returns a board with the given sides, each from 1 to [MaxSide].
func NewBoard(files, ranks int) (Board, error) {
	if min(files, ranks) < 1 || max(files, ranks) > MaxSide {
		return Board{}, fmt.Errorf("solver: a %dx%d board has a side outside 1 to %d", files, ranks, MaxSide)
	}
	return Board{files, ranks}, nil
}

// StandardBoard returns the 8x8 board.
func StandardBoard() Board { return Board{8, 8} }

// InfiniteBoard returns the board with no edges.
func InfiniteBoard() Board { return Board{} }

// Infinite reports whether b has no edges.
func (b Board) Infinite() bool { return b.files == 0 }

// Area returns the squares that a question about b may name.
func (b Board) Area() Area {
	if b.Infinite() {
		return Area{Square{-MaxSide, -MaxSide}, Square{MaxSide, MaxSide}}
	}
	return Area{Square{1, 1}, Square{b.files, b.ranks}}
}

// Contains reports whether s is on b.
func (b Board) Contains(s Square) bool {
	return b.Infinite() || uint(s.File-1) < uint(b.files) && uint(s.Rank-1) < uint(b.ranks)
}

// Fits reports whether b has at most side files and at most side ranks.
func (b Board) Fits(side int) bool {
	return !b.Infinite() && max(b.files, b.ranks) <= side
}

// Window returns side by side squares with focus as near their middle as the
// edges allow. Where b is narrower than that, so is the window.
func (b Board) Window(focus Area, side int) Area {
	span := func(low, high, length int) (int, int) {
		first := (low + high - side + 2) >> 1
		if b.Infinite() {
			return first, first + side - 1
		}
		first = max(1, min(first, length-side+1))
		return first, min(first+side-1, length)
	}
	var window Area
	window.Min.File, window.Max.File = span(focus.Min.File, focus.Max.File, b.files)
	window.Min.Rank, window.Max.Rank = span(focus.Min.Rank, focus.Max.Rank, b.ranks)
	return window
}

// stepsToEdge counts the steps in direction d that stay on the board.
func (b Board) stepsToEdge(s Square, d Direction) int {
	room := func(at, step, length int) int {
		switch {
		case b.Infinite() || step == 0:
			return nothing
		case step > 0:
			return (length - at) / step
		}
		return (at - 1) / -step
	}
	return min(room(s.File, d.Files, b.files), room(s.Rank, d.Ranks, b.ranks))
}
