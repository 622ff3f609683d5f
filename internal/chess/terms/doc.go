// Package terms finds what a coach would point out in a position: checks, captures,
// attackers, pins, forks, and pieces that can be won.
//
// Each term has a short definition that a pupil can check on the board, and
// nothing is searched beyond it. So the answers are exact and quick, but a move
// that fits a term need not be a good move.
package terms
