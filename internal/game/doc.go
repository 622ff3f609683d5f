// Package game knows whole chess positions: how they are written, and what the
// rules allow in them. It is the only user of notnil/chess's rules.
package game
