package solver

// A squareSet is a bitmap where its squares lie close together, which is some
// thirty times quicker to fill, and a hash set where they do not.
type squareSet struct {
	origin       Square
	files, ranks uint
	bits         []uint64
	scattered    map[Square]struct{}
}

func newSquareSet(squares []Square) squareSet {
	if len(squares) == 0 {
		return squareSet{}
	}
	bounds := Area{squares[0], squares[0]}
	for _, s := range squares {
		bounds = bounds.Including(s)
	}
	files, ranks := bounds.Size()
	// The bitmap may take what a hash set would: about 32 bytes a square.
	if files <= 0 || ranks <= 0 || files > (4096+256*len(squares))/ranks {
		scattered := make(map[Square]struct{}, len(squares))
		for _, s := range squares {
			scattered[s] = struct{}{}
		}
		return squareSet{scattered: scattered}
	}
	bits := make([]uint64, files*ranks/64+1)
	for _, s := range squares {
		i := uint((s.Rank-bounds.Min.Rank)*files + s.File - bounds.Min.File)
		bits[i/64] |= 1 << (i % 64)
	}
	return squareSet{origin: bounds.Min, files: uint(files), ranks: uint(ranks), bits: bits}
}

func (set *squareSet) has(s Square) bool {
	if set.scattered != nil {
		_, ok := set.scattered[s]
		return ok
	}
	file, rank := uint(s.File-set.origin.File), uint(s.Rank-set.origin.Rank)
	if file >= set.files || rank >= set.ranks {
		return false
	}
	i := rank*set.files + file
	return set.bits[i/64]&(1<<(i%64)) != 0
}
