package commands

import (
	"context"
	"slices"

	"boardsight/internal/chat"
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
	a, terms, err := t.loadAssignment(ctx, req)
	if err != nil {
		return chat.Reply{}, err
	}
	_, err = t.store.Apply(ctx, store.Step{Assignment: a, User: req.User}, func(before progress.Record) progress.Change {
		return progress.AfterSolution(before, terms)
	})
	if err != nil {
		return chat.Reply{}, cannotSave(err)
	}
	card := a.Kind.Solve(a.Puzzle)
	card.Title, card.Lines = "Solution", slices.Insert(card.Lines, 0, a.Kind.Pose(a.Question).Task)
	reply := card.Reply()
	reply.Buttons = [][]chat.Button{{t.closingButton(ctx, req.User, a, &reply)}}
	return reply, nil
}
