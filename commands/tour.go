package commands

import (
	"context"
	"fmt"

	"boardsight/internal/chat"
	"boardsight/internal/drill"
	"boardsight/internal/explain"
	"boardsight/internal/progress"
	"boardsight/internal/store"
)

// nextLeg resumes a tour, or starts it again after its last leg. It returns the
// score so far too.
func (t *trainer) nextLeg(ctx context.Context, user string, kind *drill.Kind) (drill.Puzzle, string, error) {
	tour := kind.Tour()
	done, err := t.store.Tour(ctx, user, kind.ID)
	if err == nil && done.Legs == len(tour.Legs) {
		done, err = progress.Tour{}, t.store.RestartTour(ctx, user, kind.ID)
	}
	if err != nil {
		return drill.Puzzle{}, "", cannotSave(err)
	}
	return tour.Legs[done.Legs], tourScore(tour, done), nil
}

func tourScore(tour drill.Tour, done progress.Tour) string {
	if done.Legs == 0 {
		return fmt.Sprintf("Par for the whole tour is %d moves.", tour.Par)
	}
	score := fmt.Sprintf("%s against a par of %d", explain.Counted(done.Moves, "move"), tour.ParOfFirst(done.Legs))
	if done.Shown > 0 {
		score += ", with " + explain.Counted(done.Shown, "solution") + " shown"
	}
	if done.Legs == len(tour.Legs) {
		return "Tour complete: " + score + "."
	}
	return "After " + explain.Counted(done.Legs, "leg") + ": " + score + "."
}

// closingButton leads on from a puzzle that is over. On a tour, it also adds the
// score so far to the reply.
func (t *trainer) closingButton(ctx context.Context, user string, a store.Assignment, reply *chat.Reply) chat.Button {
	next := nextButton(a, chat.Primary)
	if a.Leg == 0 {
		return next
	}
	next.Label = "Next leg"
	done, err := t.store.Tour(ctx, user, a.Kind.ID)
	if err != nil {
		return next // the answer is stored by now, so its verdict must not be lost over this
	}
	reply.Footer = tourScore(a.Kind.Tour(), done)
	if done.Legs == len(a.Kind.Tour().Legs) {
		next.Label = "Start again"
	}
	return next
}
