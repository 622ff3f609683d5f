// Package help defines /help, which lists the commands or explains one.
package help

import (
	"cmp"
	"context"
	"strings"

	"boardsight/internal/chat"
	"boardsight/internal/say"
	"boardsight/internal/say/msg"
)

// Command defines /help. It reads the commands of app only when it runs, so it can be one of them.
func Command(app *chat.App) chat.Command {
	return chat.Command{
		Name:     "help",
		Summary:  msg.HelpSummary(),
		Details:  msg.HelpDetails(),
		Examples: []chat.Example{{Line: "help knight", Meaning: msg.HelpExampleOfOne()}},
		Options: []chat.Option{{
			Name: "command", Syntax: chat.Phrase, Description: msg.HelpCommandOption(),
			Suggest: func(typed string) []string {
				return chat.WithPrefix(strings.TrimPrefix(typed, "/"), app.Names()...)
			},
		}},
		Private: true,
		Run:     func(_ context.Context, req chat.Request) (chat.Reply, error) { return answer(app, req) },
	}
}

func answer(app *chat.App, req chat.Request) (chat.Reply, error) {
	if !req.Has("command") {
		return overview(req.Discord), nil
	}
	name := strings.ToLower(strings.TrimPrefix(chat.Normalize(req.Text("command")), "/"))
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

// topics groups the commands by what a person wants to do.
var topics = []struct {
	wish     say.Message
	commands []string
	example  string
}{
	{msg.HelpTopicLearn(), []string{"learn"}, ""},
	{msg.HelpTopicMoves(), []string{"queen", "rook", "bishop", "knight", "king", "pawn"}, "queen d4 obstacles:d8"},
	{msg.HelpTopicRoute(), nil, "knight a1 g2"},
	{msg.HelpTopicGame(), []string{"position", "games"}, "position 1. e4 e5 2. Qh5"},
	{msg.HelpTopicPractise(), []string{"homework", "drill", "rush", "daily", "stats"}, ""},
	{msg.HelpTopicCompete(), []string{"challenge", "leaderboard"}, ""},
	{msg.HelpTopicClub(), []string{"club setup", "club homework", "club report", "club pupils", "club race", "club daily", "club off", "club results"}, ""},
	{msg.HelpTopicPrint(), []string{"worksheet"}, "worksheet fork 6, mate 6"},
	{msg.HelpTopicDelete(), []string{"forget", "club erase"}, ""},
}

func overview(discord chat.Discord) chat.Reply {
	var lines []say.Message
	for _, topic := range topics {
		var names []string
		for _, name := range topic.commands {
			names = append(names, mentionCommand(discord, name))
		}
		lines = append(lines, say.Bold(topic.wish), say.Text(strings.Join(names, " ")))
		if topic.example != "" {
			lines = append(lines, msg.HelpTry(topic.example))
		}
	}
	if discord != nil && discord.PrivacyPolicy() != "" {
		lines = append(lines, msg.HelpPrivacy(discord.PrivacyPolicy()))
	}
	return chat.Reply{
		Title:  msg.HelpTitle(),
		Body:   say.Lines(lines...),
		Footer: msg.HelpFooter(),
		Buttons: [][]chat.Button{{
			{Label: msg.HelpDrillButton(), Line: "drill mixed", Style: chat.Primary},
			{Label: msg.HelpRouteButton(), Line: "knight a1 g2"},
			{Label: msg.HelpLearnButton(), Line: "learn", Style: chat.Primary},
		}},
	}
}

// mentionCommand returns a command's name. On Discord it is a link that can be tapped.
func mentionCommand(discord chat.Discord, name string) string {
	plain := "`/" + name + "`"
	if discord == nil {
		return plain
	}
	return cmp.Or(discord.MentionCommand(name), plain)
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
