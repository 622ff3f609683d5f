package database

import "slices"

// A page is one page of a SQLite file, laid out as in https://sqlite.org/fileformat2.html.
type page []byte

// A pageUse says whether a page is on SQLite's list of free pages. That list is a chain of trunk pages, and each trunk
// lists some leaf pages.
type pageUse uint8

const (
	inUse pageUse = iota
	freeTrunk
	freeLeaf
)

// number reads a big-endian number of size bytes. It returns 0 if that would go past the end of the page.
func (p page) number(at, size int) (n int) {
	if at+size > len(p) {
		return 0
	}
	for _, b := range p[at : at+size] {
		n = n<<8 | int(b)
	}
	return n
}

// firstTrunk reads the number of the first trunk from the file's first page. nextTrunk reads the number of the next one
// from a trunk. Both return 0 if there is none.
func (p page) firstTrunk() uint32 { return uint32(p.number(32, 4)) }
func (p page) nextTrunk() uint32  { return uint32(p.number(0, 4)) }

// endOfLeaves returns the offset at which a trunk's data ends. A trunk holds the number of the next trunk, a count of its
// leaves and then their numbers, in four bytes each.
func (p page) endOfLeaves() int { return min(8+4*p.number(4, 4), len(p)) }

func (p page) freeLeaves(yield func(uint32) bool) {
	for at, end := 8, p.endOfLeaves(); at < end; at += 4 {
		if !yield(uint32(p.number(at, 4))) {
			return
		}
	}
}

// treeHeaderSizes maps the first byte of a b-tree page to the size of its header. Any other page in use is an overflow
// page of a long row. That begins with a page number, whose first byte is below 2 in any file under 128 GiB, so it is
// never taken for a b-tree page.
var treeHeaderSizes = map[int]int{2: 12, 5: 12, 10: 8, 13: 8}

// scrubbed returns a copy of the page with zeros in all the parts that SQLite never reads.
func (p page) scrubbed(use pageUse) page {
	clean := slices.Clone(p)
	// A range that makes no sense is damage, which is left for SQLite to report.
	zero := func(from, to int) {
		if from <= to && to <= len(p) {
			clear(clean[from:to])
		}
	}
	switch header, isTree := treeHeaderSizes[p.number(0, 1)]; {
	case use == freeLeaf:
		clear(clean)
	case use == freeTrunk:
		zero(p.endOfLeaves(), len(p))
	case isTree:
		// The header is followed by a pointer to each cell, a gap, and the cells.
		firstBlock, cells, cellsStart := p.number(1, 2), p.number(3, 2), p.number(5, 2)
		zero(header+2*cells, cellsStart)
		// A chain of free blocks lies among the cells. Each block begins with the offset of the next one, and then its
		// own size.
		for block, previous := firstBlock, cellsStart-1; block > previous; block, previous = p.number(block, 2), block {
			zero(block+4, block+p.number(block+2, 2))
		}
	}
	return clean
}
