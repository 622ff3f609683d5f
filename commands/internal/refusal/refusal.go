// Package refusal words the errors of the store and of the parsers for people.
package refusal

import (
	"cmp"
	"errors"
	"strings"

	"boardsight/internal/chat"
	"boardsight/internal/notation"
	"boardsight/internal/say"
	"boardsight/internal/say/msg"
	"boardsight/internal/store"
)

// CannotSave returns the reply to any failure of the store. If err is nil, or is already worded for people, it is
// returned unchanged.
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
	return MisreadPart(args, option, err, func(complaint say.Message, guesses ...chat.Guess) error {
		return args.Refuse(option, complaint, guesses...)
	})
}

// MisreadPart is [Misread] for a fault in one part of an option's value. refuse makes the refusal, so that it can name
// that part instead of the option.
func MisreadPart(args chat.Args, option string, err error, refuse func(say.Message, ...chat.Guess) error) error {
	fault, ok := errors.AsType[*notation.Error](err)
	if !ok {
		return err
	}
	value := args.Text(option)
	if word := strings.ToLower(fault.Text); args.Declares(word) {
		return args.Refuse(word, msg.RefusalNeedsColon(fault.Text), chat.Guess{Typed: fault.Text + " ", Meant: word + ":"})
	}
	if option != "fen" && args.Declares("fen") && (strings.Count(value, "/") >= 7 || strings.Contains(fault.Text, "://")) {
		before, _, _ := strings.Cut(value, "/")
		position := value[strings.LastIndex(before, " ")+1:]
		guess := chat.Guess{Label: msg.GuessPosition(), Typed: position, Meant: "fen:" + position}
		return args.Refuse("fen", msg.RefusalHoldsPosition(value), guess)
	}
	var guesses []chat.Guess
	for _, meant := range fault.Meant {
		guesses = append(guesses, chat.Guess{Typed: cmp.Or(fault.Text, value), Meant: meant})
	}
	return refuse(fault.Complaint, guesses...)
}
