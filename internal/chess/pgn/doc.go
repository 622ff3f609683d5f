// Package pgn reads chess as people paste it: PGN, scoresheets, FENs and links, alone
// or amid talk. A paste goes in, and games come out, with their variations, marks and comments.
//
// It works in four steps:
//
//  1. Package lex cuts the text into tokens. It never fails: a fault is a token too.
//  2. [Split] finds where each game begins, so that a fault costs only its own game.
//  3. A record gathers one game's tags, start and moves, when that game is asked for.
//  4. The moves are played, in each language that they could be in, and checked
//     against the move numbers, the result and the FEN.
//
// [Paste.Game] stops there, with the main line. [Paste.Tree] reads the rest of a game as it is asked for.
//
// Each step counts its effort, so that no paste within the size limit can take long.
//
// What leaves no doubt is read. What is certain but odd is read, with a note in
// [Game.Notes]. The rest is refused with the text at fault. A strict PGN reader would
// be much shorter, but would refuse most of what pupils send.
package pgn
