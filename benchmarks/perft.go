package main

import (
	"github.com/notnil/chess"

	"boardsight/internal/chess/rules"
)

// Kiwipete is the usual position for castling, en passant, pins and promotions.
const kiwipete = "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1"

// Both sides count alike: they play every move but the last of a line, and at the
// last they list the legal moves and take the length of the list.

func perft(p rules.Position, depth int) (lines int) {
	moves := p.AppendMoves(make([]rules.Move, 0, 256))
	if depth == 1 {
		return len(moves)
	}
	for _, m := range moves {
		lines += perft(p.Play(m), depth-1)
	}
	return lines
}

func perftByPeer(p *chess.Position, depth int) (lines int) {
	moves := p.ValidMoves()
	if depth == 1 {
		return len(moves)
	}
	for _, m := range moves {
		lines += perftByPeer(p.Update(m), depth-1)
	}
	return lines
}

func peerPosition(fen string) *chess.Position { return chess.NewGame(must(chess.FEN(fen))).Position() }

func comparePerfts() {
	for _, from := range []struct{ name, fen string }{{"the start", rules.Start().FEN()}, {"Kiwipete", kiwipete}} {
		compare("Perft 4 from "+from.name, "notnil/chess", 1, func(int) (func(), func()) {
			ours, theirs := must(rules.ParseFEN(from.fen)), peerPosition(from.fen)
			return func() { perft(ours, 4) }, func() { perftByPeer(theirs, 4) }
		})
	}
}
