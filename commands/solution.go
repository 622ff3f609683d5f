package commands

import (
	"context"
	"slices"
	"strings"

	"boardsight/internal/chat"
	"boardsight/internal/drill"
	"boardsight/internal/explain"
	"boardsight/internal/progress"
	"boardsight/internal/store"
)

func (t *trainer) solutionCommand() chat.Command {
	return chat.Command{
		Name: "solution", Summary: "Show the solution to a puzzle.", ButtonOnly: true, Private: true,
		Options: []chat.Option{puzzleOption()},
		Run:     t.solution,
	}
}

func (t *trainer) solution(ctx context.Context, req chat.Request) (chat.Reply, error) {
	a, terms, err := t.loadForHelp(ctx, req)
	if err != nil {
		return chat.Reply{}, err
	}
	change, err := t.record(ctx, store.Action{Assignment: a, User: req.User}, terms, func(before progress.Record, _ progress.Calendar) progress.Change {
		return progress.AfterSolution(before, terms)
	})
	if err != nil {
		return chat.Reply{}, err
	}
	card := solutionCard(a)
	if news := homeworkNews(terms.Homework, change); news != "" {
		card.Lines = append(card.Lines, news)
	}
	reply := card.Reply()
	reply.Buttons = [][]chat.Button{{t.closingButton(ctx, req.User, a, &reply)}}
	reply.After = t.afterAction(req.Discord, a, change)
	return reply, nil
}

func solutionCard(a store.Assignment) explain.Card {
	card := a.Kind.Solve(a.Puzzle)
	card.Title, card.Lines = "Solution", slices.Insert(card.Lines, 0, a.Kind.Pose(a.Question).Task)
	return card
}

// acceptedAnswers is the solution for somebody who marks others' answers.
func acceptedAnswers(p drill.Puzzle) explain.Card {
	card := p.Kind.Solve(p)
	if p.Kind.Input(p.Question).ManyAnswers {
		card.Lines[len(card.Lines)-1] = strings.TrimSuffix(card.Lines[len(card.Lines)-1], ".") + "."
		card.Lines = append(card.Lines, "Any other legal route as short is right too.")
	}
	return card
}
