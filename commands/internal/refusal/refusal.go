// Package refusal words the errors of the store and of the parsers for people.
package refusal

import (
	"errors"
	"strings"

	"boardsight/internal/chat"
	"boardsight/internal/notation"
	"boardsight/internal/say/msg"
	"boardsight/internal/store"
)

// CannotSave is the reply to any failure of the store. It returns nil, or an error that already has its own words, unchanged.
func CannotSave(err error) error {
	if _, worded := errors.AsType[*chat.Error](err); err == nil || worded {
		return err
	}
	if errors.Is(err, store.ErrErasing) || errors.Is(err, store.ErrNotFound) {
		return chat.Refuse(msg.RefusalBeingDeleted())
	}
	return &chat.Error{Cause: chat.Unavailable, Err: err, Message: msg.RefusalCannotSave()}
}

// NotDeleted says what became of an erasure that failed.
func NotDeleted(err error) error {
	message := msg.RefusalNothingDeleted()
	if errors.Is(err, store.ErrUnfinished) {
		message = msg.RefusalPartlyDeleted()
	}
	return &chat.Error{Cause: chat.Unavailable, Err: err, Message: message}
}

// Misread turns a parser's complaint into a reply about one option.
func Misread(args chat.Args, option string, err error) error {
	fault, ok := errors.AsType[*notation.Error](err)
	if !ok {
		return err
	}
	if word := strings.ToLower(fault.Text); args.Declares(word) {
		return args.Refuse(word, msg.RefusalNeedsColon(fault.Text))
	}
	if option != "fen" && args.Declares("fen") && (strings.Count(args.Text(option), "/") >= 7 || strings.Contains(fault.Text, "://")) {
		return args.Refuse("fen", msg.RefusalHoldsPosition(args.Text(option)))
	}
	return args.Refuse(option, fault.Complaint)
}
