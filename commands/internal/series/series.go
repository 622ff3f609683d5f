// Package series is what homework and races share: a row of puzzles, each dealt when it
// is first reached.
package series

import (
	"context"
	"errors"
	"fmt"

	"boardsight/commands/internal/refusal"
	"boardsight/internal/chat"
	"boardsight/internal/clock"
	"boardsight/internal/progress"
	"boardsight/internal/puzzle/stored"
	"boardsight/internal/say"
	"boardsight/internal/say/msg"
	"boardsight/internal/store"
)

// A Keeper stores series and finds them again.
type Keeper struct {
	Store *store.Store
	Clock clock.Clock
}

// refusals has the words for each kind of series.
var refusals = map[store.Purpose]struct{ gone, notReached func() say.Message }{
	store.Homework: {msg.SeriesHomeworkGone, msg.SeriesHomeworkNotReached},
	store.Race:     {msg.SeriesRaceGone, msg.SeriesRaceNotReached},
	store.Rush:     {msg.SeriesRushGone, msg.RushNotYours},
}

// Option names a series in a button's line.
func Option() chat.Option {
	return chat.Option{Name: "id", Required: true, Description: msg.SeriesOption()}
}

// Add stores a race or a rush.
func (k *Keeper) Add(ctx context.Context, req chat.Request, set *store.Series) error {
	set.ID, set.Guild, set.Author, set.Created = store.NewID(k.Clock.Now()), req.Guild, req.User, k.Clock.Now()
	return refusal.CannotSave(k.Store.AddSeries(ctx, *set))
}

// CheckReached refuses a member who has not come as far as a puzzle that all share.
func (k *Keeper) CheckReached(ctx context.Context, a store.Assignment, user string) error {
	run, err := k.Store.Run(ctx, a.Series.ID, user)
	if errors.Is(err, store.ErrNotFound) || err == nil && a.Step > run.NextStep() {
		return chat.Refuse(refusals[a.Purpose].notReached())
	}
	return refusal.CannotSave(err)
}

// Find returns the homework, race or rush behind a button.
func (k *Keeper) Find(ctx context.Context, req chat.Request, source store.Purpose) (store.Series, error) {
	set, err := k.Store.Series(ctx, req.Guild, req.Text("id"))
	if errors.Is(err, store.ErrNotFound) || err == nil && set.Source != source {
		return set, chat.Refuse(refusals[source].gone())
	}
	if err == nil && req.Post != "" && set.Message == "" {
		// The reply to a command has no ID until somebody taps it.
		set.Channel, set.Message = req.Channel, req.Post
		err = k.Store.SetSeriesPost(ctx, set.ID, set.Channel, set.Message)
	}
	return set, refusal.CannotSave(err)
}

// Puzzle returns the puzzle at one step of a series. a must have its Series and Step, and its Author unless everybody shares the puzzle.
// If nobody has reached that step yet, it calls deal and stores the result.
func (k *Keeper) Puzzle(ctx context.Context, a store.Assignment, deal func(a *store.Assignment, seen []string) error) (store.Assignment, error) {
	a.ID, a.Guild, a.Purpose = store.IDFor(fmt.Sprintf("%s %s %d", a.Series.ID, a.Author, a.Step)), a.Series.Guild, a.Series.Source
	dealt, err := k.Store.Assignment(ctx, a.Guild, a.ID)
	if errors.Is(err, store.ErrNotFound) {
		seen, seenErr := k.Store.SeenIn(ctx, a.Series.ID, a.Author)
		if seenErr != nil {
			return a, refusal.CannotSave(seenErr)
		}
		if err := deal(&a, seen); err != nil {
			return a, err
		}
		a.Created = k.Clock.Now()
		a.Summary = progress.Trace{Summary: stored.SummaryKey(a.Question)}.ForCoaches(a.FromAccount).Summary
		dealt, err = k.Store.AddOrGetAssignment(ctx, a)
	}
	if err != nil {
		return a, refusal.CannotSave(err)
	}
	return dealt, nil
}
