package commands

import (
	"context"
	"slices"

	"boardsight/internal/chat"
	"boardsight/internal/progress"
	"boardsight/internal/store"
)

func (t *trainer) hintCommand() chat.Command {
	return chat.Command{
		Name: "hint", Summary: "Give a hint for a puzzle.", ButtonOnly: true, Private: true,
		Options: []chat.Option{puzzleOption()},
		Run:     t.hint,
	}
}

func (t *trainer) hint(ctx context.Context, req chat.Request) (chat.Reply, error) {
	a, _, err := t.loadAssignment(ctx, req)
	if err != nil {
		return chat.Reply{}, err
	}
	change, err := t.store.Apply(ctx, store.Step{Assignment: a, User: req.User}, progress.AfterHint)
	if err != nil {
		return chat.Reply{}, cannotSave(err)
	}
	card := a.Kind.Hint(a.Puzzle)
	card.Title, card.Lines = "Hint", slices.Concat(card.Lines, []string{""}, statement(a))
	if a.Blindfold && !change.Result.Begun() {
		card.Diagram = nil
	}
	reply := card.Reply()
	reply.Buttons = withNext(answerButtons(a, "Answer", false), a)
	return reply, nil
}
