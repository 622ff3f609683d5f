package position

import (
	"context"
	"errors"
	"fmt"
	"time"

	"boardsight/commands/internal/heavy"
	"boardsight/internal/chat"
	"boardsight/internal/chess/engine"
	"boardsight/internal/chess/review"
	"boardsight/internal/store"
)

// A review does not wait longer than this for the database. Without one, it is only not kept.
const keepingTime = 2 * time.Second

func (v gameView) question(user string) store.Question {
	return store.Question{Owner: v.owner(user), Line: v.line()}
}

// reviewOf returns the review that was kept of a game, or waits its turn and makes one.
func (c *Commands) reviewOf(ctx context.Context, from chat.Origin, v gameView) (store.Review, error) {
	if kept, ok := c.keptReview(ctx, from.User, v); ok {
		return kept, nil
	}
	from.Tell("Waiting for my turn to go through the game…")
	return heavy.Do(ctx, c.Heavy, from, func(ctx context.Context) (r store.Review, err error) {
		// A class may have asked for the same game.
		if kept, ok := c.keptReview(ctx, from.User, v); ok {
			return kept, nil
		}
		r.ProgramWanted = c.HasProgram
		r.Review, err = review.Game(ctx, c.Engines, v.Game, func(percent int) {
			from.Tell(fmt.Sprintf("Going through the game: %d%%", percent))
		})
		if err == nil {
			c.keep(ctx, from.User, v, r)
		}
		return r, err
	})
}

// keptReview passes over one from before the host changed engines. One for which the
// built-in search stood in serves its buttons, but typing the command tries the program again.
func (c *Commands) keptReview(ctx context.Context, user string, v gameView) (store.Review, bool) {
	ctx, cancel := context.WithTimeout(ctx, keepingTime)
	defer cancel()
	kept, err := c.Store.Review(ctx, v.question(user))
	if err != nil && !errors.Is(err, store.ErrNotFound) {
		c.Log.Warn("cannot look for a game's review", "error", err)
	}
	stoodIn := kept.ProgramWanted && kept.Engine == engine.BuiltinName
	return kept, err == nil && kept.ProgramWanted == c.HasProgram && (!stoodIn || !v.asksAfresh)
}

func (c *Commands) keep(ctx context.Context, user string, v gameView, r store.Review) {
	ctx, cancel := context.WithTimeout(ctx, keepingTime)
	defer cancel()
	if err := c.Store.SaveReview(ctx, v.question(user), r, c.Clock.Now()); err != nil {
		c.Log.Warn("cannot keep a game's review", "error", err)
	}
}

// triesAt judges every move before a mistake the first time that one is tried, so that
// each member gets the same verdict.
func (c *Commands) triesAt(ctx context.Context, from chat.Origin, v gameView, r store.Review, m review.Mistake) ([]review.Try, error) {
	if tries := r.Tries[m.Ply]; tries != nil {
		return tries, nil
	}
	from.Tell("Looking at your move…")
	return heavy.Do(ctx, c.Heavy, from, func(ctx context.Context) (tries []review.Try, err error) {
		if kept, ok := c.keptReview(ctx, from.User, v); ok {
			r = kept
		}
		if tries := r.Tries[m.Ply]; tries != nil {
			return tries, nil
		}
		if tries, err = review.Tries(ctx, c.Engines, v.Game, m); err != nil {
			return nil, err
		}
		if r.Tries == nil {
			r.Tries = make(map[int][]review.Try)
		}
		r.Tries[m.Ply] = tries
		c.keep(ctx, from.User, v, r)
		return tries, nil
	})
}
