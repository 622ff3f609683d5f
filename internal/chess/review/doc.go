// Package review finds where a game went wrong.
//
// An engine scores every position, and a mistake is a move that costs its player
// enough chances. Positions beside a suspect move get a second, deeper look, which
// spends the time where it decides something.
//
// A [Review] is a small plain value. Words and pictures are made from it and its
// game, without the engine.
package review
