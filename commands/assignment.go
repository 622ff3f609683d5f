package commands

import (
	"context"
	"crypto/rand"
	"errors"
	"strings"

	"boardsight/internal/chat"
	"boardsight/internal/progress"
	"boardsight/internal/store"
)

// newID is random, so that it says nothing about the puzzle.
func newID() string { return strings.ToLower(rand.Text()[:16]) }

func puzzleOption() chat.Option {
	return chat.Option{Name: "puzzle", Required: true, Description: "The ID of the puzzle."}
}

// addAssignment stores a puzzle that a member has asked for or set.
func (t *trainer) addAssignment(ctx context.Context, a store.Assignment) error {
	a.Created = t.clock.Now()
	return t.store.AddAssignment(ctx, a)
}

// storedAssignment returns the puzzle behind a button, whoever's it is.
func (t *trainer) storedAssignment(ctx context.Context, req chat.Request) (store.Assignment, error) {
	a, err := t.store.Assignment(ctx, req.Guild, req.Text("puzzle"))
	if errors.Is(err, store.ErrNotFound) {
		return a, chat.Refuse("I no longer have that puzzle. `/drill` gives you a new one.")
	}
	if err == nil && req.Post != "" && a.Message == "" {
		// The reply to a command has no ID until somebody taps it.
		a.Channel, a.Message = req.Channel, req.Post
		err = t.store.SetPost(ctx, a.ID, a.Channel, a.Message)
	}
	if err != nil {
		return a, cannotSave(err)
	}
	return a, nil
}

// beginTurn loads the puzzle behind a button, for somebody whom its mode lets answer it.
func (t *trainer) beginTurn(ctx context.Context, req chat.Request) (Turn, error) {
	a, err := t.storedAssignment(ctx, req)
	if err != nil {
		return Turn{}, err
	}
	turn := Turn{Assignment: a, Mode: t.modeOf(a), From: req.Origin, Now: t.clock.Now()}
	if turn.Mode.MayAnswer != nil {
		err = turn.Mode.MayAnswer(ctx, turn)
	}
	return turn, err
}

// beginHelp is beginTurn for a hint or the solution.
func (t *trainer) beginHelp(ctx context.Context, req chat.Request) (Turn, error) {
	turn, err := t.beginTurn(ctx, req)
	if err == nil && turn.Mode.NoHelp != "" {
		err = chat.Refuse("%s", turn.Mode.NoHelp)
	}
	return turn, err
}

// A rule works out what an action does to a member's record.
type rule func(before progress.Record, terms progress.Terms, now progress.Calendar) progress.Change

// record stores an answer or a giving up in one transaction, under the club's date.
func (t *trainer) record(ctx context.Context, turn Turn, act store.Action, decide rule) (change progress.Change, err error) {
	act.Assignment, act.User, act.At = turn.Assignment, turn.From.User, turn.Now
	terms := turn.Mode.Terms(turn)
	var calendar progress.Calendar
	switch {
	case terms.MayScore():
		act.Date, calendar, err = t.calendar(ctx, turn.Guild)
	case turn.Guild != "":
		act.Date, _, err = t.today(ctx, turn.Guild)
	}
	if err == nil {
		act.Periods = calendar.Periods()
		change, err = t.store.Apply(ctx, act, func(before progress.Record) progress.Change { return decide(before, terms, calendar) })
	}
	return change, cannotSave(err)
}
