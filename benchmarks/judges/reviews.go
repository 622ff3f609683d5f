package main

import (
	"context"
	"fmt"

	"boardsight/internal/chess/engine"
	"boardsight/internal/chess/outcome"
	"boardsight/internal/chess/review"
	"boardsight/solver"
)

// By the analysis, a big mistake loses so many points of chances, and a false alarm fewer than so many.
const bigMistake, falseAlarm = 20, 5

// loss is what a half-move cost by the analysis, which has nothing for the first, nor for a mate.
func (g analysedGame) loss(ply int) (points float64, known bool) {
	if ply < 2 || ply > len(g.chances) {
		return 0, false
	}
	points = g.chances[ply-2] - g.chances[ply-1]
	if g.After(ply-1).Turn() == solver.Black {
		points = -points
	}
	return points, true
}

func printReviewHeading() {
	fmt.Println("| Engine | Big mistakes found | False alarms | Left out, beside a mate | 80 half-moves |\n|---|---|---|---|---|")
}

func measureReviews(games []analysedGame, program string) {
	engines := engine.NewRunner(engine.Config{Program: program, OnFailure: func(f engine.Failure) { check(f) }})
	var name string
	var big, found, listed, alarms, mates, plies int
	start := cpuTime()
	for _, g := range games {
		// These are the mistakes that a member is shown.
		r := outcome.Trusted(g.Game, must(review.Game(context.Background(), engines, g.Game, nil)))
		name, plies = r.Engine, plies+g.Plies()
		for ply := range g.Plies() + 1 {
			loss, known := g.loss(ply)
			m, isListed := r.At(ply)
			big += count(loss >= bigMistake)
			found += count(loss >= bigMistake && isListed)
			switch {
			case !known || !isListed:
			case loss < falseAlarm && besideShortMate(m):
				mates++
			default:
				listed++
				alarms += count(loss < falseAlarm)
			}
		}
	}
	engines.Close()
	fmt.Printf("| %s | %.0f%% (%d of %d) | %.1f%% (%d of %d) | %d | %.1f s |\n", name, percent(found, big), found, big,
		percent(alarms, listed), alarms, listed, mates, (cpuTime()-start).Seconds()*80/float64(plies))
}

// besideShortMate reports whether a move missed or allowed a mate within three. A review lists those on purpose, even
// when they cost no chances.
func besideShortMate(m review.Mistake) bool {
	moves, mates := max(m.Better.Score, -m.Played.Score).MateIn()
	return mates && moves <= 3
}

func count(is bool) int {
	if is {
		return 1
	}
	return 0
}
