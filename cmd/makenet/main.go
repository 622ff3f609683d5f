// Makenet makes the weights of the built-in engine's network. Stockfish plays against itself, and the network then
// learns to give its scores. From the repository:
//
//	go run ./cmd/makenet -play 45000 > a.txt &
//	go run ./cmd/makenet -play 18000 -seed 2 > b.txt; wait
//	cat a.txt b.txt | go run ./cmd/makenet
//
// The weights in the repository were made so, with Stockfish 15.1. Playing takes about half an hour of processor time,
// and learning three minutes. Afterwards, raise engine.BuiltinEdition.
package main

import (
	"context"
	"encoding/binary"
	"flag"
	"fmt"
	"io"
	"log"
	"math/rand/v2"
	"os"

	"boardsight/internal/chess/engine"
)

func main() {
	program := flag.String("engine", "stockfish", "the engine's path")
	games := flag.Int("play", 0, "play so many games and print them, instead of learning from games")
	seed := flag.Uint64("seed", 1, "picks the random moves, the first weights and the order of learning")
	epochs := flag.Int("epochs", 12, "how many times to learn from each position")
	file := flag.String("out", "internal/chess/network/weights.bin", "where the weights go")
	flag.Parse()

	random := rand.New(rand.NewPCG(*seed, 0))
	var err error
	if *games > 0 {
		err = playWith(*program, random, *games)
	} else {
		err = learn(os.Stdin, random, *epochs, *file)
	}
	if err != nil {
		log.Fatal(err)
	}
}

func playWith(program string, random *rand.Rand, games int) error {
	e, err := engine.Start(context.Background(), program)
	if err != nil {
		return fmt.Errorf("%s: %w", program, err)
	}
	defer e.Close()
	return play(e, random, games, os.Stdout)
}

// stretch multiplies the scores that were learnt. A small network understates a lead, and this brings a short search
// with it to the scale of a long one by Stockfish.
const stretch = 1.4

func learn(games io.Reader, random *rand.Rand, epochs int, file string) error {
	const fewest = 100
	samples, err := readSamples(games)
	if err != nil {
		return err
	}
	if len(samples) < fewest || epochs < 1 {
		return fmt.Errorf("cannot learn from %d positions in %d epochs: give the games that -play prints, and at least one epoch", len(samples), epochs)
	}
	// The last games are kept back, to show how well the network does on positions that are new to it.
	known := len(samples) - len(samples)/fewest
	log.Printf("learning from %d positions", known)
	m := train(samples[:known], epochs, random, func(epoch int, m *model) {
		w := m.rounded(1)
		log.Printf("epoch %d: off by %.2f points on known positions, and by %.2f on new ones",
			epoch, meanError(w, samples[:len(samples)-known]), meanError(w, samples[known:]))
	})
	weights, err := binary.Append(nil, binary.LittleEndian, m.rounded(stretch))
	if err != nil {
		return err
	}
	return os.WriteFile(file, weights, 0o644)
}
