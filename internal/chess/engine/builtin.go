package engine

import (
	"context"
	"slices"
	"sync/atomic"

	"boardsight/internal/chess/network"
	"boardsight/internal/chess/rules"
)

// BuiltinName is the built-in search's name, and the setting that asks for it.
const BuiltinName = "builtin"

// BuiltinEdition is stored with a review. Raise it when the search or its network gets better, so that games are
// reviewed again.
const BuiltinEdition = 2

const (
	maxPly    = 48
	unbounded = -Mated + 1
)

// builtin is an alpha-beta search that deepens until its nodes are spent.
type builtin struct {
	scorer *network.Scorer
	table  table
	order  moveOrder
	// evaluations caches scores, so that a position is not scored again on each deeper pass.
	evaluations [tableSize]struct {
		check uint32
		score Score
	}
	// path holds a node for each ply, from the root to the present one. They are used again, so that a search
	// allocates nothing.
	path [maxPly + 2]node
	// played counts the positions of the game, by their hashes.
	played map[uint64]int
	// nodes counts down, and the search stops at zero. It may draw on the reserve when its score jumps, since that is
	// when it has just found something.
	nodes, reserve int
}

// A node is a position that is being searched.
type node struct {
	rules.Position
	hash    uint64
	checked bool
	// last is the move that led here, and killer the latest quiet move that refuted another at this ply.
	last   landing
	killer rules.Move
	// line is the best play that has been found from here.
	line, moves []rules.Move
	candidates  []candidate
}

// Builtin returns the built-in search, with nothing in its memory. It takes any position.
func Builtin() Engine { return &builtin{scorer: network.NewScorer()} }

// spareSearch keeps one search for reuse, since its tables take over 2 MB. A sync.Pool would not do: a busy bot
// collects its garbage more often than it searches, and that empties a pool.
var spareSearch atomic.Pointer[builtin]

// JudgeAfresh judges a position with a built-in search that has nothing in its memory, so that every process gets the
// same answer.
func JudgeAfresh(p rules.Position, nodes int) Judgement {
	b := spareSearch.Swap(nil)
	if b == nil {
		b = Builtin().(*builtin)
	} else {
		scorer := b.scorer
		*b = builtin{scorer: scorer}
	}
	defer spareSearch.Store(b)
	j, _ := b.Judge(context.Background(), rules.NewGame(p, nil), Ask{Nodes: nodes}) // it fails only if its context ends
	return j
}

func (*builtin) Name() string { return BuiltinName }

func (b *builtin) Judge(ctx context.Context, g rules.Game, ask Ask) (best Judgement, err error) {
	moves := g.Last().Moves()
	if len(moves) == 0 {
		return withoutMoves(g.Last()), ctx.Err()
	}
	b.played, b.nodes, b.reserve = make(map[uint64]int), ask.Nodes-ask.Nodes/3, ask.Nodes/3
	for ply := max(g.Plies()-g.Last().HalfMoveClock(), 0); ply <= g.Plies(); ply++ {
		b.played[g.After(ply).Key().Hash()]++
	}
	best = Judgement{evaluate(b.scorer, &b.enter(0, g.Last(), noLanding).Position), moves[:1]}
	for depth := 1; depth < maxPly/2 && b.nodes > 0 && ctx.Err() == nil; depth++ {
		best = b.deepen(depth, best)
		// Some moves are searched less deeply, so a quicker mate may show up a little later.
		if n, mates := max(best.Score, -best.Score).MateIn(); mates && depth > 2*n+3 {
			break
		}
	}
	return best, ctx.Err()
}

// deepen searches the root to a depth. It looks for a score close to the last one, which is quicker, and widens that
// window until the score lies inside it.
func (b *builtin) deepen(depth int, best Judgement) Judgement {
	const narrowest, widest = 40, 400
	for width := Score(narrowest); ; width *= 3 {
		alpha, beta := -unbounded, unbounded
		if depth > 3 && width < widest && max(best.Score, -best.Score) < mostPawns {
			alpha, beta = best.Score-width, best.Score+width
		}
		score := b.search(depth, 0, alpha, beta)
		switch line := b.path[0].line; {
		case score >= beta && line[0] == best.Line[0]:
			// A score above the window comes with no replies, so the last line is kept.
			best.Score = score
		case len(line) > 0:
			// A search that was cut short still counts, for the moves that it got through.
			best = Judgement{score, slices.Clone(line)}
		case b.nodes > 0:
			// No move came up to the window.
			best.Score = max(score, -mostPawns)
		}
		if alpha < score && score < beta || b.nodes <= 0 {
			return best
		}
		if b.nodes < 2*b.reserve {
			b.nodes, b.reserve = b.nodes+b.reserve, 0
		}
	}
}

// search returns the score of the node at a ply if that lies between alpha and beta, and otherwise a bound.
func (b *builtin) search(depth, ply int, alpha, beta Score) Score {
	n := &b.path[ply]
	n.hash, n.line = n.Key().Hash(), n.line[:0]
	if ply > 0 && b.drawn(ply) {
		return 0
	}
	b.nodes--
	if ply >= maxPly {
		return b.evaluate(n)
	}
	depth = max(depth, 0)
	// Off the best line, it only matters whether the score reaches beta.
	offLine := alpha+1 == beta
	known := b.table.recall(n.hash, ply)
	if offLine && known.settles(depth, beta) {
		return known.score
	}
	if depth == 0 {
		return b.quiesce(ply, known.move, alpha, beta)
	}
	// A position that has no move in the table from an earlier pass seldom matters, so it is searched less deeply.
	if known.move == (rules.Move{}) && depth >= 4 {
		depth--
	}
	if offLine && !n.checked {
		if score, enough := b.goodEnough(depth, ply, beta); enough {
			return score
		}
	}
	if n.moves = n.AppendMoves(n.moves[:0]); len(n.moves) == 0 {
		return mateSooner(withoutMoves(n.Position).Score, -ply)
	}
	b.order.rank(n, known.move)
	found := entry{hash: n.hash, move: known.move, score: -unbounded, depth: int8(depth), bound: atMost}
	for i := range n.candidates {
		c := &n.candidates[i]
		// Only the first moves are put in order, since ordering the late ones costs more than it saves.
		if i <= lateAfter(depth) {
			n.pick(i)
		}
		next := b.enter(ply+1, n.Play(c.Move), c.landing)
		// No move is left out while a mate is in question.
		if ply > 0 && !n.checked && max(alpha, -found.score) < mostPawns {
			if hope, hopeless := b.hopeless(n, i, next.checked, depth, alpha); hopeless {
				found.score = max(found.score, hope)
				continue
			}
		}
		full, short := depthsFor(n, i, next.checked, depth, offLine)
		score := beta
		if i > 0 {
			if score = -b.search(short, ply+1, -alpha-1, -alpha); score > alpha && short < full {
				score = -b.search(full, ply+1, -alpha-1, -alpha)
			}
		}
		if i == 0 || score > alpha && !offLine {
			score = -b.search(full, ply+1, -beta, -alpha)
		}
		if b.nodes <= 0 {
			return found.score
		}
		found.score = max(found.score, score)
		if score > alpha {
			alpha, found.move, found.bound = score, c.Move, exact
			n.line = append(append(n.line[:0], c.Move), next.line...)
		}
		if score >= beta {
			found.bound = atLeast
			b.order.learn(n, i, depth)
			break
		}
	}
	b.table.remember(found, ply)
	return found.score
}

// quiesce plays out the captures, so that no position is scored in the middle of a trade.
func (b *builtin) quiesce(ply int, remembered rules.Move, alpha, beta Score) Score {
	n := &b.path[ply]
	standing := mateSooner(Mated, -ply)
	if n.checked {
		n.moves = n.AppendMoves(n.moves[:0])
	} else if standing = b.evaluate(n); standing < beta {
		n.moves = n.AppendCaptures(n.moves[:0])
	} else {
		return standing
	}
	b.order.rank(n, remembered)
	found := entry{hash: n.hash, score: standing, bound: atMost}
	for i := 0; i < len(n.candidates) && found.score < beta && b.nodes > 0; i++ {
		const margin = 200
		alpha = max(alpha, found.score)
		c := n.pick(i)
		// One quiet way out of a check is enough to show that it is no mate.
		if n.checked && c.gain == 0 && found.score > -mostPawns ||
			!n.checked && (int(standing)+int(c.gain)+margin <= int(alpha) || c.loses) {
			continue
		}
		next := b.enter(ply+1, n.Play(c.Move), c.landing)
		if score := -b.search(0, ply+1, -beta, -alpha); score > found.score {
			found.score, found.move = score, c.Move
			n.line = append(append(n.line[:0], c.Move), next.line...)
		}
	}
	if found.score >= beta {
		found.bound = atLeast
	}
	if b.nodes > 0 {
		b.table.remember(found, ply)
	}
	return found.score
}

// drawn treats a position that comes twice within the search as a draw, since whoever steered there can do so again.
func (b *builtin) drawn(ply int) bool {
	n := &b.path[ply]
	clock := n.HalfMoveClock()
	for earlier := ply - 2; earlier >= max(ply-clock, 1); earlier -= 2 {
		if b.path[earlier].hash == n.hash {
			return true
		}
	}
	return clock >= 100 && !n.Checkmate() || clock >= 4 && b.played[n.hash] >= 2
}

func (b *builtin) enter(ply int, p rules.Position, by landing) *node {
	n := &b.path[ply]
	n.Position, n.checked, n.last = p, p.InCheck(), by
	return n
}

func (b *builtin) evaluate(n *node) Score {
	known := &b.evaluations[n.hash%tableSize]
	if check := uint32(n.hash>>32) | 1; known.check != check {
		known.check, known.score = check, evaluate(b.scorer, &n.Position)
	}
	return known.score
}
