package engine

import (
	"context"
	"slices"

	"boardsight/internal/chess/network"
	"boardsight/internal/chess/rules"
	"boardsight/solver"
)

// BuiltinName is the built-in search's name, and the setting that asks for it.
const BuiltinName = "builtin"

// BuiltinEdition is stored with a review. Raise it when the search or its network gets better, so that games are
// reviewed again.
const BuiltinEdition = 1

const (
	maxPly    = 48
	tableSize = 1 << 16
	unbounded = -Mated + 1
	// swing is the most that one quiet move is expected to change a score.
	swing = 150
)

// builtin is an alpha-beta search that deepens until its nodes are spent.
type builtin struct {
	scorer *network.Scorer
	table  [tableSize]entry
	// cutoffs says how often each quiet move, by its two squares, has refuted another.
	cutoffs [2][64][64]int32
	// killers holds the last quiet refutation at each ply.
	killers [maxPly + 1]rules.Move
	// lines[ply] is the best play found from that ply on, and moves[ply] is room for its moves.
	lines, moves [maxPly + 2][]rules.Move
	// positions is room for each ply's position, which would otherwise be allocated.
	positions [maxPly + 2]rules.Position
	// evaluations caches scores, so that a position is not scored again on each deeper pass.
	evaluations [tableSize]struct {
		check uint32
		score Score
	}
	// path holds the hashes from the root to the present node, and played counts those of the game.
	path   [maxPly + 1]uint64
	played map[uint64]int
	// nodes counts down. The search stops at zero.
	nodes int
}

// An entry is what an earlier search found out about a position.
type entry struct {
	hash  uint64
	move  rules.Move
	score Score
	depth int8
	bound bound
}

type bound uint8

const (
	exact bound = iota
	atLeast
	atMost
)

// Builtin returns the built-in search, with nothing in its memory. It takes any position.
func Builtin() Engine { return &builtin{scorer: network.NewScorer()} }

func (*builtin) Name() string { return BuiltinName }

func (b *builtin) Judge(ctx context.Context, g rules.Game, ask Ask) (best Judgement, err error) {
	p := g.Last()
	moves := p.Moves()
	if len(moves) == 0 {
		return withoutMoves(p), ctx.Err()
	}
	b.played, b.nodes = make(map[uint64]int), ask.Nodes
	for ply := max(g.Plies()-p.HalfMoveClock(), 0); ply <= g.Plies(); ply++ {
		b.played[g.After(ply).Key().Hash()]++
	}
	best = Judgement{b.evaluate(&p), moves[:1]}
	for depth := 1; depth < maxPly/2 && b.nodes > 0 && ctx.Err() == nil; depth++ {
		// A search that was cut short still counts, for the moves that it got through.
		if score := b.search(&p, depth, 0, -unbounded, unbounded); len(b.lines[0]) > 0 {
			best = Judgement{score, slices.Clone(b.lines[0])}
		}
		// Some moves are searched less deeply, so a quicker mate may show up a little later.
		if n, mates := max(best.Score, -best.Score).MateIn(); mates && depth > 2*n+1 {
			break
		}
	}
	return best, ctx.Err()
}

// search returns the score of p if that lies between alpha and beta, and otherwise a bound.
func (b *builtin) search(p *rules.Position, depth, ply int, alpha, beta Score) Score {
	b.lines[ply] = b.lines[ply][:0]
	hash, checked := p.Key().Hash(), p.InCheck()
	b.path[ply] = hash
	if ply > 0 && b.drawn(p, ply) {
		return 0
	}
	if checked {
		depth++
	}
	if depth <= 0 || ply >= maxPly {
		return b.quiesce(p, ply, alpha, beta)
	}
	b.nodes--
	// Off the best line, it only matters whether the score reaches beta.
	offLine := alpha+1 == beta
	known := b.table[hash%tableSize]
	if known.hash != hash {
		known = entry{}
	} else if score := mateSooner(known.score, -ply); offLine && int(known.depth) >= depth &&
		(known.bound != atMost && score >= beta || known.bound != atLeast && score <= alpha) {
		return score
	}
	if offLine && !checked && b.goodEnough(p, depth, ply, beta) {
		return beta
	}
	moves := b.ordered(p, p.AppendMoves(b.moves[ply][:0]), ply, known.move)
	if len(moves) == 0 {
		return mateSooner(withoutMoves(*p).Score, -ply)
	}
	found := entry{hash: hash, move: known.move, score: -unbounded, depth: int8(depth), bound: atMost}
	for i, m := range moves {
		next, quiet := b.enter(ply+1, p.Play(m)), p.Captured(m) == 0 && m.Promotion() == 0
		reduction := 0
		if i > 0 && quiet && !checked && !next.InCheck() {
			// No move is left out while a mate is in question.
			if offLine && max(alpha, -found.score) < mostPawns && b.hopeless(p, depth, i, alpha) {
				found.score = alpha
				continue
			}
			reduction = reductionFor(depth, i, offLine)
		}
		score := beta
		if i > 0 {
			score = -b.search(next, depth-1-reduction, ply+1, -alpha-1, -alpha)
		}
		if i == 0 || score > alpha && (reduction > 0 || !offLine) {
			score = -b.search(next, depth-1, ply+1, -beta, -alpha)
		}
		if b.nodes <= 0 {
			return found.score
		}
		found.score = max(found.score, score)
		if score > alpha {
			alpha, found.move, found.bound = score, m, exact
			b.extendLine(ply, m)
		}
		if score >= beta {
			found.bound = atLeast
			if quiet {
				b.killers[ply] = m
				*b.cutoffsOf(p, m) += int32(depth * depth)
			}
			break
		}
	}
	score := found.score
	found.score = mateSooner(score, ply)
	b.table[hash%tableSize] = found
	return score
}

// drawn treats a position that comes twice within the search as a draw, since whoever steered there can do so again.
func (b *builtin) drawn(p *rules.Position, ply int) bool {
	clock := p.HalfMoveClock()
	return clock >= 100 && !p.Checkmate() ||
		clock >= 4 && (slices.Contains(b.path[min(1, ply):ply], b.path[ply]) || b.played[b.path[ply]] >= 2)
}

// goodEnough guesses that the side to move reaches beta: it is far ahead, or would get there even by passing.
func (b *builtin) goodEnough(p *rules.Position, depth, ply int, beta Score) bool {
	board := p.Board()
	// With only pawns left, having to move is often what loses, so passing proves nothing.
	if max(beta, -beta) > mostPawns || board.Side(p.Turn())&^board.Role(solver.Pawn)&^board.Role(solver.King) == 0 {
		return false
	}
	lead := int(b.evaluate(p)) - int(beta)
	if lead < 0 || depth <= 2 {
		return lead >= swing*depth
	}
	return -b.search(b.enter(ply+1, p.Pass()), max(depth-3-depth/4, 1), ply+1, -beta, -beta+1) >= beta
}

// hopeless guesses that a quiet move, near the end of a line, cannot reach alpha: it comes after so many others, or
// its side is far behind.
func (b *builtin) hopeless(p *rules.Position, depth, after int, alpha Score) bool {
	return depth <= 3 && (after > 5+3*depth*depth || int(b.evaluate(p))+swing*depth <= int(alpha))
}

// reductionFor gives a quiet move a shorter look first if it comes after some others, since it is seldom best.
func reductionFor(depth, after int, offLine bool) int {
	switch {
	case after < 3 || depth < 2:
		return 0
	case offLine:
		return 1 + min(after/6, depth/3)
	}
	return 1 + min(after/10, depth/4)
}

// quiesce plays out the captures, so that no position is scored in the middle of a trade.
func (b *builtin) quiesce(p *rules.Position, ply int, alpha, beta Score) Score {
	b.nodes--
	b.lines[ply] = b.lines[ply][:0]
	if ply >= maxPly {
		return b.evaluate(p)
	}
	var moves []rules.Move
	best, checked := mateSooner(Mated, -ply), p.InCheck()
	if checked {
		moves = p.AppendMoves(b.moves[ply][:0])
	} else if best = b.evaluate(p); best < beta {
		moves = p.AppendCaptures(b.moves[ply][:0])
	}
	standing := best
	for _, m := range b.ordered(p, moves, ply, rules.Move{}) {
		alpha = max(alpha, best)
		if alpha >= beta || b.nodes <= 0 {
			break
		}
		const margin = 200
		if !checked && (standing+gainOf(p, m)+margin <= alpha || losesMaterial(p, m)) {
			continue
		}
		if score := -b.quiesce(b.enter(ply+1, p.Play(m)), ply+1, -beta, -alpha); score > best {
			best = score
			b.extendLine(ply, m)
		}
	}
	return best
}

func (b *builtin) enter(ply int, p rules.Position) *rules.Position {
	b.positions[ply] = p
	return &b.positions[ply]
}

func (b *builtin) evaluate(p *rules.Position) Score {
	hash := p.Key().Hash()
	known := &b.evaluations[hash%tableSize]
	if check := uint32(hash>>32) | 1; known.check != check {
		known.check, known.score = check, evaluate(b.scorer, p)
	}
	return known.score
}

func (b *builtin) extendLine(ply int, m rules.Move) {
	b.lines[ply] = append(append(b.lines[ply][:0], m), b.lines[ply+1]...)
}

func (b *builtin) cutoffsOf(p *rules.Position, m rules.Move) *int32 {
	index := func(s solver.Square) int { return 8*(s.File-1) + s.Rank - 1 }
	return &b.cutoffs[p.Turn()][index(m.From())][index(m.To())]
}

// ordered sorts the likeliest moves to the front, since a good first move spares looking at the rest.
func (b *builtin) ordered(p *rules.Position, moves []rules.Move, ply int, remembered rules.Move) []rules.Move {
	const aboveQuiet = 1 << 28
	b.moves[ply] = moves
	ranks := make([]int32, 0, 96)
	for i, m := range moves {
		rank := *b.cutoffsOf(p, m)
		switch gain := gainOf(p, m); {
		case m == remembered:
			rank = 2 * aboveQuiet
		case gain > 0 && !losesMaterial(p, m):
			rank = aboveQuiet + 16*int32(gain) + int32(p.Board().At(m.From()).Role)
		case m == b.killers[ply]:
			rank = aboveQuiet
		case gain > 0:
			rank = aboveQuiet - 1
		}
		ranks = append(ranks, rank)
		for ; i > 0 && ranks[i-1] < rank; i-- {
			ranks[i], moves[i] = ranks[i-1], moves[i-1]
		}
		ranks[i], moves[i] = rank, m
	}
	return moves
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
