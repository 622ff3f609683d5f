package pgn

import "boardsight/internal/chess/rules"

// maxPlies is the most half-moves in one game.
const maxPlies = 2000

// A Game is one from a paste, with what the paste said of it. It keeps no names or comments.
type Game struct {
	rules.Game
	// written is the start as it was given.
	written rules.Setup
	// variant is set for a position, with no moves, from another sort of chess.
	variant string
	// fromBlack is set if the game asks to be seen from Black's side.
	fromBlack bool
}

// Setup returns the pieces and the side to move after so many half-moves. With no
// moves, that is exactly what was written.
func (g Game) Setup(plies int) rules.Setup {
	if g.Plies() == 0 {
		return g.written
	}
	return rules.Setup{Pieces: g.After(plies).Pieces(), Turn: g.After(plies).Turn()}
}

// CheckStandard fails for a position from a variant, whose pieces stand as usual
// but whose rules differ.
func (g Game) CheckStandard() error {
	if g.variant == "" {
		return nil
	}
	return fault(g.variant, "is a variant. I know only standard chess.")
}
