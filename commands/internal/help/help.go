// Package help defines /help, which is a member's home. It also lists the commands, and explains each.
package help

import (
	"context"
	"log/slog"
	"strings"

	"boardsight/commands/internal/contest"
	"boardsight/commands/internal/homework"
	"boardsight/commands/internal/practice"
	"boardsight/internal/chat"
	"boardsight/internal/clock"
	"boardsight/internal/say"
	"boardsight/internal/say/msg"
)

// Commands holds what /help needs.
type Commands struct {
	// App is read only when /help runs, so /help can be one of its commands.
	App      *chat.App
	Clock    clock.Clock
	Log      *slog.Logger
	Practice *practice.Commands
	Contest  *contest.Commands
	Homework *homework.Commands
}

// all is typed in place of a command's name, to ask for the list of commands.
const all = "all"

// HelpCommand defines /help.
func (c *Commands) HelpCommand() chat.Command {
	return chat.Command{
		Name:    "help",
		Summary: msg.HelpSummary(),
		Details: msg.HelpDetails(),
		Examples: []chat.Example{
			{Line: "help knight", Meaning: msg.HelpExampleOfOne()},
			{Line: "help " + all, Meaning: msg.HelpExampleOfAll()},
			{Line: "help", Meaning: msg.HelpExampleOfHome()},
		},
		Options: []chat.Option{{
			Name: "command", Syntax: chat.Phrase, Description: msg.HelpCommandOption(),
			Suggest: func(typed string) []string {
				return chat.WithPrefix(strings.TrimPrefix(typed, "/"), append([]string{all}, c.App.Names()...)...)
			},
		}},
		Private: true,
		Run:     c.help,
	}
}

func (c *Commands) help(ctx context.Context, req chat.Request) (chat.Reply, error) {
	switch name := strings.ToLower(strings.TrimPrefix(chat.Normalize(req.Text("command")), "/")); {
	case name == all, name == "" && req.Discord == nil: // In a terminal, commands are typed, so their list is the way in.
		return c.list(ctx, req), nil
	case name == "":
		return c.home(ctx, req), nil
	default:
		return explain(c.App, req, name)
	}
}

func explain(app *chat.App, req chat.Request, name string) (chat.Reply, error) {
	var pages []say.Message
	for _, c := range app.Listed() {
		if c.Name == name || c.Group() == name {
			pages = append(pages, page(c))
		}
	}
	if len(pages) > 0 {
		return chat.Reply{Title: say.Text("/" + name), Body: say.Join("\n\n", pages...)}, nil
	}
	if guess, ok := chat.Closest(name, app.Names()); ok {
		return chat.Reply{}, req.Refuse("command", msg.HelpMisspeltCommand(name, guess), chat.Guess{Typed: name, Meant: guess})
	}
	return chat.Reply{}, req.Refuse("command", msg.HelpNoCommand(name))
}

func page(c chat.Command) say.Message {
	var examples, options []say.Message
	for _, e := range c.Examples {
		examples = append(examples, msg.HelpExampleLine(e.Line, e.Meaning))
	}
	for _, o := range c.Options {
		if !o.ButtonOnly {
			options = append(options, msg.HelpOptionLine(o.Name, o.Help()))
		}
	}
	return say.Join("\n\n", say.NonZero(About(c), say.Lines(examples...), say.Lines(options...))...)
}

// About says what a command does and who may use it.
func About(c chat.Command) say.Message {
	audiences := map[chat.Audience]say.Message{chat.Members: msg.HelpForMembers(), chat.Managers: msg.HelpForManagers()}
	return say.Sentences(say.Bold(c.Summary), c.Details, audiences[c.Audience])
}
