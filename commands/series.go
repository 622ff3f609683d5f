package commands

import (
	"context"
	"errors"
	"fmt"

	"boardsight/internal/chat"
	"boardsight/internal/drill"
	"boardsight/internal/store"
)

func seriesOption() chat.Option {
	return chat.Option{Name: "id", Required: true, Description: "The ID of the homework or the race."}
}

// addSeries stores a homework or a race that a coach has set.
func (t *trainer) addSeries(ctx context.Context, req chat.Request, series *store.Series, admit func(open int) error) error {
	series.ID, series.Guild, series.Author, series.Created = newID(), req.Guild, req.User, t.clock.Now()
	err := t.store.AddSeries(ctx, *series, admit)
	if _, refused := errors.AsType[*chat.Error](err); refused {
		return err
	}
	return cannotSave(err)
}

// findSeries returns the homework or the race behind a button.
func (t *trainer) findSeries(ctx context.Context, req chat.Request, source store.Source) (store.Series, error) {
	series, err := t.store.Series(ctx, req.Guild, req.Text("id"))
	if errors.Is(err, store.ErrNotFound) || err == nil && series.Source != source {
		return series, chat.Refuse("I no longer have that %s.", source)
	}
	if err == nil && req.Post != "" && series.Message == "" {
		// The reply to a command has no ID until somebody taps it.
		series.Channel, series.Message = req.Channel, req.Post
		err = t.store.SetSeriesPost(ctx, series.ID, series.Channel, series.Message)
	}
	if err != nil {
		return series, cannotSave(err)
	}
	return series, nil
}

// seriesPuzzle completes an assignment that has its series, step and any author.
// The puzzle is dealt by whoever gets there first.
func (t *trainer) seriesPuzzle(ctx context.Context, a store.Assignment, deal func(seen []string) (drill.Puzzle, error)) (store.Assignment, error) {
	a.ID, a.Guild, a.Source = store.IDFor(fmt.Sprintf("%s %s %d", a.Series.ID, a.Author, a.Step)), a.Series.Guild, a.Series.Source
	stored, err := t.store.Assignment(ctx, a.Guild, a.ID)
	if errors.Is(err, store.ErrNotFound) {
		seen, seenErr := t.store.SeenIn(ctx, a.Series.ID, a.Author)
		if seenErr != nil {
			return a, cannotSave(seenErr)
		}
		a.Puzzle, err = deal(seen)
		if err != nil {
			return a, err
		}
		a.Summary, a.Created = a.Question.Summary(), t.clock.Now()
		stored, err = t.store.AddOrGetAssignment(ctx, a)
	}
	if err != nil {
		return a, cannotSave(err)
	}
	return stored, nil
}

// relativeTime is drawn by Discord as "in 3 minutes", and counts down by itself.
func relativeTime(unix int64) string { return fmt.Sprintf("<t:%d:R>", unix) }
