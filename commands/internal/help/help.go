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
		Summary:  say.Todo("What can Boardsight do?"),
		Details:  say.Todo("Lists the commands by what they are for, or explains one in full."),
		Examples: []chat.Example{{Line: "help knight", Meaning: say.Todo("all about one command")}},
		Options: []chat.Option{{
			Name: "command", Syntax: chat.Phrase, Description: say.Todo("The command to explain."),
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
	var pages []string
	for _, c := range app.Listed() {
		if c.Name == name || c.Group() == name {
			pages = append(pages, page(c))
		}
	}
	if len(pages) > 0 {
		return chat.Reply{Title: say.Todo("/" + name), Body: say.Todo(strings.Join(pages, "\n\n"))}, nil
	}
	if guess, ok := chat.Closest(name, app.Names()); ok {
		return chat.Reply{}, req.RefuseTodo("command", "there is no command %s. Did you mean `%s`?", msg.Quote(name).Todo(), guess)
	}
	return chat.Reply{}, req.RefuseTodo("command", "there is no command %s. `/help` alone lists them.", msg.Quote(name).Todo())
}

// topics groups the commands by what a person wants to do.
var topics = []struct {
	wish     string
	commands []string
	example  string
}{
	{"New to chess? Start here", []string{"learn"}, ""},
	{"See where a piece can go", []string{"queen", "rook", "bishop", "knight", "king", "pawn"}, "queen d4 obstacles:d8"},
	{"Find the shortest route", nil, "knight a1 g2"},
	{"Look at a game", []string{"position", "games"}, "position 1. e4 e5 2. Qh5"},
	{"Practise", []string{"homework", "drill", "rush", "daily", "stats"}, ""},
	{"Compete with your club", []string{"challenge", "leaderboard"}, ""},
	{"Run a club", []string{"club setup", "club homework", "club report", "club pupils", "club race", "club daily", "club off", "club results"}, ""},
	{"Print puzzles", []string{"worksheet"}, "worksheet fork 6, mate 6"},
	{"Delete what is stored", []string{"forget", "club erase"}, ""},
}

func overview(discord chat.Discord) chat.Reply {
	var lines []string
	for _, topic := range topics {
		var names []string
		for _, name := range topic.commands {
			names = append(names, mentionCommand(discord, name))
		}
		lines = append(lines, "**"+topic.wish+"**")
		if names != nil {
			lines = append(lines, strings.Join(names, " "))
		}
		if topic.example != "" {
			lines = append(lines, "Try `/"+topic.example+"`")
		}
	}
	if discord != nil && discord.PrivacyPolicy() != "" {
		lines = append(lines, "Privacy, and how to report a problem: <"+discord.PrivacyPolicy()+">")
	}
	return chat.Reply{
		Title:  say.Todo("What would you like to do?"),
		Body:   say.Todo(strings.Join(lines, "\n")),
		Footer: say.Todo("/help queen explains one command. A square is a letter and a number, such as d4."),
		Buttons: [][]chat.Button{{
			{Label: say.Todo("Try a drill"), Line: "drill mixed", Style: chat.Primary},
			{Label: say.Todo("See a knight's route"), Line: "knight a1 g2"},
			{Label: say.Todo("Learn from the start"), Line: "learn", Style: chat.Primary},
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

func page(c chat.Command) string {
	lines := []string{About(c), ""}
	for _, e := range c.Examples {
		lines = append(lines, "`/"+e.Line+"`: "+e.Meaning.Todo())
	}
	lines = append(lines, "")
	for _, o := range c.Options {
		if !o.ButtonOnly {
			lines = append(lines, "**"+o.Name+"**: "+o.Help().Todo())
		}
	}
	return strings.TrimSpace(strings.Join(lines, "\n"))
}

// About says what a command does and who may use it.
func About(c chat.Command) string {
	audiences := map[chat.Audience]string{
		chat.Members:  " Works in servers only.",
		chat.Managers: " Needs Manage Server, or to be allowed under Server Settings > Integrations.",
	}
	return "**" + c.Summary.Todo() + "** " + c.Details.Todo() + audiences[c.Audience]
}
