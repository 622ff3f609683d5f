package help

import (
	"cmp"
	"context"
	"strings"

	"boardsight/commands/internal/server"
	"boardsight/internal/chat"
	"boardsight/internal/puzzle/deal"
	"boardsight/internal/say"
	"boardsight/internal/say/msg"
)

// topics groups the commands by what a person wants to do.
var topics = []struct {
	wish     say.Message
	commands []string
	example  string
}{
	{msg.HelpTopicMoves(), []string{"queen", "knight", "rook", "bishop", "king", "pawn"}, knightLine},
	{msg.HelpTopicLearn(), []string{"learn"}, ""},
	{msg.HelpTopicPractise(), []string{"drill", "daily", "rush", "homework", "stats"}, ""},
	{msg.HelpTopicGame(), []string{"position", "scan", "games"}, "position 1. e4 e5 2. Qh5"},
	{msg.HelpTopicCompete(), []string{"challenge", "leaderboard"}, ""},
	{msg.HelpTopicClub(), []string{"club setup", "club homework", "club report", "club pupils", "club lesson", "club race", "club daily", "club off", "club results", "club erase"}, ""},
	{msg.HelpTopicPrint(), []string{"worksheet"}, "worksheet tactics 12"},
	{msg.HelpTopicLanguage(), []string{"language"}, ""},
	{msg.HelpTopicDelete(), []string{"forget"}, ""},
}

// list shows the commands that the member can use where they are.
func (c *Commands) list(ctx context.Context, req chat.Request) chat.Reply {
	mayUse := map[chat.Audience]bool{chat.Anyone: true, chat.Members: req.Guild != "", chat.Managers: c.isCoach(ctx, req)}
	usable := make(map[string]bool)
	for _, command := range c.App.Listed() {
		usable[command.Name] = mayUse[command.Audience]
	}
	var lines []say.Message
	for _, topic := range topics {
		var names []string
		for _, name := range topic.commands {
			if usable[name] {
				names = append(names, mentionCommand(req.Discord, name))
			}
		}
		if names != nil {
			lines = append(lines, say.Bold(topic.wish), say.Text(strings.Join(names, " ")))
		}
		if topic.example != "" {
			lines = append(lines, msg.HelpTry(topic.example))
		}
	}
	reply := chat.Reply{Title: msg.HelpTitle(), Body: say.Lines(lines...), Footer: msg.HelpFooter()}
	row := []chat.Button{{Label: msg.HomeLearnButton(), Line: "learn"}, {Label: msg.HomePuzzlesButton(), Line: "drill " + deal.Mixed}}
	if req.Discord != nil {
		row = append(row, chat.Button{Label: msg.HomeHomeButton(), Line: "help"})
		if policy := req.Discord.PrivacyPolicy(); policy != "" {
			reply.Body = say.Lines(reply.Body, msg.HelpPrivacy(policy))
		}
	}
	reply.Buttons = [][]chat.Button{row}
	return reply
}

// isCoach reports whether the member is a coach. It reports false if Discord cannot say in time, since the rest of the
// list is still of use.
func (c *Commands) isCoach(ctx context.Context, req chat.Request) bool {
	if !req.InDiscordServer() {
		return false
	}
	ctx, cancel := c.briefly(ctx)
	defer cancel()
	coach, err := server.IsCoach(ctx, req)
	if err != nil {
		c.Log.Warn("cannot tell whether a member is a coach", "guild", req.Guild, "error", err)
	}
	return coach
}

// mentionCommand returns a command's name. On Discord it is a link that can be tapped.
func mentionCommand(discord chat.Discord, name string) string {
	plain := "`/" + name + "`"
	if discord == nil {
		return plain
	}
	return cmp.Or(discord.MentionCommand(name), plain)
}
