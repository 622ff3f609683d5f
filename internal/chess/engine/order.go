package engine

import (
	"boardsight/internal/chess/rules"
	"boardsight/solver"
)

// worth is roughly the value that the network gives each piece. The king's is so high that it never captures a defended piece.
var worth = [...]int{solver.King: 10_000, solver.Queen: 1400, solver.Rook: 780, solver.Bishop: 550, solver.Knight: 550, solver.Pawn: 160}

// A candidate is a move, with what is known of it before it is searched.
type candidate struct {
	rules.Move
	// The highest rank is searched first.
	rank    int32
	landing landing
	// gain is the material that the move captures or promotes to.
	gain int16
	// liking says how well a quiet move has done so far in the search.
	liking int16
	// loses is set if the replies win back more than the move captures.
	loses bool
}

// A landing is a role and the square that it moves to, as one number.
type landing uint16

const noLanding landing = 6 * 64

// mostLiking bounds each of the two numbers that say how well a move has done.
const mostLiking = 1 << 12

// A moveOrder learns which quiet moves tend to refute others, since a good first move spares looking at the rest.
// For each side, it remembers how a move has done in all, and how it has done after each move of the other side.
type moveOrder [2]struct {
	liked      [noLanding]int16
	likedAfter [noLanding + 1][noLanding]int16
}

// rank makes candidates of a node's moves. The move that was best in an earlier search comes first.
func (o *moveOrder) rank(n *node, remembered rules.Move) {
	const aboveQuiet = 1 << 20
	liked, likedAfter := &o[n.Turn()].liked, &o[n.Turn()].likedAfter[n.last]
	n.candidates = n.candidates[:0]
	for _, m := range n.moves {
		mover, captured := n.Roles(m)
		to := m.To()
		c := candidate{Move: m, landing: landing(64*int(mover-solver.King) + 8*(to.File-1) + to.Rank - 1)}
		if c.gain = int16(worth[captured] + worth[m.Promotion()]); c.gain == 0 {
			c.liking = liked[c.landing] + likedAfter[c.landing]
		} else {
			c.loses = worth[mover] > worth[captured] && n.Trade(m, &worth) < 0
		}
		switch {
		case m == remembered:
			c.rank = 2 * aboveQuiet
		case c.gain > 0 && !c.loses:
			c.rank = aboveQuiet + 16*int32(c.gain) + int32(mover)
		case m == n.killer:
			c.rank = aboveQuiet
		default:
			c.rank = int32(c.liking)
		}
		n.candidates = append(n.candidates, c)
	}
}

// pick brings the best of the remaining candidates to an index. Most nodes need only the first few, so nothing is sorted.
func (n *node) pick(index int) *candidate {
	rest := n.candidates[index:]
	best, bestRank := 0, rest[0].rank
	for i := range rest {
		if rest[i].rank > bestRank {
			best, bestRank = i, rest[i].rank
		}
	}
	rest[0], rest[best] = rest[best], rest[0]
	return &rest[0]
}

// learn notes that the candidate at an index refuted the move before, and that the earlier candidates did not.
func (o *moveOrder) learn(n *node, index, depth int) {
	if n.candidates[index].gain > 0 {
		return
	}
	n.killer = n.candidates[index].Move
	side, size := &o[n.Turn()], min(32*depth*depth, mostLiking/2)
	for i, c := range n.candidates[:index+1] {
		if c.gain > 0 {
			continue
		}
		change := -size
		if i == index {
			change = size
		}
		// The nearer a liking is to its bound, the less it moves that way.
		for _, liking := range [...]*int16{&side.liked[c.landing], &side.likedAfter[n.last][c.landing]} {
			*liking += int16(change - int(*liking)*size/mostLiking)
		}
	}
}
