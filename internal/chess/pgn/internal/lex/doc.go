// Package lex cuts a paste into tokens, and tells the chess in it from the talk around it.
//
// The lexer never fails: a fault is a token too, so that it can cost only its own game. It plays
// no moves, and so knows only what a word looks like. It counts its effort on a [Meter], and
// stops when that runs out, so that no text can keep it busy for long.
package lex
