package main

import (
	"context"
	"fmt"
	"maps"
	"math/rand/v2"
	"os"
	"slices"

	"boardsight/internal/chess/rules"
	"boardsight/internal/puzzle"
	"boardsight/internal/puzzle/deal"
	"boardsight/internal/puzzle/lichess"
	"boardsight/internal/testkit/outsidedata"
)

// measureImported grades moves that are not the solution, in puzzles as an import deals them.
func measureImported(program string, seed uint64) {
	const depth, quickDepth, sample, winsWanted = 13, 6, 120, 200
	judge, scout := startReferee(program, depth), startReferee(program, quickDepth)
	defer judge.stop()
	defer scout.stop()
	rng := rand.New(rand.NewPCG(seed, 3))
	puzzles := allImported(rng)
	probes := judge.probes(rng, puzzles[:sample])
	printProbesHeading()
	printProbes("Imported, at random | nothing", puzzles, probes, 0)

	// Few of Lichess's puzzles have a second move that wins, so a quick search looks for those that may.
	probes = nil
	i := 0
	for ; i < len(puzzles) && len(probes) < winsWanted; i++ {
		for main, ply := puzzles[i].Main, 0; ply < main.Plies(); ply += 2 {
			position := main.After(ply)
			others := slices.DeleteFunc(position.Moves(), func(m rules.Move) bool { return m == main.Move(ply+1) || position.Play(m).Checkmate() })
			// Up to three moves are taken from one position.
			for n := 0; n < 3 && len(others) > 0; n++ {
				m, chances := scout.best(position, others...)
				if chances < winsClearly-5 {
					break
				}
				if _, chances = judge.best(position, m); chances >= winsClearly {
					probes = append(probes, probe{i, ply, m, chances, n == 0})
				}
				others = slices.DeleteFunc(others, func(other rules.Move) bool { return other == m })
			}
		}
	}
	printProbes(fmt.Sprintf("Imported, the other wins in %d | nothing", i), puzzles, probes, 0)
}

// allImported returns the puzzles that an import keeps of the sample, each once and in a random order.
func allImported(rng *rand.Rand) (puzzles []puzzle.Puzzle) {
	file := must(os.Open(outsidedata.Path("positions.csv")))
	selection, byID := must(lichess.Read(context.Background(), file)), make(map[string]deal.Imported)
	check(file.Close())
	for _, shelf := range selection.Shelves {
		for _, p := range shelf {
			byID[p.ID] = p
		}
	}
	for _, id := range slices.Sorted(maps.Keys(byID)) {
		puzzles = append(puzzles, must(byID[id].Puzzle(deal.Spec{})))
	}
	rng.Shuffle(len(puzzles), func(i, j int) { puzzles[i], puzzles[j] = puzzles[j], puzzles[i] })
	return puzzles
}
