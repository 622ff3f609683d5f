package main

import (
	"context"
	"fmt"
	"slices"
	"time"

	"boardsight/internal/chess/rules"
	"boardsight/internal/puzzle"
	"boardsight/internal/puzzle/kinds"
)

// A tally counts the puzzles of one way of dealing, their answers, and the answers that lose.
type tally struct{ puzzles, praised, losing int }

func (t *tally) add(puzzles []puzzle.Puzzle, loses func(rules.Move) bool) {
	for _, p := range puzzles {
		t.puzzles++
		for _, m := range p.Moves() {
			t.praised, t.losing = t.praised+1, t.losing+count(loses(m))
		}
	}
}

func (t tally) print(dealing string) {
	fmt.Printf("| %s | %d | %d | %.1f%% (%d) |\n", dealing, t.puzzles, t.praised, percent(t.losing, t.praised), t.losing)
}

// measureDrills deals win and fork from every position of the games, with and without the check of their answers.
func measureDrills(games []analysedGame, program string) {
	judge := startReferee(program, 12)
	defer judge.stop()
	var byTerms, checked tally
	var refused, refusedButFine int
	var times []time.Duration
	for _, g := range games {
		for ply := range g.Plies() + 1 {
			for _, kind := range []*puzzle.Kind{kinds.Find("win"), kinds.Find("fork")} {
				unchecked := kind.In(g.Game, ply, 0)
				if len(unchecked) == 0 {
					continue
				}
				start := cpuTime()
				dealt, _, _ := kind.On(context.Background(), g.Game, ply, nil) // it fails only if its context stops it
				times = append(times, cpuTime()-start)
				p := g.After(ply)
				best, after := judge.chances(p), make(map[rules.Move]float64)
				for _, m := range unchecked[0].Moves() {
					after[m] = 100 - judge.chances(p.Play(m))
					if len(dealt) > 0 && !slices.Contains(dealt[0].Moves(), m) {
						refused, refusedButFine = refused+1, refusedButFine+count(best-after[m] < falseAlarm)
					}
				}
				loses := func(m rules.Move) bool { return best-after[m] >= bigMistake && after[m] < 50 }
				byTerms.add(unchecked, loses)
				checked.add(dealt, loses)
			}
		}
	}
	fmt.Println("\n| Dealing | Puzzles | Praised moves | Of those, losing |\n|---|---|---|---|")
	byTerms.print("By the terms alone")
	checked.print("With the built-in search")
	slices.Sort(times)
	fmt.Printf("\nIn the puzzles that are dealt, %d moves are called losing, and %d of those cost under %d points.\n",
		refused, refusedButFine, falseAlarm)
	fmt.Printf("Checking a position: median %d ms, slowest %d ms.\n", times[len(times)/2].Milliseconds(), slices.Max(times).Milliseconds())
}
