// Package notation reads squares, routes and boards as people type
// them, and prints them back. It expects plain characters: wide forms, smart
// quotes and the like are the line parser's business.
package notation

import "fmt"

// An Error is a piece of typed text and what is wrong with it. Problem is safe
// to show anywhere and reads on from Text, which is the user's own. Text is empty
// if the fault is in the whole of the input.
type Error struct {
	Text    string
	Problem string
}

func (e *Error) Error() string { return fmt.Sprintf("%q %s", e.Text, e.Problem) }

// Fault returns an [*Error] about a text. The format and its arguments give the problem.
func Fault(text, format string, args ...any) error {
	return &Error{Text: text, Problem: fmt.Sprintf(format, args...)}
}
