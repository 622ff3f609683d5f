package practice

import (
	"context"

	"boardsight/commands/internal/play"
	"boardsight/commands/internal/refusal"
	"boardsight/internal/chat"
	"boardsight/internal/progress"
	"boardsight/internal/puzzle"
	"boardsight/internal/say"
	"boardsight/internal/say/msg"
	"boardsight/internal/store"
)

// TourMode is for the legs of a knight's tour, whose moves are counted against the fewest.
func (c *Commands) TourMode() play.Mode {
	return play.Mode{
		InOrder: true,
		Title: func(a store.Assignment) say.Message {
			return msg.TourTitle(a.Kind.Title, a.Leg, len(a.Kind.Tour().Legs))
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

// nextLeg resumes a tour, or starts it again after its last leg.
func (c *Commands) nextLeg(ctx context.Context, user string, kind *puzzle.Kind) (puzzle.Puzzle, error) {
	tour := kind.Tour()
	done, err := c.Store.Tour(ctx, user, kind.ID)
	if err == nil && done.Legs == len(tour.Legs) {
		done, err = progress.Tour{}, c.Store.RestartTour(ctx, user, kind.ID)
	}
	if err != nil {
		return puzzle.Puzzle{}, refusal.CannotSave(err)
	}
	return tour.Legs[done.Legs], nil
}

func tourScore(tour puzzle.Tour, done progress.Tour) say.Message {
	score := msg.TourSoFar(done.Moves, tour.ParOfFirst(done.Legs))
	if done.Legs == len(tour.Legs) {
		score = msg.TourComplete(done.Moves, tour.Par)
	}
	if done.Shown > 0 {
		return say.Sentences(score, msg.TourShown(done.Shown))
	}
	return score
}

// addTourScore puts the score so far under a leg that is over.
func (c *Commands) addTourScore(ctx context.Context, o play.Outcome, reply *chat.Reply) {
	next := &reply.Buttons[0][0]
	done, err := c.Store.Tour(ctx, o.From.User, o.Kind.ID)
	if err != nil {
		return // the answer is stored by now, so its verdict must not be lost over this
	}
	reply.Footer = tourScore(o.Kind.Tour(), done)
	if done.Legs == len(o.Kind.Tour().Legs) {
		next.Label = msg.TourStartAgain()
	}
}
