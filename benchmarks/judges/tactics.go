package main

import (
	"fmt"
	"math/rand/v2"
	"slices"

	"boardsight/internal/chess/rules"
	"boardsight/internal/progress"
	"boardsight/internal/puzzle"
	"boardsight/internal/puzzle/deal"
	"boardsight/internal/puzzle/kinds"
)

// measureLines has Stockfish solve puzzles as they are dealt, and then try the best move that is not the solution.
func measureLines(program string, seed uint64) {
	const sample, depth, clearlyWins, wellAhead = 400, 14, 85, 65
	judge := startReferee(program, depth)
	defer judge.stop()
	rng := rand.New(rand.NewPCG(seed, 0))
	fmt.Println("\n| Kind | Solved by Stockfish | Next best move: called wrong, but clearly wins | Called good, but is not well ahead |\n|---|---|---|---|")
	for _, kind := range []*puzzle.Kind{kinds.Tactics, kinds.Find("defend")} {
		var solved, calledWrong, harsh, calledGood, flattering int
		for n := range sample {
			p := must(deal.Deal(rng, deal.Spec{Kind: kind, Level: 1 + n%progress.MaxLevel}))
			solved += count(judge.solves(p))
			others := slices.DeleteFunc(p.Game.Last().Moves(), func(m rules.Move) bool { return m == p.Main.Move(1) || slices.Contains(p.Also, m) })
			switch second, chances := judge.best(p.Game.Last(), others...); {
			case len(others) == 0:
			case accepts(grade(p, second)):
				calledGood, flattering = calledGood+1, flattering+count(chances < wellAhead)
			default:
				calledWrong, harsh = calledWrong+1, harsh+count(chances >= clearlyWins)
			}
		}
		fmt.Printf("| `%s` | %.1f%% (%d of %d) | %d of %d | %d of %d |\n",
			kind.ID, percent(solved, sample), solved, sample, harsh, calledWrong, flattering, calledGood)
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
