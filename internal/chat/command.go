// Package chat is the vocabulary that the commands share with Discord and the
// terminal: definitions, requests, replies, and the parser for a typed line.
package chat

import (
	"context"
	"strings"

	"boardsight/internal/say"
	"boardsight/internal/say/msg"
)

// A Command is defined once. Registration, parsing, autocomplete, help and the
// reference page all read this definition.
type Command struct {
	// Name is one word, or two for a subcommand.
	Name    string
	Summary say.Message
	// Details and Examples are the command's help. The first example is shown
	// with errors that concern no one option.
	Details  say.Message
	Examples []Example
	// The first option also takes the text before any name.
	Options []Option

	Audience Audience
	// Private replies are seen by the asker alone.
	Private bool
	// PrivateIf, if set, makes some of them so. A command that finds out only as it runs uses [KeepPrivate].
	PrivateIf func(Args) bool
	// Publishes makes the reply a new public message, even if the button was on a private one.
	// Rewrites puts the reply in place of the tapped message, even if that is somebody else's, unless the reply is private.
	Publishes, Rewrites bool
	// ButtonOnly commands are not registered or listed.
	ButtonOnly bool
	// OnMessage commands are chosen from a message's menu, and have only a Name and Run.
	OnMessage bool
	// Form, if set, may ask for one more value before the command runs. It must
	// be quick: Discord allows no delay before a form.
	Form func(Args) *Form

	// Begin, if set, is called before anything that may be slow, and gives the context for all that follows.
	Begin func(context.Context) (context.Context, error)
	Run   func(context.Context, Request) (Reply, error)
}

// Group returns the first word of the name, which is what Discord knows as the command.
func (c *Command) Group() string {
	group, _, _ := strings.Cut(c.Name, " ")
	return group
}

// An Example is a whole line that works, without its slash.
type Example struct {
	Line    string
	Meaning say.Message
}

// An Audience is who may use a command.
type Audience uint8

// The audiences, from the widest.
const (
	Anyone   Audience = iota
	Members           // of a server that has added the app
	Managers          // members with Manage Server, or whom the server has allowed the command
)

// An Option is a named value.
type Option struct {
	Name        string
	Description say.Message
	Syntax      Syntax
	Required    bool
	// NoColon lets the name be typed without its colon. Set it only if that word can never be part of one of the command's values.
	NoColon bool
	// Choices, if any, are the only values allowed.
	Choices []string
	// Meanings, if set, says in a few words what each of the Choices is.
	Meanings map[string]say.Message
	// Min and Max bound an Integer.
	Min, Max int
	// Example is a whole line that uses the option, shown when it is misused.
	Example string
	// ButtonOnly options are read from a line but not registered.
	ButtonOnly bool
	// Suggest, if set, completes the word being typed, or all of a Name or a Phrase.
	Suggest func(typed string) []string
}

// Help describes the option, with its choices.
func (o Option) Help() say.Message {
	if len(o.Choices) == 0 {
		return o.Description
	}
	return say.Sentences(o.Description, msg.ChatOptionChoices(msg.CodeList(o.Choices...)))
}

// A Syntax says how an option's value is read.
type Syntax uint8

// The syntaxes. Their order matters, since the code compares them. When Discord sends a value of one of the first five,
// further options may have been typed into it.
const (
	Text   Syntax = iota
	List          // joined when given twice
	Paste         // chess from elsewhere, whose line breaks and colons are its own
	Line          // another command, with options of its own
	Name          // like Text, but suggested as a whole
	Phrase        // taken whole
	Flag
	Integer
	Channel
	Role // an ID, or a name after an @
	User
	Upload // an attachment in Discord, and a path in a terminal
)

func (s Syntax) carriesOptions() bool { return s <= Name }

// A Form asks for the value of one option.
type Form struct {
	Option                    string
	Title, Label, Placeholder say.Message
	// Value is the text that the form's input holds when it opens.
	Value string
}

// Option returns the option with the given name, or nil.
func (c *Command) Option(name string) *Option {
	for i := range c.Options {
		if c.Options[i].Name == name {
			return &c.Options[i]
		}
	}
	return nil
}
