package commands

import (
	"context"
	"errors"

	"boardsight/internal/chat"
	"boardsight/internal/store"
)

func (t *trainer) savedCommand() chat.Command {
	options := append([]chat.Option{
		{Name: "id", Required: true, Description: "The hash of the question."},
		{Name: "flip", Syntax: chat.Flag},
		{Name: "animate", Syntax: chat.Flag},
	}, viewOptions()...)
	return chat.Command{
		Name: "saved", Summary: "Show a question that is too long for a button.", ButtonOnly: true, Options: options,
		Run: func(ctx context.Context, req chat.Request) (chat.Reply, error) {
			line, err := t.store.Question(ctx, req.Text("id"))
			if errors.Is(err, store.ErrNotFound) {
				return chat.Reply{}, chat.Refuse("I no longer have that question. Please ask it again.")
			} else if err != nil {
				return chat.Reply{}, &chat.Error{Cause: chat.Unavailable, Err: err, Message: "That button needs my database, which is not available. Typing the question still works."}
			}
			var fields []chat.Field
			for _, o := range options[1:] {
				if req.Has(o.Name) {
					fields = append(fields, chat.Field{Name: o.Name, Value: req.Text(o.Name)})
				}
			}
			call, err := t.app.ParseLine(line, fields...)
			if err != nil {
				return chat.Reply{}, err
			}
			return call.Run(ctx, req.Origin)
		},
	}
}
