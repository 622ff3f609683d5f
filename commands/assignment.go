package commands

import (
	"context"
	"crypto/rand"
	"errors"
	"strings"
	"time"

	"boardsight/internal/chat"
	"boardsight/internal/drill"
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

// findAssignment returns it only to somebody who may answer it.
func (t *trainer) findAssignment(ctx context.Context, req chat.Request) (store.Assignment, error) {
	a, err := t.storedAssignment(ctx, req)
	if err != nil {
		return a, err
	}
	return a, t.checkTurn(ctx, req.User, a)
}

// loadAssignment adds what the puzzle means for the record of the member who tapped it.
func (t *trainer) loadAssignment(ctx context.Context, req chat.Request) (store.Assignment, progress.Terms, error) {
	a, err := t.findAssignment(ctx, req)
	if err != nil {
		return a, progress.Terms{}, err
	}
	return a, termsOf(a, req.Origin, t.clock.Now()), nil
}

// loadForHelp is loadAssignment for a hint or the solution.
func (t *trainer) loadForHelp(ctx context.Context, req chat.Request) (store.Assignment, progress.Terms, error) {
	a, terms, err := t.loadAssignment(ctx, req)
	if err == nil && terms.Race != nil {
		err = chat.Refuse("There is no help in a race. Afterwards, `/drill mistakes` brings back the ones that you missed.")
	}
	return a, terms, err
}

func termsOf(a store.Assignment, from chat.Origin, now time.Time) progress.Terms {
	switch {
	case a.ForClub:
		contest := progress.Contest{Guild: a.Guild, Author: a.Author, Closed: !a.Closed.IsZero(), ForTheClass: a.RetryOf != ""}
		return progress.Terms{
			Scoring: contest.ScoringFor(from.User), Day: a.Day, Posted: a.Created,
			FewAnswers: !a.Kind.Input(a.Question).ManyAnswers, ByMember: a.Source == store.Challenge && !a.ByCoach,
		}
	case a.Source == store.Homework:
		homework := progress.Homework{Step: a.Step, Steps: drill.Total(a.Series.Tasks), Now: now, Due: a.Series.Due, Own: a.Series.Author == from.User}
		return progress.Terms{Level: a.Level, Homework: &homework}
	case a.Source == store.Race:
		return progress.Terms{Race: &progress.Race{Step: a.Step, Elapsed: from.Sent.Sub(a.Series.Started)}}
	case a.Leg > 0:
		return progress.Terms{Leg: a.Leg, Par: a.Best}
	case a.Step > 0:
		return progress.Terms{Step: a.Step, Steps: len(stageOf(a).Puzzles)}
	case a.RetryOf != "":
		return progress.Terms{} // they may remember the answer
	}
	return progress.Terms{Level: a.Level}
}

// record stores an action, with the club's date and, if it could score, its calendar.
func (t *trainer) record(ctx context.Context, act store.Action, terms progress.Terms, decide func(progress.Record, progress.Calendar) progress.Change) (change progress.Change, err error) {
	var calendar progress.Calendar
	act.At = t.clock.Now()
	switch guild := act.Assignment.Guild; {
	case terms.MayScore():
		act.Date, calendar, err = t.calendar(ctx, guild)
	case guild != "":
		act.Date, _, err = t.today(ctx, guild)
	}
	if err == nil {
		act.Periods = calendar.Periods()
		change, err = t.store.Apply(ctx, act, func(before progress.Record) progress.Change { return decide(before, calendar) })
	}
	return change, cannotSave(err)
}

// afterAction returns any work on a public post that an action calls for.
func (t *trainer) afterAction(discord chat.Discord, a store.Assignment, change progress.Change) func(context.Context) error {
	switch {
	case change.Solver:
		return t.recountSolvers(discord, a)
	case change.Run != nil && !change.Run.Finished.IsZero():
		return t.recountSeries(discord, *a.Series)
	}
	return nil
}
