package chat

import (
	"context"

	"boardsight/internal/say"
)

// A Reply is an answer. Title and Footer are plain text. Caption and Body may
// use **bold** and `code`, and hold users' text only by way of msg.Quote.
type Reply struct {
	// Caption stands above the rest, and can be changed without resending it.
	Caption say.Message
	// Club is the ID of a server, if this is a post for its class. It is then in that club's language.
	Club string
	// Language, if set, is the one that the member has just chosen.
	Language *say.Language
	// Ping is the ID of a role to notify, in a message that the bot posts by itself.
	Ping   string
	Title  say.Message
	Body   say.Message
	Footer say.Message
	Tone   Tone
	// Prompt says what to tap next. It goes under the picture, and not to a terminal.
	Prompt say.Message

	Picture *Picture
	File    *File
	// Each menu takes a row, and the rows of Buttons follow. There are at most five rows, each of at most five buttons.
	Menus   []Menu
	Buttons [][]Button

	// Data, if set, builds the struct that stands for this reply in JSON.
	Data func(say.Language) any
	// AnswerLine is set if the reply poses a puzzle. It is the command line that answers it, once the option "text" is added.
	AnswerLine string
	// Puzzle builds that puzzle's JSON, and Correct is set on a verdict.
	Puzzle  func(say.Language) any
	Correct *bool
	// Aside follows a public reply, for the asker's eyes only.
	Aside *Reply
	// Posted, if set, is told the ID of a public reply once Discord has it. Such a reply is in the club's language.
	Posted func(ctx context.Context, message string) error
	// After, if set, is work that the reply need not wait for.
	After func(context.Context) error
}

// A Tone is how a reply should feel.
type Tone uint8

// The tones.
const (
	Neutral Tone = iota
	Success
	Failure
)

// A Picture is drawn only if somebody is going to see it.
type Picture struct {
	// Extension is "png" or "gif".
	Extension string
	Alt       say.Message
	Encode    func(say.Language) []byte
	// Text is the same picture for a terminal; it may be empty.
	Text func(say.Language) string
}

// A File is a download.
type File struct {
	Name, ContentType string
	Content           []byte
}

// A Menu runs its Line with the value of one choice added to the end.
type Menu struct {
	Line        string
	Placeholder say.Message
	// There are from 1 to 25 Choices. Chosen, if set, is the value of the one that is shown as selected.
	Choices []Choice
	Chosen  string
	// Keys is set if the choices are ways to tap in an answer, as for [Button.Key].
	Keys bool
	// Many is set if several can be chosen, whose values are then added with spaces between.
	Many bool
	// Members is set if it has no Choices, but offers the server's members, by their IDs.
	Members bool
}

// A Choice is one entry of a menu.
type Choice struct {
	Value string
	Label say.Message
}

// A Button runs a command line, or opens a URL. No two in a reply may have the same Line.
type Button struct {
	Line  string
	Label say.Message
	URL   string
	Style ButtonStyle
	// Key is set if the button is only for tapping in an answer. A terminal, where answers are typed, leaves it out.
	Key bool
	// AsTyped is set if its line is answered as if it had been typed. So a tap on a private message can lead to a public one.
	AsTyped bool
	// Types is set if it opens a form.
	Types bool
}

// A ButtonStyle is how a button looks.
type ButtonStyle uint8

// The styles.
const (
	Plain ButtonStyle = iota
	Primary
	Danger
	Disabled
)
