package commands

import (
	"context"
	"fmt"
	"slices"

	"boardsight/internal/chat"
	"boardsight/internal/drill"
	"boardsight/internal/explain"
	"boardsight/internal/notation"
	"boardsight/render"
	"boardsight/solver"
)

func (t *trainer) statsCommand() chat.Command {
	return chat.Command{
		Name:    "stats",
		Summary: "How am I doing, and where do I go wrong?",
		Details: "Your accuracy in each kind of puzzle, and a map of the squares where your answers went wrong. " +
			"In a server it covers what you did there; anywhere else, all of it.",
		Examples: []chat.Example{{Line: "stats", Meaning: "your own record, for your eyes only"}},
		Private:  true,
		Run:      t.stats,
	}
}

func (t *trainer) stats(ctx context.Context, req chat.Request) (chat.Reply, error) {
	stats, err := t.store.Stats(ctx, req.Guild, req.User)
	if err != nil {
		return chat.Reply{}, cannotSave(err)
	}
	if len(stats.ByKind) == 0 {
		return chat.Reply{
			Title: "No practice yet", Body: "Answer a few puzzles, and this will show what you see well and where you go wrong.",
			Buttons: [][]chat.Button{{{Label: "Try a drill", Line: "drill mixed", Style: chat.Primary}}},
		}, nil
	}
	var lines []string
	for _, kind := range drill.Kinds() {
		if tally := stats.ByKind[kind.ID]; tally.Begun > 0 {
			lines = append(lines, fmt.Sprintf("%s: **%d%%** at the first try (%d of %d), %d solved in all",
				kind.Title, (100*tally.FirstTry+tally.Begun/2)/tally.Begun, tally.FirstTry, tally.Begun, tally.Solved))
		}
	}
	return explain.Card{
		Title: "Your board vision", Lines: append(lines, "", blindSpots(stats.Misses)),
		Diagram: &render.Diagram{Board: solver.StandardBoard(), Misses: stats.Misses},
	}.Reply(), nil
}

func blindSpots(misses map[solver.Square]int) string {
	if len(misses) == 0 {
		return "You have gone wrong on no square yet."
	}
	squares := explain.SortedSquares(misses)
	slices.SortStableFunc(squares, func(a, b solver.Square) int { return misses[b] - misses[a] })
	var worst []string
	for _, s := range squares[:min(len(squares), 3)] {
		worst = append(worst, fmt.Sprintf("**%s** (%d)", notation.Name(s), misses[s]))
	}
	return "The board counts your mistakes by square: where a route or a fork went wrong, or the square that a question was about. " +
		"Look out for " + chat.Listed(worst) + "."
}
