package game

import (
	"strings"

	"boardsight/solver"
)

// maxPlies is the most half-moves in one game.
const maxPlies = 2000

// A Game is a starting position and the legal moves from it, of which there may
// be none. It keeps no names or comments.
type Game struct {
	moves []Move
	// positions has one more entry than moves.
	positions []Position
	// written is the start as it was given.
	written Setup
	// variant is set for a position, with no moves, from another sort of chess.
	variant string
	// FromBlack is set if the game asks to be seen from Black's side.
	FromBlack bool
}

// Plies is the number of half-moves.
func (g Game) Plies() int { return len(g.moves) }

// After returns the position after so many half-moves.
func (g Game) After(plies int) Position { return g.positions[plies] }

// Move returns the half-move that leads to After(ply).
func (g Game) Move(ply int) Move { return g.moves[ply-1] }

// Numbered names the half-move that leads to After(ply), as in "14... Nf6".
func (g Game) Numbered(ply int) string { return g.After(ply - 1).Numbered(g.Move(ply)) }

// Setup returns the pieces and the side to move after so many half-moves. With no
// moves, that is exactly what was written.
func (g Game) Setup(plies int) Setup {
	if g.Plies() == 0 {
		return g.written
	}
	return Setup{Pieces: g.After(plies).Pieces(), Turn: g.After(plies).turn}
}

// CheckStandard fails for a position from a variant, whose pieces stand as usual
// but whose rules differ.
func (g Game) CheckStandard() error {
	if g.variant == "" {
		return nil
	}
	return fault(g.variant, "is a variant. I know only standard chess.")
}

// PlyOfMove returns the half-moves that have been played after one side's move of
// that number, and whether the game has it.
func (g Game) PlyOfMove(number int, side solver.Color) (int, bool) {
	plies := 2*(number-1) + int(side) + 1 - g.After(0).ply()
	return plies, 1 <= plies && plies <= g.Plies()
}

// String prints the game on one line, as a PGN that reads back the same.
func (g Game) String() string {
	fen := g.After(0).FEN()
	if g.Plies() == 0 {
		return fen
	}
	var words []string
	if fen != startingFEN {
		words = append(words, `[FEN "`+fen+`"]`)
	}
	for i, m := range g.moves {
		if p := g.positions[i]; i == 0 || p.turn == solver.White {
			words = append(words, p.moveNumber())
		}
		words = append(words, g.positions[i].SAN(m))
	}
	return strings.Join(words, " ")
}

// Part returns the game from one count of half-moves to another.
func (g Game) Part(from, to int) Game {
	return Game{moves: g.moves[from:to], positions: g.positions[from : to+1], written: Setup{Pieces: g.After(from).Pieces(), Turn: g.After(from).turn}}
}
