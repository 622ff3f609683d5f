package main

import (
	"context"
	"fmt"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"time"

	"boardsight/internal/chess/engine"
	"boardsight/internal/chess/review"
	"boardsight/internal/chess/rules"
	"boardsight/internal/chess/written"
	"boardsight/internal/progress"
	"boardsight/internal/puzzle"
	"boardsight/internal/puzzle/deal"
	"boardsight/internal/puzzle/kinds"
	"boardsight/internal/testkit/outsidedata"
)

// These are points of chances. A move clearly wins from +4.5, and does not win under +1.7.
const winsClearly, mayWin = 84, 65

// A probe is a move off a puzzle's line, with the referee's opinion of it.
type probe struct {
	puzzle, ply int
	move        rules.Move
	chances     float64
	nextBest    bool
}

// perFile is the most puzzles that a file can have, which leaves each of them the least work.
const perFile = 120

// measureOffLine grades moves that are not the solution, in the bank's tactics and in written puzzles.
func measureOffLine(program string, seed uint64) {
	const depth, sample = 13, 3 * perFile
	judge := startReferee(program, depth)
	defer judge.stop()
	printProbesHeading()

	rng := rand.New(rand.NewPCG(seed, 1))
	var puzzles []puzzle.Puzzle
	for n := range sample {
		puzzles = append(puzzles, must(deal.Deal(rng, deal.Spec{Kind: kinds.Tactics, Level: 1 + n%progress.MaxLevel})))
	}
	probes := judge.probes(rng, puzzles)
	printProbes("The bank | `makebank`", puzzles, probes, 0)
	// Lichess's puzzles seldom have a second move that wins, so the bank's are set as files too.
	measureAsFiles("The bank's, as files", program, puzzles, probes)

	rng = rand.New(rand.NewPCG(seed, 7))
	puzzles = sampleOfWritten(rng, sample)
	measureAsFiles("Lichess's, as files", program, puzzles, judge.probes(rng, puzzles))
}

func measureAsFiles(name, program string, puzzles []puzzle.Puzzle, probes []probe) {
	for i := range puzzles {
		puzzles[i].Ratings = nil
	}
	printProbes(name+" | nothing", puzzles, probes, 0)
	for _, host := range []struct{ name, program string }{{"Stockfish", program}, {"the built-in search", ""}} {
		engines, began := engine.NewRunner(engine.Config{Program: host.program}), cpuTime()
		for file := range slices.Chunk(puzzles, perFile) {
			check(deal.Rate(context.Background(), file, func(ctx context.Context, line rules.Game, nodes int) ([]review.Ratings, error) {
				return review.RateLine(ctx, engines, line, nodes)
			}))
		}
		engines.Close()
		printProbes(name+" | "+host.name, puzzles, probes, (cpuTime()-began)*perFile/time.Duration(len(puzzles)))
	}
}

// sampleOfWritten reads some rows of the Lichess puzzle database as a coach's puzzles.
func sampleOfWritten(rng *rand.Rand, size int) (puzzles []puzzle.Puzzle) {
	rows := strings.Split(strings.TrimSpace(string(must(os.ReadFile(outsidedata.Path("positions.csv"))))), "\n")
	for _, i := range rng.Perm(len(rows) - 1)[:size] {
		puzzles = append(puzzles, deal.FromWritten(must(written.Read(must(written.Split(rows[0]+"\n"+rows[1+i])), 0))))
	}
	return puzzles
}

// probes picks one of the solver's turns in each puzzle, and judges the next best move there and a few at random.
func (r referee) probes(rng *rand.Rand, puzzles []puzzle.Puzzle) (probes []probe) {
	const atRandom = 3
	for i, p := range puzzles {
		ply := 2 * rng.IntN((p.Main.Plies()+1)/2)
		position := p.Main.After(ply)
		others := slices.DeleteFunc(position.Moves(), func(m rules.Move) bool { return m == p.Main.Move(ply+1) })
		if len(others) == 0 {
			continue
		}
		second, chances := r.best(position, others...)
		probes = append(probes, probe{i, ply, second, chances, true})
		others = slices.DeleteFunc(others, func(m rules.Move) bool { return m == second })
		for _, n := range rng.Perm(len(others))[:min(atRandom, len(others))] {
			// No move is better than the next best, so if that does not win there is no need to search.
			other := probe{i, ply, others[n], chances, false}
			if chances >= mayWin {
				_, other.chances = r.best(position, other.move)
			}
			probes = append(probes, other)
		}
	}
	return probes
}

// A share counts the faults among some moves.
type share struct{ faults, of int }

func (s *share) add(counts, fault bool) {
	s.faults, s.of = s.faults+count(counts && fault), s.of+count(counts)
}

func (s share) String() string {
	return fmt.Sprintf("%.1f%% (%d of %d)", percent(s.faults, s.of), s.faults, s.of)
}

func printProbesHeading() {
	fmt.Println("\n| Puzzles | Rated by | Clearly winning, called wrong | Of the next best alone | Not winning, let through | Of the next best alone | p99 | Setting a file |")
	fmt.Println("|---|---|---|---|---|---|---|---|")
}

func printProbes(name string, puzzles []puzzle.Puzzle, probes []probe, setting time.Duration) {
	var harsh, harshOfNextBest, lenient, lenientOfNextBest share
	var times []time.Duration
	for _, probe := range probes {
		p, began := puzzles[probe.puzzle], cpuTime()
		accepted := accepts(grade(p.After(p.Main.Part(0, probe.ply).UCI()), probe.move))
		times = append(times, cpuTime()-began)
		harsh.add(probe.chances >= winsClearly, !accepted)
		harshOfNextBest.add(probe.nextBest && probe.chances >= winsClearly, !accepted)
		lenient.add(probe.chances < mayWin, accepted)
		lenientOfNextBest.add(probe.nextBest && probe.chances < mayWin, accepted)
	}
	slices.Sort(times)
	fmt.Printf("| %s | %v | %v | %v | %v | %d ms | %.0f s |\n",
		name, harsh, harshOfNextBest, lenient, lenientOfNextBest, times[len(times)*99/100].Milliseconds(), setting.Seconds())
}
