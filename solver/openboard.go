package solver

// KnightDistance returns the fewest knight moves between two squares of b
// with nothing in the way, in constant time. It reports false if there is no
// route or if either square is off the board.
func (b Board) KnightDistance(from, to Square) (moves int, ok bool) {
	if !b.Contains(from) || !b.Contains(to) {
		return 0, false
	}
	if b.Infinite() || min(b.files, b.ranks) > stripWidth {
		return b.wideDistance(from, to), true
	}
	if b.files > b.ranks {
		return stripDistance(Board{b.ranks, b.files}, Square{from.Rank, from.File}, Square{to.Rank, to.File})
	}
	return stripDistance(b, from, to)
}

// openDistance is KnightDistance for squares known to be connected.
func (b Board) openDistance(from, to Square) int {
	moves, _ := b.KnightDistance(from, to)
	return moves
}

// wideDistance serves boards with five or more squares each way, whose edges
// change one answer only: a corner to its diagonal neighbour.
func (b Board) wideDistance(from, to Square) int {
	files, ranks := abs(from.File-to.File), abs(from.Rank-to.Rank)
	long, short := max(files, ranks), min(files, ranks)
	if long <= 2 {
		switch {
		case long == 1 && short == 0:
			return 3
		case short == 2, long == 1 && (b.isCorner(from) || b.isCorner(to)):
			return 4
		}
	}
	// This is d - 2*floor((d-short)/n) with n = 3 or 4. Go's division
	// truncates, so the negative case is written as a ceiling.
	d := long - short
	if short > d {
		return d + 2*((short-d+2)/3)
	}
	return d - 2*((d-short)/4)
}

func (b Board) isCorner(s Square) bool {
	return !b.Infinite() && (s.File == 1 || s.File == b.files) && (s.Rank == 1 || s.Rank == b.ranks)
}

const (
	stripWidth = 4
	// No shortest route on a strip strays further than this past its ends.
	stripMargin = 3
	// Past this gap, four more ranks always cost exactly two more moves.
	stripGap = 9
)

// stripDistance serves boards of up to four files. It shortens the question
// until it fits 4x16 squares, then floods those as the bits of one word.
func stripDistance(b Board, from, to Square) (moves int, ok bool) {
	if from.Rank > to.Rank {
		from, to = to, from
	}
	gap := to.Rank - from.Rank
	if gap > stripGap {
		periods := (gap - stripGap + 3) / 4
		gap -= 4 * periods
		moves = 2 * periods
	}
	below, above := min(from.Rank-1, stripMargin), min(b.ranks-to.Rank, stripMargin)

	const fileA uint64 = 0x1111_1111_1111_1111
	const fileB, fileC, fileD = fileA << 1, fileA << 2, fileA << 3
	board := fileA * (1<<b.files - 1) & (1<<(stripWidth*(below+gap+above+1)) - 1)
	goal := uint64(1) << (stripWidth*(below+gap) + to.File - 1)
	reached := uint64(1) << (stripWidth*below + from.File - 1)
	for ; reached&goal == 0; moves++ {
		oneFile := (reached&^fileD)<<1 | (reached&^fileA)>>1
		twoFiles := (reached&^(fileC|fileD))<<2 | (reached&^(fileA|fileB))>>2
		fresh := (oneFile<<8 | oneFile>>8 | twoFiles<<4 | twoFiles>>4) & board &^ reached
		if fresh == 0 {
			return 0, false
		}
		reached |= fresh
	}
	return moves, true
}
