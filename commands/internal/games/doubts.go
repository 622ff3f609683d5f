package games

import (
	"context"
	"fmt"

	"boardsight/commands/internal/heavy"
	"boardsight/internal/chat"
	"boardsight/internal/chess/review"
	"boardsight/internal/chess/rules"
	"boardsight/internal/drill"
)

// Doubts says where the engine would play otherwise than some written puzzles do. That may give their answers away.
func (r *Reviewer) Doubts(ctx context.Context, from chat.Origin, puzzles []drill.Puzzle) (remarks []string, err error) {
	var lines []rules.Game
	for _, p := range puzzles {
		lines = append(lines, p.Main)
	}
	from.Tell("Checking the solutions…")
	doubts, err := heavy.Do(ctx, r.Heavy, from, func(ctx context.Context) ([]review.Doubt, error) { return review.Doubts(ctx, r.Engines, lines) })
	for i, doubt := range doubts {
		if doubt.Ply > 0 {
			remarks = append(remarks, fmt.Sprintf("In puzzle %d, the engine doubts %s and would play %s. Your line stands.",
				i+1, lines[i].Numbered(doubt.Ply), lines[i].After(doubt.Ply-1).Numbered(doubt.Better)))
		}
	}
	return firstOf(remarks, "It doubts %d more."), err
}
