package club

import (
	"context"

	"boardsight/commands/internal/options"
	"boardsight/commands/internal/refusal"
	"boardsight/commands/internal/server"
	"boardsight/internal/chat"
	"boardsight/internal/say"
)

// EraseCommand defines /club erase.
func (c *Commands) EraseCommand() chat.Command {
	return chat.Command{
		Name:    "club erase",
		Summary: say.Todo("Delete everything stored about this server."),
		Details: say.Todo("The schedule, homework, class lists, puzzles, answers and points of this server are deleted, once you confirm. " +
			"What members did elsewhere stays."),
		Examples: []chat.Example{{Line: "club erase", Meaning: say.Todo("asks first, then deletes")}},
		Options:  []chat.Option{options.Confirm()},
		Audience: chat.Managers, Private: true,
		Run: c.clubErase,
	}
}

func (c *Commands) clubErase(ctx context.Context, req chat.Request) (chat.Reply, error) {
	switch {
	case !req.Has("confirm"):
		return chat.Reply{
			Title: say.Todo("Delete everything about this server?"),
			Body: say.Todo("Every member's answers, points and streaks here will go, with all the puzzles, " +
				"challenges, homework, races and class lists, and the daily post will stop. " +
				"This cannot be undone. To keep a copy, use `/club results` first."),
			Buttons: options.ConfirmButtons("club erase"),
		}, nil
	case !req.Flag("confirm"):
		return chat.Reply{Title: say.Todo("Nothing was deleted"), Body: say.Todo("The club's records are as they were.")}, nil
	}
	if err := c.Store.EraseServer(ctx, req.Guild); err != nil {
		return chat.Reply{}, refusal.NotDeleted(err)
	}
	return chat.Reply{
		Title: say.Todo("Erased"), Tone: chat.Success,
		Body: say.Todo("Nothing is stored about this server now. " + server.BackupsNote(req.Origin, c.Store.BackupDays()).Todo() + " My old messages stay until you delete them."),
	}, nil
}
