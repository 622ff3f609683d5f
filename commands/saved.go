package commands

import (
	"context"
	"errors"
	"slices"
	"time"

	"boardsight/internal/chat"
	"boardsight/internal/store"
)

func (t *trainer) savedCommand() chat.Command {
	options := slices.Concat([]chat.Option{
		{Name: "id", Required: true, Description: "The hash of the question."},
		{Name: "flip", Syntax: chat.Flag},
		{Name: "animate", Syntax: chat.Flag},
		gameOption(), squareOption(), showOption(),
	}, viewOptions(), gameViewOptions())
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

// An answer does not wait longer than this for the sake of its buttons.
const saveQuestionTimeout = 700 * time.Millisecond

// buttonStart returns how the buttons for a command line begin, leaving so much
// room after it. That is the line itself, or if it is too long for Discord, the
// name under which it has been stored.
func (t *trainer) buttonStart(ctx context.Context, req chat.Request, line string, room int) (start string, ok bool) {
	if len(line)+room <= chat.MaxButtonLine || req.Discord == nil {
		return line, true
	}
	ctx, cancel := context.WithTimeout(ctx, saveQuestionTimeout)
	defer cancel()
	id, err := t.store.SaveQuestion(ctx, line)
	if err != nil {
		t.log.Warn("a long question gets no buttons", "error", err)
		return "", false
	}
	return "saved " + id, true
}
