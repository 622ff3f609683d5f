// Package spelling reads one move as people write it, in English or with the piece letters of nine other languages.
//
// It accepts SAN, long algebraic, an engine's "e2e4", figurines, and any case or spacing that leaves no doubt.
// It knows nothing of the text around a move. Package pgn finds the moves in a paste, and chooses their language.
package spelling
