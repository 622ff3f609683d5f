package rules

import (
	"strings"

	"boardsight/solver"
)

// A Game is a starting position and the legal moves from it, of which there may
// be none. It keeps every position, so that stepping about in it costs nothing.
type Game struct {
	moves []Move
	// positions has one more entry than moves.
	positions []Position
}

// NewGame plays moves from a start. Each must be legal in its turn, and the game keeps the slice.
func NewGame(start Position, moves []Move) Game {
	positions := append(make([]Position, 0, len(moves)+1), start)
	for i, m := range moves {
		positions = append(positions, positions[i].Play(m))
	}
	return Game{moves, positions}
}

// Plies is the number of half-moves.
func (g Game) Plies() int { return len(g.moves) }

// After returns the position after so many half-moves.
func (g Game) After(plies int) Position { return g.positions[plies] }

// Move returns the half-move that leads to After(ply).
func (g Game) Move(ply int) Move { return g.moves[ply-1] }

// Numbered names the half-move that leads to After(ply), as in "14... Nf6".
func (g Game) Numbered(ply int) string { return g.After(ply - 1).Numbered(g.Move(ply)) }

// PlyOfMove returns how many of the game's half-moves have been played once a side has made its move of that number.
// It reports false if the game has no such move.
func (g Game) PlyOfMove(number int, side solver.Color) (int, bool) {
	plies := 2*(number-1) + int(side) + 1 - g.After(0).Ply()
	return plies, 1 <= plies && plies <= g.Plies()
}

// Part returns the game from one count of half-moves to another.
func (g Game) Part(from, to int) Game { return Game{g.moves[from:to], g.positions[from : to+1]} }

// String prints the game on one line: as a PGN, or as a FEN if it has no moves.
func (g Game) String() string {
	switch first := g.After(0); {
	case g.Plies() == 0:
		return first.FEN()
	case first != Start():
		return `[FEN "` + first.FEN() + `"] ` + g.MoveText()
	}
	return g.MoveText()
}

// MoveText prints the moves with their numbers, as in "5... Bxd1 6. Bxf7+ Ke7".
func (g Game) MoveText() string {
	var words []string
	for i, m := range g.moves {
		if p := g.positions[i]; i == 0 || p.Turn() == solver.White {
			words = append(words, p.NumberText())
		}
		words = append(words, g.positions[i].SAN(m))
	}
	return strings.Join(words, " ")
}

// Drawn reports whether the game ends in stalemate, a third repetition, or fifty moves without progress.
func (g Game) Drawn() bool {
	last := g.Last()
	return last.Stalemate() || g.Repeated() || last.halfMoves >= 100 && !last.Checkmate()
}

// Repeated reports whether the game's last position has come for the third time.
func (g Game) Repeated() bool {
	times := 0
	for _, p := range g.positions {
		if p.key == g.Last().key {
			times++
		}
	}
	return times >= 3
}

// Then returns a longer game. Each move must be legal in its turn.
func (g Game) Then(moves ...Move) Game {
	// The capacities are capped, since append could otherwise write into a longer game of which g is a part.
	n := len(g.moves)
	longer := Game{append(g.moves[:n:n], moves...), g.positions[: n+1 : n+1]}
	for i, m := range moves {
		longer.positions = append(longer.positions, longer.positions[n+i].Play(m))
	}
	return longer
}

// Last is the position after all the moves.
func (g Game) Last() Position { return g.positions[len(g.moves)] }

// UCI writes the moves as "e2e4 e7e5".
func (g Game) UCI() string {
	names := make([]string, g.Plies())
	for i := range names {
		names[i] = g.moves[i].String()
	}
	return strings.Join(names, " ")
}

// ReadLine plays what [Game.UCI] wrote. It stops before a move that is not legal, and then reports false.
func ReadLine(start Position, uci string) (g Game, legal bool) {
	var moves []Move
	p := start
	for name := range strings.FieldsSeq(uci) {
		m, legal := p.ParseUCI(name)
		if !legal {
			return NewGame(start, moves), false
		}
		moves, p = append(moves, m), p.Play(m)
	}
	return NewGame(start, moves), true
}

// Moves returns all the game's moves. The caller must not change them.
func (g Game) Moves() []Move { return g.moves }
