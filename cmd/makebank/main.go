// Makebank makes the bank of positions, with Stockfish. From the repository:
//
//	go run ./cmd/makebank -play 12000 > games.txt
//	go run ./cmd/makebank < games.txt
//
// Tactics and defences are mined into a file, which can be stopped and taken up again:
//
//	go run ./cmd/makebank -mine finds.txt
//	go run ./cmd/makebank -mine finds.txt -men 21 -castled -each 1000
//	go run ./cmd/makebank -sort finds.txt
//	go run ./cmd/makebank -rate
//
// The lines of the bank's own files are finds too. Add them to the file to keep them, with their ratings.
//
// The games are played at random, so no two runs give the same bank.
package main

import (
	"context"
	"flag"
	"log"
	"os"

	"boardsight/internal/chess/engine"
)

func main() {
	program := flag.String("engine", "stockfish", "the engine's path")
	games := flag.Int("play", 0, "play so many games and print them, instead of picking positions from games")
	folder := flag.String("out", "internal/puzzle/deal/bank", "where the bank goes")
	only := flag.String("kind", "", "the one kind to pick or mine")
	finds := flag.String("mine", "", "add tactics and defences to this file")
	wanted := flag.Int("each", 400, "how many tactics to mine or keep for each theme and level; mates and defences get half")
	men := flag.Int("men", 0, "mine only while a game has so many men; easy tactics come mostly on thin boards otherwise")
	castled := flag.Bool("castled", false, "mine only positions in which both kings have castled")
	sorted := flag.String("sort", "", "write the bank's tactics and defences from this file")
	rate := flag.Bool("rate", false, "rate the other moves in the bank's tactics and defences")
	flag.Parse()

	e, err := engine.Start(context.Background(), *program)
	if err != nil {
		log.Fatal(err)
	}
	switch {
	case *finds != "":
		err = mine(e, *finds, order{wanted: *wanted, kind: *only, fewestMen: *men, castled: *castled})
	case *sorted != "":
		err = sortFinds(*sorted, *folder, *wanted)
	case *rate:
		err = rateBank(e, *folder)
	case *games > 0:
		err = play(e, *games, os.Stdout)
	default:
		err = pick(e, os.Stdin, *folder, *only)
	}
	e.Close()
	if err != nil {
		log.Fatal(err)
	}
}
