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
	return chat.Command{
		Name: "saved", Summary: "Show a question that is too long for a button.", ButtonOnly: true,
		Options: append([]chat.Option{{Name: "id", Required: true, Description: "The hash of the question."}}, savedViewOptions()...),
		Run: func(ctx context.Context, req chat.Request) (chat.Reply, error) {
			call, err := t.recall(ctx, req.Args)
			if err != nil {
				return chat.Reply{}, err
			}
			return call.Run(ctx, req.Origin)
		},
	}
}

func savedViewOptions() []chat.Option {
	return slices.Concat([]chat.Option{
		{Name: "flip", Syntax: chat.Flag}, {Name: "animate", Syntax: chat.Flag}, gameOption(), squareOption(), showOption(),
	}, viewOptions(), gameViewOptions())
}

// recall returns the call that the arguments of saved stand for.
func (t *trainer) recall(ctx context.Context, args chat.Args) (chat.Call, error) {
	line, err := t.savedText(ctx, args.Text("id"))
	if err != nil {
		return chat.Call{}, err
	}
	var fields []chat.Field
	for _, o := range savedViewOptions() {
		if args.Has(o.Name) {
			fields = append(fields, chat.Field{Name: o.Name, Value: args.Text(o.Name)})
		}
	}
	return t.app.ParseLine(line, fields...)
}

func (t *trainer) savedText(ctx context.Context, id string) (string, error) {
	text, err := t.store.Question(ctx, id, t.clock.Now())
	if errors.Is(err, store.ErrNotFound) {
		return "", chat.Refuse("I no longer have that question. Please ask it again.")
	} else if err != nil {
		return "", &chat.Error{Cause: chat.Unavailable, Err: err, Message: "That button needs my database, which is not available. Typing the question still works."}
	}
	return text, nil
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
	id, err := t.store.SaveQuestion(ctx, line, t.clock.Now())
	if err != nil {
		t.log.Warn("a long question gets no buttons", "error", err)
		return "", false
	}
	return "saved " + id, true
}
