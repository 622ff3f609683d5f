package pgn

import (
	"boardsight/internal/chess/pgn/internal/lex"
	"boardsight/internal/notation"
	"boardsight/internal/say/msg"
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
	errTooManyGames = notation.Fault("", msg.PgnTooManyGames())
	errWordyPaste   = notation.Fault("", msg.PgnWordyPaste())
	errWordyGame    = notation.Fault("", msg.PgnWordyGame())
)
