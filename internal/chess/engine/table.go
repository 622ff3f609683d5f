package engine

import "boardsight/internal/chess/rules"

const tableSize = 1 << 16

// A table keeps what the search has found out, since many orders of moves lead to one position.
type table [tableSize]entry

type entry struct {
	hash  uint64
	move  rules.Move
	score Score
	depth int8
	bound bound
}

// A bound says whether the true score is at least an entry's score, at most that score, or exactly it.
type bound uint8

const (
	unknown bound = iota
	atLeast
	atMost
	exact = atLeast | atMost
)

func (t *table) recall(hash uint64, ply int) entry {
	known := t[hash%tableSize]
	if known.hash != hash {
		return entry{bound: unknown}
	}
	known.score = mateSooner(known.score, -ply)
	return known
}

// remember keeps an entry, but one that only played out the captures does not push out a deeper one.
func (t *table) remember(found entry, ply int) {
	found.score = mateSooner(found.score, ply)
	if old := &t[found.hash%tableSize]; found.depth > 0 || old.depth == 0 {
		*old = found
	}
}

// settles reports whether the entry shows on which side of beta a search to some depth would end.
func (e entry) settles(depth int, beta Score) bool {
	return int(e.depth) >= depth && (e.bound&atLeast != 0 && e.score >= beta || e.bound&atMost != 0 && e.score < beta)
}

// mateSooner brings a mate nearer by some plies. The search counts a mate from its root, and
// the table from the position itself.
func mateSooner(s Score, plies int) Score {
	switch {
	case s > mostPawns:
		return s + Score(plies)
	case s < -mostPawns:
		return s - Score(plies)
	}
	return s
}
