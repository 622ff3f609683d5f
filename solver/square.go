package solver

// A Square is a place on a board; a1 is {1, 1}. On the infinite board, zero
// and negative numbers are squares too.
type Square struct {
	File, Rank int
}

// Dark reports whether s has the colour of a1.
func (s Square) Dark() bool { return (s.File+s.Rank)&1 == 0 }

// KnightMoveFrom reports whether a knight on other attacks s.
func (s Square) KnightMoveFrom(other Square) bool { return s.gapSquared(other) == 5 }

// Compare orders squares by file, then by rank, for use with package slices.
func (s Square) Compare(other Square) int {
	if s.File != other.File {
		return sign(s.File - other.File)
	}
	return sign(s.Rank - other.Rank)
}

func (s Square) plus(d Direction, times int) Square {
	return Square{s.File + d.Files*times, s.Rank + d.Ranks*times}
}

func (s Square) gapSquared(other Square) int {
	files, ranks := s.File-other.File, s.Rank-other.Rank
	return files*files + ranks*ranks
}

// A Direction is one step of a piece, as seen from White's side.
type Direction struct {
	Files, Ranks int
}

// Both run clockwise from straight up the board.
var (
	queenSteps  = [8]Direction{{0, 1}, {1, 1}, {1, 0}, {1, -1}, {0, -1}, {-1, -1}, {-1, 0}, {-1, 1}}
	knightMoves = [8]Direction{{1, 2}, {2, 1}, {2, -1}, {1, -2}, {-1, -2}, {-2, -1}, {-2, 1}, {-1, 2}}
)

// An Area is a rectangle of squares that includes both its corners.
type Area struct {
	Min, Max Square
}

// Size returns the number of files and ranks in a.
func (a Area) Size() (files, ranks int) {
	return a.Max.File - a.Min.File + 1, a.Max.Rank - a.Min.Rank + 1
}

// Contains reports whether s lies in a.
func (a Area) Contains(s Square) bool {
	return a.Min.File <= s.File && s.File <= a.Max.File && a.Min.Rank <= s.Rank && s.Rank <= a.Max.Rank
}

// Including returns the smallest area that holds both a and s.
func (a Area) Including(s Square) Area {
	return Area{
		Min: Square{min(a.Min.File, s.File), min(a.Min.Rank, s.Rank)},
		Max: Square{max(a.Max.File, s.File), max(a.Max.Rank, s.Rank)},
	}
}

// Squares yields the squares of a, rank by rank from the lowest.
func (a Area) Squares(yield func(Square) bool) {
	for rank := a.Min.Rank; rank <= a.Max.Rank; rank++ {
		for file := a.Min.File; file <= a.Max.File; file++ {
			if !yield(Square{file, rank}) {
				return
			}
		}
	}
}

func abs(n int) int { return max(n, -n) }

func sign(n int) int { return min(max(n, -1), 1) }
