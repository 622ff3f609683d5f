package main

import (
	"fmt"
	"math/rand/v2"

	"boardsight/internal/chess/rules"
	"boardsight/internal/progress"
	"boardsight/internal/puzzle"
	"boardsight/internal/puzzle/deal"
	"boardsight/internal/puzzle/kinds"
)

// measureLines has Stockfish solve puzzles as they are dealt.
func measureLines(program string, seed uint64) {
	const sample, depth = 400, 14
	judge := startReferee(program, depth)
	defer judge.stop()
	rng := rand.New(rand.NewPCG(seed, 0))
	fmt.Println("\n| Kind | Solved by Stockfish |\n|---|---|")
	for _, kind := range []*puzzle.Kind{kinds.Tactics, kinds.Defend} {
		solved := 0
		for n := range sample {
			solved += count(judge.solves(must(deal.Deal(rng, deal.Spec{Kind: kind, Level: 1 + n%progress.MaxLevel}))))
		}
		fmt.Printf("| `%s` | %.1f%% (%d of %d) |\n", kind.ID, percent(solved, sample), solved, sample)
	}
}

func accepts(v puzzle.Verdict) bool { return v.Right || v.GoesOn }

func grade(p puzzle.Puzzle, m rules.Move) puzzle.Verdict {
	return p.Grade(must(p.Kind.Input(p.Question).Parse(p.Question, m.String())))
}

// solves gives the engine one try at each move.
func (r referee) solves(p puzzle.Puzzle) bool {
	for at := p.After(""); ; {
		move, _ := r.best(at.Played.Last())
		v := grade(at, move)
		if !v.GoesOn || v.Played == nil {
			return v.Right
		}
		at = p.After(v.Played.UCI())
	}
}
