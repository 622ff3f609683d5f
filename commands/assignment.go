package commands

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"boardsight/internal/chat"
	"boardsight/internal/explain"
	"boardsight/internal/progress"
	"boardsight/internal/store"
)

// newAssignmentID is random, so that it says nothing about the puzzle.
func newAssignmentID() string { return strings.ToLower(rand.Text()[:16]) }

func puzzleOption() chat.Option {
	return chat.Option{Name: "puzzle", Required: true, Description: "The ID of the puzzle."}
}

// addAssignment stores a puzzle that a member has asked for or set.
func (t *trainer) addAssignment(ctx context.Context, a store.Assignment) error {
	a.Created = t.clock.Now()
	if _, err := t.store.Enrol(ctx, a.Author, a.Created); err != nil {
		return err
	}
	return t.store.AddAssignment(ctx, a)
}

// loadAssignment returns the puzzle behind a button, and what it means for the
// record of the member who tapped it.
func (t *trainer) loadAssignment(ctx context.Context, req chat.Request) (store.Assignment, progress.Terms, error) {
	a, err := t.store.Assignment(ctx, req.Guild, req.Text("puzzle"))
	if errors.Is(err, store.ErrNotFound) {
		return a, progress.Terms{}, chat.Refuse("I no longer have that puzzle. `/drill` gives you a new one.")
	}
	if err == nil && req.Post != "" && a.Message == "" {
		// The reply to a command has no ID until somebody taps it.
		a.Channel, a.Message = req.Channel, req.Post
		err = t.store.SetPost(ctx, a.ID, a.Channel, a.Message)
	}
	var since time.Time
	if err == nil {
		since, err = t.store.Enrol(ctx, req.User, t.clock.Now())
	}
	if err != nil {
		return a, progress.Terms{}, cannotSave(err)
	}
	return a, termsOf(a, req.User, since), nil
}

func termsOf(a store.Assignment, user string, since time.Time) progress.Terms {
	switch {
	case a.Source != store.Drill:
		contest := progress.Contest{Guild: a.Guild, Author: a.Author, Forgotten: a.Forgotten}
		return progress.Terms{Scoring: contest.ScoringFor(user, since), Day: a.Day}
	case a.Leg > 0:
		return progress.Terms{Par: a.Best}
	}
	return progress.Terms{Level: a.Level}
}

// pose presents a puzzle.
func pose(a store.Assignment) chat.Reply {
	card := explain.Card{Title: titleOf(a), Lines: statement(a)}
	if !a.Blindfold {
		card.Diagram = a.Kind.Pose(a.Question).Diagram
	}
	reply := card.Reply()
	reply.Buttons = answerButtons(a, "Answer", true)
	if a.Source != store.Drill {
		reply.Footer = "Answers are private. " + scoring
	}
	return reply
}

func titleOf(a store.Assignment) string {
	switch {
	case a.Leg > 0:
		return fmt.Sprintf("%s, leg %d of %d", a.Kind.Title, a.Leg, len(a.Kind.Tour().Legs))
	case a.Source == store.Challenge:
		return "Challenge"
	case a.Source == store.Daily:
		date, _ := time.Parse(time.DateOnly, a.Day)
		return "Daily puzzle, " + date.Format(longDate)
	}
	return fmt.Sprintf("%s, level %d", a.Kind.Title, a.Level)
}

func statement(a store.Assignment) []string {
	if a.Title == "" {
		return a.Statement()
	}
	return slices.Insert(a.Statement(), 0, chat.Quote(a.Title))
}

// answerButtons offers the ways to answer, then to give up.
func answerButtons(a store.Assignment, label string, hint bool) [][]chat.Button {
	input := a.Kind.Input(a.Question)
	var choices, last []chat.Button
	for _, choice := range input.Choices {
		choices = append(choices, chat.Button{Label: choice, Line: "answer " + a.ID + " text:" + choice, Style: chat.Primary})
	}
	if choices == nil {
		last = append(last, chat.Button{Label: label, Line: "answer " + a.ID + " as:" + input.ID, Style: chat.Primary})
	}
	if hint {
		last = append(last, chat.Button{Label: "Hint", Line: "hint " + a.ID})
	}
	return append(slices.Collect(slices.Chunk(choices, 5)), append(last, solutionButton(a)))
}

// withNext lets a member move on from a drill unsolved. A tour has no next leg
// until this one is done.
func withNext(rows [][]chat.Button, a store.Assignment) [][]chat.Button {
	if last := len(rows) - 1; a.Leg == 0 {
		rows[last] = append(rows[last], nextButton(a, chat.Plain))
	}
	return rows
}

func solutionButton(a store.Assignment) chat.Button {
	return chat.Button{Label: "Show solution", Line: "solution " + a.ID}
}

func nextButton(a store.Assignment, style chat.ButtonStyle) chat.Button {
	if a.Source != store.Drill {
		return chat.Button{Label: "Practise more", Line: "drill " + a.Kind.ID, Style: style}
	}
	return chat.Button{Label: "Next", Line: a.NextLine, Style: style}
}
