package practice

import (
	"context"
	"fmt"

	"boardsight/commands/internal/play"
	"boardsight/commands/internal/refusal"
	"boardsight/internal/chat"
	"boardsight/internal/explain"
	"boardsight/internal/progress"
	"boardsight/internal/puzzle"
	"boardsight/internal/say"
	"boardsight/internal/store"
)

// TourMode is for the legs of a knight's tour, which count against par.
func (c *Commands) TourMode() play.Mode {
	return play.Mode{
		Name: "tour", InOrder: true,
		Title: func(a store.Assignment) say.Message {
			return say.Todo(fmt.Sprintf("%s, leg %d of %d", a.Kind.Title.Todo(), a.Leg, len(a.Kind.Tour().Legs)))
		},
		Stakes: func(turn play.Turn) progress.Stakes { return progress.TourLeg{Leg: turn.Leg, Par: turn.Best} },
		After: func(ctx context.Context, o play.Outcome, reply *chat.Reply) error {
			if o.Over() {
				c.addTourScore(ctx, o, reply)
			}
			return nil
		},
	}
}

// nextLeg resumes a tour, or starts it again after its last leg. It returns the
// score so far too.
func (c *Commands) nextLeg(ctx context.Context, user string, kind *puzzle.Kind) (puzzle.Puzzle, string, error) {
	tour := kind.Tour()
	done, err := c.Store.Tour(ctx, user, kind.ID)
	if err == nil && done.Legs == len(tour.Legs) {
		done, err = progress.Tour{}, c.Store.RestartTour(ctx, user, kind.ID)
	}
	if err != nil {
		return puzzle.Puzzle{}, "", refusal.CannotSave(err)
	}
	return tour.Legs[done.Legs], tourScore(tour, done), nil
}

func tourScore(tour puzzle.Tour, done progress.Tour) string {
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

// addTourScore puts the score so far under a leg that is over.
func (c *Commands) addTourScore(ctx context.Context, o play.Outcome, reply *chat.Reply) {
	next := &reply.Buttons[0][0]
	next.Label = say.Todo("Next leg")
	done, err := c.Store.Tour(ctx, o.From.User, o.Kind.ID)
	if err != nil {
		return // the answer is stored by now, so its verdict must not be lost over this
	}
	reply.Footer = say.Todo(tourScore(o.Kind.Tour(), done))
	if done.Legs == len(o.Kind.Tour().Legs) {
		next.Label = say.Todo("Start again")
	}
}
