package pgn

import (
	"boardsight/internal/chess/pgn/internal/lex"
	"boardsight/internal/notation"
)

const (
	// maxGames is more than a file can hold, if each game is at least as long as a whole FEN.
	maxGames = 150_000
	// maxGameEffort limits the work of finding one game's end. A [Tree] may take as much again.
	maxGameEffort lex.Effort = 50_000
	// maxListEffort limits the work of reading a paste's games one after another.
	maxListEffort lex.Effort = 1_000_000
)

var (
	errTooManyGames = notation.FaultTodo("", "is past the limit of 150,000 games or positions. Save fewer in one file.")
	errWordyPaste   = notation.FaultTodo("", "has too many words and signs for me to read. Save only the games, or fewer of them.")
	errWordyGame    = notation.FaultTodo("", "has too many words and signs for one game. Keep only its moves and a few comments.")
)
