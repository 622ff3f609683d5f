package pgn

import (
	"boardsight/internal/chess/rules"
	"boardsight/internal/chess/spelling"
	"boardsight/internal/say"
	"boardsight/solver"
)

const (
	// MaxPlies is the most half-moves in one game.
	MaxPlies = 2000
	// MaxPuzzlePlies is the most half-moves that a game with a FEN tag can have and still be a puzzle.
	MaxPuzzlePlies = 30
)

// A Game is the main line of a pasted game, with what the paste said about it. It keeps no names or comments.
type Game struct {
	rules.Game
	// Result comes from a mate or a stalemate on the board. Failing that, it is the result that was written.
	Result Result
	// Notes are sentences for whoever pasted the game, on what was odd in it. They quote none of it.
	Notes []say.Message
	// written is the starting position exactly as it was given.
	written rules.Setup
	// language is the one in which the moves were read.
	language *spelling.Language
	// variant is set for a position, with no moves, from another sort of chess.
	variant string
	// orientation is "white" or "black" if the game asks to be seen from that side.
	orientation                    string
	puzzle, lesson, engineNotation bool
}

// IsPuzzle reports whether the moves are a solution: the game has a FEN tag and at most
// 30 half-moves, or is a chapter of a Lichess lesson. A game with no moves is not a puzzle.
func (g Game) IsPuzzle() bool { return g.puzzle }

// IsLesson reports whether the game is a chapter of a Lichess lesson.
func (g Game) IsLesson() bool { return g.lesson }

// InEngineNotation reports whether every move was written as an engine writes it, as in "g1f3".
func (g Game) InEngineNotation() bool { return g.engineNotation }

// Orientation returns the side from which the game asks to be seen. It reports false if it does not ask.
func (g Game) Orientation() (side solver.Color, asked bool) {
	if g.orientation == "black" {
		return solver.Black, true
	}
	return solver.White, g.orientation != ""
}

// FirstMoves prints up to so many half-moves, as in "1. e4 e5 2. Nf3".
func (g Game) FirstMoves(plies int) string { return g.Part(0, min(plies, g.Plies())).MoveText() }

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
	return errVariant(g.variant)
}
