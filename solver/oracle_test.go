package solver

import (
	"maps"
	"math/big"
	"math/rand/v2"
	"slices"
)

// The slow and obvious methods that the solver is compared with. They share no
// logic with it.

func mustBoard(files, ranks int) Board {
	b, err := NewBoard(files, ranks)
	if err != nil {
		panic(err)
	}
	return b
}

func sq(name string) Square { return Square{int(name[0]-'a') + 1, int(name[1] - '0')} }

func slowHops(s Square) []Square {
	var hops []Square
	for f := -2; f <= 2; f++ {
		for r := -2; r <= 2; r++ {
			if f*r == 2 || f*r == -2 {
				hops = append(hops, Square{s.File + f, s.Rank + r})
			}
		}
	}
	return hops
}

func slowAttacks(p Position, from, to Square) bool {
	f, r := to.File-from.File, to.Rank-from.Rank
	straight, diagonal := (f == 0) != (r == 0), f != 0 && f*f == r*r
	switch piece := p.Pieces[from]; piece.Role {
	case Knight:
		return f*f+r*r == 5
	case King:
		return from != to && f*f <= 1 && r*r <= 1
	case Pawn:
		return f*f == 1 && r == map[Color]int{White: 1, Black: -1}[piece.Color]
	case Rook:
		diagonal = false
	case Bishop:
		straight = false
	}
	if !straight && !diagonal {
		return false
	}
	steps := max(f, -f, r, -r)
	for n := 1; n < steps; n++ {
		s := Square{from.File + f/steps*n, from.Rank + r/steps*n}
		if p.Pieces[s] != (Piece{}) || slices.Contains(p.Obstacles, s) {
			return false
		}
	}
	return true
}

func slowMayStop(p Position, s Square) bool {
	if piece, ok := p.Pieces[s]; ok && (p.NoCaptures || piece.Color == p.Mover || piece.Role == King) {
		return false
	}
	for from, piece := range p.Pieces {
		if p.Safe && piece.Color != p.Mover && slowAttacks(p, from, s) {
			return false
		}
	}
	return true
}

// slowMayMove asks of each pair of squares, where the solver follows lines.
func slowMayMove(p Position, role Role, from, to Square) bool {
	if slices.Contains(p.Obstacles, to) || !slowMayStop(p, to) {
		return false
	}
	placed := Position{Obstacles: p.Obstacles, Pieces: map[Square]Piece{}}
	maps.Copy(placed.Pieces, p.Pieces)
	placed.Pieces[from] = Piece{p.Mover, role}
	if role != Pawn || p.Pieces[to] != (Piece{}) {
		return slowAttacks(placed, from, to)
	}
	// To an empty square, a pawn moves like a short-sighted rook.
	placed.Pieces[from] = Piece{p.Mover, Rook}
	ahead, home := to.Rank-from.Rank, from.Rank == 2
	if p.Mover == Black {
		ahead, home = -ahead, from.Rank == 7
	}
	return slowAttacks(placed, from, to) && (ahead == 1 || ahead == 2 && home)
}

func slowReach(p Position, role Role, from Square, within Area) (squares []Square) {
	for s := range within.Squares {
		f, r := s.File-from.File, s.Rank-from.Rank
		if (f*r == 0 || f*f == r*r || f*f+r*r == 5) && slowMayMove(p, role, from, s) {
			squares = append(squares, s)
		}
	}
	return squares
}

func slowRoutes(p Position, role Role, from Square) (moves map[Square]int, ways map[Square]*big.Int) {
	moves, ways = map[Square]int{from: 0}, map[Square]*big.Int{from: big.NewInt(1)}
	for queue := []Square{from}; len(queue) > 0; queue = queue[1:] {
		here := queue[0]
		if p.Pieces[here] != (Piece{}) {
			continue
		}
		for _, s := range slowReach(p, role, here, p.Board.Area()) {
			if _, seen := moves[s]; !seen {
				moves[s], ways[s] = moves[here]+1, new(big.Int)
				queue = append(queue, s)
			}
			if moves[s] == moves[here]+1 {
				ways[s].Add(ways[s], ways[here])
			}
		}
	}
	return moves, ways
}

func slowKnight(p Position, from Square, within Area) (moves map[Square]int, ways map[Square]*big.Int) {
	walls := map[Square]bool{}
	for _, s := range p.Obstacles {
		walls[s] = true
	}
	moves, ways = map[Square]int{from: 0}, map[Square]*big.Int{from: big.NewInt(1)}
	for queue := []Square{from}; len(queue) > 0; queue = queue[1:] {
		here := queue[0]
		if p.Pieces[here] != (Piece{}) {
			continue
		}
		for _, s := range slowHops(here) {
			if !within.Contains(s) || walls[s] || !slowMayStop(p, s) {
				continue
			}
			if _, seen := moves[s]; !seen {
				moves[s], ways[s] = moves[here]+1, new(big.Int)
				queue = append(queue, s)
			}
			if moves[s] == moves[here]+1 && moves[s] <= MaxCountedMoves {
				ways[s].Add(ways[s], ways[here])
			}
		}
	}
	return moves, ways
}

func randomSquare(rng *rand.Rand, a Area) Square {
	files, ranks := a.Size()
	return Square{a.Min.File + rng.IntN(files), a.Min.Rank + rng.IntN(ranks)}
}

// randomQuestion returns a position and two ends on a small, narrow or
// infinite board, with an area that holds every shortest route between them.
func randomQuestion(rng *rand.Rand) (p Position, from, to Square, within Area) {
	switch rng.IntN(4) {
	case 0:
		p.Board = mustBoard(1+rng.IntN(4), 1+rng.IntN(60))
	case 1:
		p.Board = mustBoard(1+rng.IntN(45), 1+rng.IntN(45))
	case 2:
		p.Board = mustBoard(3+rng.IntN(8), 3+rng.IntN(8))
	}
	used, within := p.Board.Area(), p.Board.Area()
	if p.Board.Infinite() {
		used, within = Area{Square{-12, -12}, Square{12, 12}}, Area{Square{-22, -22}, Square{22, 22}}
	}
	from, to = randomSquare(rng, used), randomSquare(rng, used)
	files, ranks := used.Size()
	for range int(float64(files*ranks) * rng.Float64() * rng.Float64() * 1.3) {
		if s := randomSquare(rng, used); s != from && s != to {
			p.Obstacles = append(p.Obstacles, s)
		}
	}
	if p.Board.Fits(10) && rng.IntN(3) > 0 {
		p.Mover, p.Safe, p.NoCaptures = Color(rng.IntN(2)), rng.IntN(2) == 0, rng.IntN(3) == 0
		p.Pieces = map[Square]Piece{}
		for range rng.IntN(10) {
			if s := randomSquare(rng, used); s != from && !slices.Contains(p.Obstacles, s) {
				p.Pieces[s] = Piece{Color(rng.IntN(2)), Role(1 + rng.IntN(6))}
			}
		}
	}
	return p, from, to, within
}
