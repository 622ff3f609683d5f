package chat

import (
	"errors"
	"fmt"
)

// An Error has a message meant for people, in the markup of [Reply.Body].
// Every other error is logged and kept out of chat.
type Error struct {
	Cause   Cause
	Message string
	// Err is the fault behind it, if any, for the log.
	Err error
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

func (e *Error) Error() string { return PlainText(e.Message) }

func (e *Error) Unwrap() error { return e.Err }

// Refuse returns an error about what somebody typed.
func Refuse(format string, args ...any) error {
	return &Error{Cause: BadInput, Message: fmt.Sprintf(format, args...)}
}

// Explain returns what may be said to people about any error.
func Explain(err error) *Error {
	if e, ok := errors.AsType[*Error](err); ok {
		return e
	}
	return &Error{Cause: Internal, Message: "Something went wrong on my side, and it has been logged. Please try again.", Err: err}
}
