// Package rules is the chess board: positions, legal moves, games, and how they
// are written as FEN, SAN and UCI. It also says why a move is illegal.
//
// A [Position] is a small plain value. Playing a move returns a new one, so there
// is nothing to undo, and positions can be compared and shared between goroutines.
//
// Pieces are kept as bitboards, and a sliding piece's attack is its ray cut off at
// the first piece. Magic bitboards would be quicker, but their tables must be
// taken on trust or searched for. These are worked out in a few lines at start.
//
// Coaches' diagrams need not come from a game, so any [Setup] makes a position.
// One without kings can be played from. One that breaks the rules has no moves,
// and [Position.Unplayable] says why.
package rules
