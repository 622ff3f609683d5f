// Package game knows whole chess positions and games: how people write them,
// what the rules allow in them, and the terms that a coach uses about them.
//
// It is the only user of notnil/chess's rules. It does not use that library's
// PGN reader, which is slow and does not read games as people paste them.
package game
