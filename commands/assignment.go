package commands

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"strings"
	"time"

	"boardsight/internal/chat"
	"boardsight/internal/drill"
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

// findAssignment returns the puzzle behind a button.
func (t *trainer) findAssignment(ctx context.Context, req chat.Request) (store.Assignment, error) {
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

// loadAssignment adds what the puzzle means for the record of the member who tapped it.
func (t *trainer) loadAssignment(ctx context.Context, req chat.Request) (store.Assignment, progress.Terms, error) {
	a, err := t.findAssignment(ctx, req)
	if err != nil {
		return a, progress.Terms{}, err
	}
	since, err := t.store.Enrol(ctx, req.User, t.clock.Now())
	if err != nil {
		return a, progress.Terms{}, cannotSave(err)
	}
	return a, termsOf(a, req.User, since), nil
}

func termsOf(a store.Assignment, user string, since time.Time) progress.Terms {
	switch {
	case a.Source != store.Drill:
		contest := progress.Contest{Guild: a.Guild, Author: a.Author, Forgotten: a.Forgotten}
		return progress.Terms{Scoring: contest.ScoringFor(user, since), Day: a.Day, FewAnswers: !a.Kind.Input(a.Question).ManyAnswers}
	case a.Leg > 0:
		return progress.Terms{Par: a.Best}
	case a.Step > 0:
		return progress.Terms{Step: a.Step, Steps: len(stageOf(a).Puzzles)}
	case a.RetryOf != "":
		return progress.Terms{} // they may remember the answer
	}
	return progress.Terms{Level: a.Level}
}

// pose presents a puzzle.
func pose(a store.Assignment) chat.Reply { return poseWith(a, drill.Draft{}) }

func poseWith(a store.Assignment, draft drill.Draft) chat.Reply {
	card := explain.Card{Title: titleOf(a)}
	if !a.Blindfold {
		card.Diagram = a.Kind.Pose(a.Question).Diagram
		a.Sketch(draft, card.Diagram)
	}
	reply := turn{Assignment: a, draft: draft}.reply(card)
	if a.Source != store.Drill {
		reply.Footer = "Answers are private. " + scoring
		if !a.Kind.Input(a.Question).ManyAnswers {
			reply.Footer += " Only two tries can score."
		}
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
	case a.Step > 0:
		return fmt.Sprintf("%s, %d of %d", stageOf(a).Title, a.Step, len(stageOf(a).Puzzles))
	case a.Level == 0:
		return a.Question.Title()
	}
	return fmt.Sprintf("%s, level %d", a.Question.Title(), a.Level)
}

func solutionButton(a store.Assignment) chat.Button {
	return chat.Button{Label: "Show solution", Line: "solution " + a.ID}
}

func nextButton(a store.Assignment, style chat.ButtonStyle) chat.Button {
	if a.NextLine == "" {
		return chat.Button{Label: "Practise more", Line: "drill " + a.Kind.ID, Style: style}
	}
	return chat.Button{Label: "Next", Line: a.NextLine, Style: style}
}
