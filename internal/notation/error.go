// Package notation reads squares, routes and boards as people type
// them, and prints them back. It expects plain characters: wide forms, smart
// quotes and the like are the line parser's business.
package notation

import (
	"boardsight/internal/say"
	"boardsight/internal/say/msg"
)

// An Error is a piece of typed text and what is wrong with it.
type Error struct {
	// Text is the user's own. It is empty if the fault is in the whole of the input.
	Text string
	// Complaint is one or more whole sentences, which quote Text.
	Complaint say.Message
	// Meant holds guesses at what the user meant to type instead of Text.
	Meant []string
}

func (e *Error) Error() string { return e.Complaint.English() }

// Fault returns an [*Error] about a text.
func Fault(text string, complaint say.Message, meant ...string) error {
	return &Error{Text: text, Complaint: complaint, Meant: meant}
}

// FaultIn is [Fault] for a complaint that takes only the text, which must not be empty. The complaint is not made
// until it is shown, since a parser may find many faults and show one.
func FaultIn(text string, complaint func(typed string) say.Message) error {
	return Fault(text, say.Layout(func(l say.Language) string { return complaint(text).In(l) }))
}

// Subject is how a complaint begins if its text may be empty: the text as a quotation, or else "This".
// Like [FaultIn], it quotes nothing until it is shown.
func Subject(text string) say.Message {
	if text == "" {
		return msg.SomeThis()
	}
	return say.Layout(func(l say.Language) string { return msg.Quote(text).In(l) })
}
