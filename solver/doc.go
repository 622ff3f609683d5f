// Package solver answers two questions exactly, on boards from 1x1 to
// infinite: where can a piece go, and how does it get to a square?
//
// A reach costs one pass over the obstacles, whatever the board. The knight's
// distance on an open board is a formula; among obstacles it needs a search,
// which reports [ErrSearchLimit] sooner than guess. The other pieces search the
// whole board, which may have up to [MaxRouteSquares].
//
// Checks and pins are not part of these questions. Counts need a 64-bit int.
package solver
