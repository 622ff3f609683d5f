// Package solver answers two questions exactly, on boards from 1x1 to
// infinite: where can a queen go, and how does a knight get there?
//
// Nothing here allocates by the size of the board. The queen costs one pass
// over the obstacles and the knight's distance on an open board is a formula.
// Only a knight among obstacles needs a search, and that search reports
// [ErrSearchLimit] sooner than guess.
//
// Checks and pins are not part of these questions. Counts need a 64-bit int.
package solver
