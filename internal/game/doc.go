// Package game reads chess as people write it, finds the terms that a coach uses
// about a position, and reviews a game.
package game
