package main

import (
	"context"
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
	const depth, quickDepth, sample = 13, 6, 120
	judge, scout := startReferee(program, depth), startReferee(program, quickDepth)
	defer judge.stop()
	defer scout.stop()
	rng := rand.New(rand.NewPCG(seed, 3))
	puzzles := allImported(rng)
	printProbesHeading()
	printProbes("Imported, every other mate in one | nothing", puzzles, otherMates(puzzles), 0)
	printProbes("Imported, at random | nothing", puzzles, judge.probes(rng, puzzles[:sample]), 0)
	printProbes("Imported, the other wins | nothing", puzzles, judge.otherWins(scout, puzzles), 0)
}

func otherMates(puzzles []puzzle.Puzzle) (probes []probe) {
	for i, p := range puzzles {
		for ply := 0; ply < p.Main.Plies(); ply += 2 {
			for _, m := range p.Main.After(ply).Moves() {
				if m != p.Main.Move(ply+1) && p.Main.After(ply).Play(m).Checkmate() {
					probes = append(probes, probe{i, ply, m, 100, false})
				}
			}
		}
	}
	return probes
}

// otherWins returns up to three moves at each turn that clearly win, and are neither the solution nor mate. Very few of
// Lichess's puzzles have any, so the scout's quick search looks for those that may.
func (r referee) otherWins(scout referee, puzzles []puzzle.Puzzle) (probes []probe) {
	for i, p := range puzzles {
		for ply := 0; ply < p.Main.Plies(); ply += 2 {
			position := p.Main.After(ply)
			others := slices.DeleteFunc(position.Moves(), func(m rules.Move) bool { return m == p.Main.Move(ply+1) || position.Play(m).Checkmate() })
			for n := 0; n < 3 && len(others) > 0; n++ {
				m, chances := scout.best(position, others...)
				if chances < winsClearly-5 {
					break
				}
				if _, chances = r.best(position, m); chances >= winsClearly {
					probes = append(probes, probe{i, ply, m, chances, n == 0})
				}
				others = slices.DeleteFunc(others, func(other rules.Move) bool { return other == m })
			}
		}
	}
	return probes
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
