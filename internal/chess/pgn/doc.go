// Package pgn reads chess as people paste it: PGN, typed moves, FENs and links, alone
// or amid talk. A paste goes in, and games come out.
//
// It forgives whatever leaves no doubt, and refuses the rest with the text at
// fault. That takes more special cases than a strict reader would have. A file is
// split into games at once, but a game is replayed only when it is asked for.
package pgn
