package endgame

import (
	"sync"

	"boardsight/solver"
)

// A square runs from 0 for a1 to 63 for h8, rank by rank.
type square int

func (s square) file() int { return int(s) % 8 }
func (s square) rank() int { return int(s) / 8 }

func (s square) touches(other square) bool {
	files, ranks := s.file()-other.file(), s.rank()-other.rank()
	return max(files, -files, ranks, -ranks) <= 1
}

type direction struct{ files, ranks int }

// directions are those of a king or a queen. The first four are a rook's.
var directions = []direction{{1, 0}, {-1, 0}, {0, 1}, {0, -1}, {1, 1}, {1, -1}, {-1, 1}, {-1, -1}}

func (s square) step(d direction) (next square, onBoard bool) {
	file, rank := s.file()+d.files, s.rank()+d.ranks
	return square(8*rank + file), min(file, rank) >= 0 && max(file, rank) < 8
}

func (s square) neighbours(yield func(square) bool) {
	for _, d := range directions {
		if next, onBoard := s.step(d); onBoard && !yield(next) {
			return
		}
	}
}

// A placing is where White's king and piece stand, and Black's lone king.
type placing struct{ king, piece, lone square }

const placings = 64 * 64 * 64

func (p placing) index() int { return int(p.king*64*64 + p.piece*64 + p.lone) }

func placingAt(index int) placing {
	return placing{square(index / 64 / 64), square(index / 64 % 64), square(index % 64)}
}

func (p placing) possible() bool {
	return p.piece != p.king && p.piece != p.lone && !p.king.touches(p.lone)
}

const noWin = 255

// A table holds the number of moves that White needs to win from each placing. attacking is for White's turn, and
// defending is for Black's.
type table struct {
	role                 solver.Role
	attacking, defending [placings]uint8
}

var (
	queenTable = sync.OnceValue(func() *table { return solve(solver.Queen, (*table).isMate) })
	rookTable  = sync.OnceValue(func() *table { return solve(solver.Rook, (*table).isMate) })
	pawnTable  = sync.OnceValue(func() *table { return solve(solver.Pawn, hasPromoted) })

	tables = map[solver.Role]func() *table{solver.Queen: queenTable, solver.Rook: rookTable, solver.Pawn: pawnTable}
)

// solve works backwards from the placings in which White has just won, a move at a time.
func solve(role solver.Role, isWon func(*table, placing) bool) *table {
	t := &table{role: role}
	for i := range placings {
		t.attacking[i], t.defending[i] = noWin, noWin
	}
	for i := range placings {
		if p := placingAt(i); p.possible() && isWon(t, p) {
			t.defending[i] = 0
		}
	}
	for moves, found := uint8(1), true; found; moves++ {
		found = false
		for i := range placings {
			if t.defending[i] == moves-1 {
				found = true
				t.beforeWhitesMove(placingAt(i), func(p placing) { t.markWin(p, moves) })
			}
		}
	}
	return t
}

// markWin records a win with White to move. It also marks each earlier placing in which all of Black's moves are now
// known to lose.
func (t *table) markWin(p placing, moves uint8) {
	if !p.possible() || t.checks(p) || t.attacking[p.index()] != noWin {
		return
	}
	t.attacking[p.index()] = moves
	for from := range p.lone.neighbours {
		before := placing{p.king, p.piece, from}
		if before.possible() && t.defending[before.index()] == noWin && !t.hasWayOut(before) {
			t.defending[before.index()] = moves
		}
	}
}

// hasWayOut reports whether Black has a move that is not known to lose.
func (t *table) hasWayOut(p placing) bool {
	for to := range p.lone.neighbours {
		after := placing{p.king, p.piece, to}
		if !to.touches(p.king) && (to == p.piece || !t.checks(after) && t.attacking[after.index()] == noWin) {
			return true
		}
	}
	return false
}

func (t *table) isMate(p placing) bool { return t.checks(p) && !t.hasWayOut(p) }

func hasPromoted(_ *table, p placing) bool {
	return p.piece.rank() == 7 && (queenTable().defending[p.index()] != noWin || rookTable().defending[p.index()] != noWin)
}

func (t *table) checks(p placing) (checks bool) {
	if t.role == solver.Pawn {
		return p.lone.rank() == p.piece.rank()+1 && p.lone.file() != p.piece.file() && p.lone.touches(p.piece)
	}
	files, ranks := p.lone.file()-p.piece.file(), p.lone.rank()-p.piece.rank()
	if files*ranks != 0 && (t.role == solver.Rook || files*files != ranks*ranks) {
		return false
	}
	towards := direction{min(max(files, -1), 1), min(max(ranks, -1), 1)}
	s := p.piece
	for s != p.lone && s != p.king {
		s, _ = s.step(towards)
	}
	return s == p.lone
}

// beforeWhitesMove visits the placings from which a move of White's leads to p. Some may be impossible.
func (t *table) beforeWhitesMove(p placing, visit func(placing)) {
	if t.role != solver.Pawn || p.piece.rank() < 7 {
		for from := range p.king.neighbours {
			visit(placing{from, p.piece, p.lone})
		}
	}
	ways, reach := directions, 7
	switch t.role {
	case solver.Rook:
		ways = directions[:4]
	case solver.Pawn:
		// It came from one square behind, or two if it is on the fourth rank, and never from the first.
		ways, reach = []direction{{0, -1}}, [8]int{0, 0, 1, 2, 1, 1, 1, 1}[p.piece.rank()]
	default:
	}
	for _, d := range ways {
		from, onBoard := p.piece.step(d)
		for n := 0; n < reach && onBoard && from != p.king && from != p.lone; n++ {
			visit(placing{p.king, from, p.lone})
			from, onBoard = from.step(d)
		}
	}
}
