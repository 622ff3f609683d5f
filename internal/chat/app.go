package chat

import (
	"context"
	"fmt"
	"runtime/debug"
	"slices"
	"strings"

	"boardsight/internal/say"
	"boardsight/internal/say/msg"
)

// An App is a set of commands, with the storage and the timed work that they need.
type App struct {
	Commands []Command
	// TimedWork does what nobody asks for, such as daily posts, until its context ends.
	TimedWork func(context.Context, Discord)
	// Check reports whether an answer could be stored now. An [Error] caused by
	// BadInput means that the storage is set up wrongly; any other fault may pass.
	Check func(context.Context) error
	// Languages returns what a member and a club have chosen. Either ID may be empty.
	Languages func(ctx context.Context, guild, user string) Chosen
	// WatchEngine takes a function, which is then called each time that the chess engine gives no answer.
	WatchEngine func(failed func(cause string))
	// Close releases the storage, and stops the engine.
	Close func() error
}

// Command returns the command with the given name, or nil.
func (a *App) Command(name string) *Command {
	for i := range a.Commands {
		if a.Commands[i].Name == name {
			return &a.Commands[i]
		}
	}
	return nil
}

// Listed returns the commands that people type, without those behind buttons or on messages.
func (a *App) Listed() []Command {
	return slices.DeleteFunc(slices.Clone(a.Commands), func(c Command) bool { return c.ButtonOnly || c.OnMessage })
}

// Names returns the names of the listed commands.
func (a *App) Names() []string {
	var names []string
	for _, c := range a.Listed() {
		names = append(names, c.Name)
	}
	return names
}

// A Call is a command with checked arguments.
type Call struct {
	Command *Command
	Args    Args
	privacy *privacy
}

// Private reports whether only the asker should see the reply. Asking fixes the answer for good, and
// [KeepPrivate] has no effect after that, so ask as late as you can.
func (c Call) Private() bool {
	return c.privacy.settle(c.Command.Private || c.Args.Flag("private") || c.Command.PrivateIf != nil && c.Command.PrivateIf(c.Args))
}

// Form returns the form to fill in first, or nil.
func (c Call) Form() *Form {
	if c.Command.Form == nil {
		return nil
	}
	return c.Command.Form(c.Args)
}

// Run checks that the asker may use the command and runs it. A panic comes
// back as an error.
func (c Call) Run(ctx context.Context, from Origin) (reply Reply, err error) {
	defer Recover(&err)
	defer applyGuesses(&err, func() string { return c.Command.typedLine(c.Args.fields()) })
	switch name := c.Command.Name; {
	case c.Command.Audience == Managers && from.Discord == nil:
		return Reply{}, Refuse(msg.ChatOnlyInDiscord(name))
	case c.Command.Audience != Anyone && from.Guild == "":
		return Reply{}, Refuse(msg.ChatOnlyInServer(name))
	}
	if c.Command.Begin != nil {
		if ctx, err = c.Command.Begin(ctx); err != nil {
			return Reply{}, err
		}
	}
	if c.Command.Audience == Managers && !from.Coach {
		if err := c.Command.checkAllowed(ctx, from); err != nil {
			return Reply{}, err
		}
		from.Coach = true
	}
	return c.Command.Run(c.privacy.within(ctx), Request{Args: c.Args, Origin: from})
}

// checkAllowed refuses a member without Manage Server, unless the server has allowed them the command.
func (c *Command) checkAllowed(ctx context.Context, from Origin) error {
	if from.Allowed != nil {
		if allowed, err := from.Allowed(ctx, c.Group()); allowed || err != nil {
			return err
		}
	}
	if c.ButtonOnly {
		return Refuse(msg.ChatButtonForCoaches(c.Group()))
	}
	return Refuse(msg.ChatNeedsManageServer(c.Name, c.Group()))
}

// Recover turns a panic into an error with its stack. It must be deferred.
func Recover(err *error) {
	if cause := recover(); cause != nil {
		*err = fmt.Errorf("panic: %v\n%s", cause, debug.Stack())
	}
}

// ParseLine reads a whole line, such as "/queen d4 obstacles:d8". Fields add
// to the options in it.
func (a *App) ParseLine(line string, fields ...Field) (_ Call, err error) {
	line = unwrap(NormalizeLines(line))
	defer applyGuesses(&err, func() string {
		if len(fields) > 0 {
			return "" // They come from a form, which a line cannot fill in.
		}
		return strings.TrimPrefix(line, "/")
	})
	command, rest, err := a.CutCommand(line)
	if err != nil {
		return Call{}, err
	}
	args := newArgs(command)
	if err := args.addLine(nil, rest); err != nil {
		return Call{}, err
	}
	return args.finish(fields)
}

// ParseFields reads a command whose options came with their names.
func (a *App) ParseFields(name string, fields []Field) (_ Call, err error) {
	command := a.Command(name)
	defer applyGuesses(&err, func() string { return command.typedLine(fields) })
	if command == nil {
		return Call{}, a.unknownCommand(name)
	}
	return newArgs(command).finish(fields)
}

// CutCommand splits a normalized line into its command and the rest.
func (a *App) CutCommand(line string) (*Command, string, error) {
	first, rest := cutWord(strings.TrimPrefix(line, "/"))
	if command := a.Command(strings.ToLower(first)); command != nil {
		return command, rest, nil
	}
	second, rest := cutWord(rest)
	if command := a.Command(strings.ToLower(first + " " + second)); command != nil {
		return command, rest, nil
	}
	return nil, "", a.unknownCommand(first)
}

func (a *App) unknownCommand(name string) error {
	names := a.Names()
	if guess, ok := Closest(name, names); ok {
		return Refuse(msg.ChatMisspeltCommand(name, guess), Guess{Typed: name, Meant: guess})
	}
	return Refuse(msg.ChatNoCommand(name, msg.CodeList(names...)))
}

func cutWord(text string) (word, rest string) {
	text = strings.TrimSpace(text)
	if end := strings.IndexAny(text, " \n"); end >= 0 {
		return text[:end], text[end+1:]
	}
	return text, ""
}

// Chosen holds the languages that a member and their club have chosen. Member is nil if they have chosen none.
type Chosen struct {
	Member *say.Language
	Club   say.Language
}

// Chosen calls Languages, if the app has any.
func (a *App) Chosen(ctx context.Context, guild, user string) Chosen {
	if a.Languages == nil {
		return Chosen{}
	}
	return a.Languages(ctx, guild, user)
}
