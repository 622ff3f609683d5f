package chat

import (
	"errors"

	"boardsight/internal/markup"
	"boardsight/internal/say"
	"boardsight/internal/say/msg"
)

// An Error has a message meant for people, in the markup of [Reply.Body].
// Every other error is logged and kept out of chat.
type Error struct {
	Cause   Cause
	Message say.Message
	// Err is the fault behind it, if any, for the log.
	Err error
	// Guesses are shown with the message, by way of [Error.Offers].
	Guesses []Guess
}

// A Cause is the kind of thing that went wrong.
type Cause string

// The causes. Their values label the metrics.
const (
	BadInput    Cause = "bad_input"
	GaveUp      Cause = "gave_up"
	Busy        Cause = "busy"
	Unavailable Cause = "unavailable"
	Internal    Cause = "internal"
)

func (e *Error) Error() string { return markup.PlainText(e.Message.English()) }

func (e *Error) Unwrap() error { return e.Err }

// Explain returns what may be said to people about any error.
func Explain(err error) *Error {
	if e, ok := errors.AsType[*Error](err); ok {
		return e
	}
	return &Error{Cause: Internal, Message: msg.ChatWentWrong(), Err: err}
}

// Refuse returns an error about what somebody typed.
func Refuse(reason say.Message, guesses ...Guess) error {
	return &Error{Cause: BadInput, Message: reason, Guesses: guesses}
}
