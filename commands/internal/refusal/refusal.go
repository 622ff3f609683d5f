// Package refusal words the errors of the store and of the parsers for people.
package refusal

import (
	"errors"
	"strings"

	"boardsight/internal/chat"
	"boardsight/internal/notation"
	"boardsight/internal/say"
	"boardsight/internal/say/msg"
	"boardsight/internal/store"
)

// CannotSave is the reply to any failure of the store. It passes nil through, and an error that has its own words.
func CannotSave(err error) error {
	if _, worded := errors.AsType[*chat.Error](err); err == nil || worded {
		return err
	}
	if errors.Is(err, store.ErrErasing) || errors.Is(err, store.ErrNotFound) {
		return chat.RefuseTodo("I have not stored that, because your records or this server's were being deleted. Please start again in a minute.")
	}
	return &chat.Error{
		Cause: chat.Unavailable,
		Message: say.Todo("I cannot save or look up practice just now, because my database is not available. " +
			"Please try again later. `/queen` and the other pieces still work."),
		Err: err,
	}
}

// NotDeleted says what became of an erasure that failed.
func NotDeleted(err error) error {
	message := "I could not delete anything, because my database is not available. Please try again later."
	if errors.Is(err, store.ErrUnfinished) {
		message = "I have begun to delete it, but my database is not available just now. I will finish by myself when it is back."
	}
	return &chat.Error{Cause: chat.Unavailable, Err: err, Message: say.Todo(message)}
}

// Misread turns a parser's complaint into a reply about one option.
func Misread(args chat.Args, option string, err error) error {
	fault, ok := errors.AsType[*notation.Error](err)
	if !ok {
		return err
	}
	if word := strings.ToLower(fault.Text); args.Declares(word) {
		return args.RefuseTodo(word, "%s needs a colon and a value after it.", msg.Quote(fault.Text).Todo())
	}
	if option != "fen" && args.Declares("fen") && (strings.Count(args.Text(option), "/") >= 7 || strings.Contains(fault.Text, "://")) {
		return args.RefuseTodo("fen", "%s seems to hold a position. Put `fen:` before it.", msg.Quote(args.Text(option)).Todo())
	}
	return args.Refuse(option, fault.Complaint)
}
