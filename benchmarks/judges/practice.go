package main

import (
	"context"
	"encoding/json"
	"math"
	"math/rand/v2"
	"os"
	"slices"

	"boardsight/internal/chess/engine"
	"boardsight/internal/chess/rules"
	"boardsight/solver"
)

// printPracticeGames makes games with mistakes in them, and prints them with an analysis as Lichess does. Budgets and
// thresholds are chosen on these, so that the real games stay a fair test.
func printPracticeGames(stockfish string, games int, seed uint64) {
	players := must(engine.Start(context.Background(), stockfish))
	defer players.Close()
	analyst := engine.NewRunner(engine.Config{Program: stockfish, OnFailure: func(f engine.Failure) { check(f) }})
	defer analyst.Close()
	random := rand.New(rand.NewPCG(seed, 0))
	for range games {
		g := playLikePeople(players, random)
		sent := sentGame{Moves: g.MoveText()}
		check(analyst.Do(context.Background(), func(e engine.Engine) error {
			for _, score := range analyse(e, g)[1:] {
				sent.Analysis = append(sent.Analysis, sentScore{Eval: int(score)})
			}
			return nil
		}))
		check(json.NewEncoder(os.Stdout).Encode(sent))
	}
}

// playLikePeople has each side look only a few half-moves ahead, and choose loosely among the moves that seem good.
func playLikePeople(players *engine.Program, random *rand.Rand) rules.Game {
	const longest, hopeless, patience = 110, 800, 6
	deepest, looseness := 2+random.IntN(6), 25+45*random.Float64()
	g := rules.NewGame(rules.Start(), nil)
	for decided := 0; g.Plies() < longest && decided < patience && len(g.Last().Moves()) > 0 && !g.Drawn(); {
		search := engine.Search{Position: g.Last(), Depth: 1 + random.IntN(deepest), Lines: 8}
		ranked, _, err := players.Rank(context.Background(), search)
		check(err)
		if max(ranked[0].Score, -ranked[0].Score) > hopeless {
			decided++
		}
		var chosen rules.Move
		liking := math.Inf(-1)
		for _, j := range ranked {
			if seems := float64(j.Score) + looseness*random.ExpFloat64(); seems > liking {
				chosen, liking = j.Line[0], seems
			}
		}
		g = g.Then(chosen)
	}
	return g
}

// analyse returns White's score in each position. It looks longer on both sides of a swing.
func analyse(e engine.Engine, g rules.Game) []engine.Score {
	const short, long, swing = 50_000, 220_000, 12
	scores := make([]engine.Score, g.Plies()+1)
	look := func(ply, nodes int) {
		scores[ply] = must(e.Judge(context.Background(), g.Part(0, ply), engine.Ask{Nodes: nodes})).Score
		if g.After(ply).Turn() == solver.Black {
			scores[ply] = -scores[ply]
		}
	}
	for ply := range slices.Backward(scores) {
		look(ply, short)
	}
	first := slices.Clone(scores)
	swings := func(a, b int) bool {
		return a >= 0 && b < len(first) && math.Abs(first[a].Chances()-first[b].Chances()) >= swing
	}
	for ply := range slices.Backward(scores) {
		if swings(ply-1, ply) || swings(ply, ply+1) {
			look(ply, long)
		}
	}
	if g.Drawn() {
		scores[g.Plies()] = 0
	}
	return scores
}
