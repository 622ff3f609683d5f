package main

import (
	"fmt"
	"strings"

	"github.com/notnil/chess"

	"boardsight/internal/chat"
	"boardsight/internal/chess/pgn"
	"boardsight/internal/chess/rules"
	"boardsight/solver"
)

// randomGame plays up to so many half-moves at random.
func randomGame(seed, plies int) *chess.Game {
	rng, g := seeded(seed), chess.NewGame(chess.TagPairs([]*chess.TagPair{{Key: "Event", Value: fmt.Sprint("Game ", seed)}}))
	for len(g.Moves()) < plies && g.Outcome() == chess.NoOutcome {
		moves := g.ValidMoves()
		must(g, g.Move(moves[rng.IntN(len(moves))]))
	}
	return g
}

// fileOfGames is PGN as the peer itself writes it.
func fileOfGames(n int) string {
	var file strings.Builder
	for i := range 20 {
		file.WriteString(randomGame(20*n+i, 80).String() + "\n\n")
	}
	return file.String()
}

// replay returns the pieces at the end of each game.
func replay(file string) (ends []string) {
	paste := must(pgn.Split(chat.NormalizeLines(file)))
	for n := range paste.Games() {
		g := must(paste.Game(n))
		pieces, _, _ := strings.Cut(g.After(g.Plies()).FEN(), " ")
		ends = append(ends, pieces)
	}
	return ends
}

func replayWithScanner(file string) (ends []string) {
	for scanner := chess.NewScanner(strings.NewReader(file)); scanner.Scan(); {
		// It reports an empty game after the file's last blank line.
		if g := scanner.Next(); len(g.Moves()) > 0 {
			ends = append(ends, g.Position().Board().String())
		}
	}
	return ends
}

func compareGameReaders() {
	compare("Reading and replaying a file of 20 games", "notnil/chess's Scanner", 2, func(n int) (func(), func()) {
		file := fileOfGames(n)
		return func() { replay(file) }, func() { replayWithScanner(file) }
	})
}

// realPosition has White to move and no check, so that its picture holds only pieces.
func realPosition(n int) rules.Position {
	for tries := 0; ; tries++ {
		paste := must(pgn.Split(randomGame(n*1000+tries, 2*(n%21)).FEN()))
		p := must(paste.Game(0)).After(0)
		if _, checked := p.CheckedKing(); !checked && p.Turn() == solver.White {
			return p
		}
	}
}

func comparePositions() {
	var ours, theirs []int
	peer := newPainter()
	compare("A whole `/position` reply, from FEN to PNG", "gg and image/png", 30, func(n int) (func(), func()) {
		p := realPosition(n)
		line, pieces := "position "+p.FEN(), p.Pieces()
		return func() { ours = append(ours, len(picture(line))) }, func() { theirs = append(theirs, len(peer.position(pieces))) }
	})
	row("That PNG's size", kilobytes(ours), kilobytes(theirs), "")
}
