// Package saved keeps the command lines that are too long for a button.
package saved

import (
	"cmp"
	"context"
	"errors"
	"log/slog"
	"time"

	"boardsight/commands/internal/refusal"
	"boardsight/internal/chat"
	"boardsight/internal/clock"
	"boardsight/internal/say/msg"
	"boardsight/internal/store"
)

// Lines stores lines under their hashes. A line belongs to nobody, unless it came from a
// member's account.
type Lines struct {
	Store *store.Store
	Clock clock.Clock
	Log   *slog.Logger
	App   *chat.App
	// Views are the options that a button may add to a stored line.
	Views []chat.Option
}

// Command defines the button that runs a stored line.
func (l *Lines) Command() chat.Command {
	return chat.Command{
		Name: "saved", Summary: msg.SavedSummary(), ButtonOnly: true,
		Options: append([]chat.Option{
			{Name: "id", Required: true, Description: msg.SavedHashOption()},
			{Name: "nth", Syntax: chat.Integer, Min: 1, Max: chat.MaxChoices, Description: msg.SavedNthOption()},
		}, l.Views...),
		Run: func(ctx context.Context, req chat.Request) (chat.Reply, error) {
			call, err := l.recall(ctx, req.User, req.Args)
			if err != nil {
				return chat.Reply{}, err
			}
			return call.Run(ctx, req.Origin)
		},
	}
}

// Expand reads a button's line, which may be the name of a stored one.
func (l *Lines) Expand(ctx context.Context, user, line string) (chat.Call, error) {
	call, err := l.App.ParseLine(line)
	if err != nil || call.Command.Name != "saved" {
		return call, err
	}
	return l.recall(ctx, user, call.Args)
}

// recall returns the call that the arguments of saved stand for.
func (l *Lines) recall(ctx context.Context, user string, args chat.Args) (chat.Call, error) {
	line, err := l.Text(ctx, user, args.Text("id"))
	if err != nil {
		return chat.Call{}, err
	}
	var fields []chat.Field
	for _, o := range l.Views {
		if args.Has(o.Name) {
			fields = append(fields, chat.Field{Name: o.Name, Value: args.Text(o.Name)})
		}
	}
	return l.App.ParseLine(line, fields...)
}

// Text returns what is stored under an ID, unless it is another member's.
func (l *Lines) Text(ctx context.Context, user, id string) (string, error) {
	text, err := l.Store.Question(ctx, user, id, l.Clock.Now())
	if errors.Is(err, store.ErrNotFound) {
		return "", chat.Refuse(msg.SavedGone())
	} else if err != nil {
		return "", &chat.Error{Cause: chat.Unavailable, Err: err, Message: msg.SavedNoDatabase()}
	}
	return text, nil
}

// saveQuestionTimeout is the longest that a reply waits for an existing database to store the line of its buttons.
const saveQuestionTimeout = 700 * time.Millisecond

// ButtonStart returns how the buttons for a command line begin, leaving room bytes
// after it. That is the line itself, or if it is too long for Discord, the
// name under which it has been stored.
func (l *Lines) ButtonStart(ctx context.Context, req chat.Request, line string, room int) (start string, ok bool) {
	if len(line)+room <= chat.MaxButtonLine || req.Discord == nil {
		return line, true
	}
	return l.StoredStart(ctx, "", line)
}

// StoredStart is ButtonStart for a line that is stored however short it is.
func (l *Lines) StoredStart(ctx context.Context, owner, line string) (start string, ok bool) {
	// The short wait is for a database that may be down. Making a new file can take longer than that on a small host.
	if !l.Store.Database().NotCreated() {
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(ctx, saveQuestionTimeout)
		defer cancel()
	}
	id, err := l.Save(ctx, owner, line)
	if err != nil {
		l.Log.Warn("a long question gets no buttons", "error", cmp.Or(errors.Unwrap(err), err))
		return "", false
	}
	return "saved " + id, true
}

// Save stores a text for its owner, or for anybody if owner is empty. Its error can be shown to a member.
func (l *Lines) Save(ctx context.Context, owner, text string) (id string, err error) {
	err = l.Store.SaveQuestions(ctx, owner, []string{text}, l.Clock.Now())
	return store.SavedLine{Owner: owner, Line: text}.ID(), refusal.CannotSave(err)
}
