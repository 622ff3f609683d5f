package club

import (
	"context"

	"boardsight/commands/internal/options"
	"boardsight/commands/internal/refusal"
	"boardsight/commands/internal/server"
	"boardsight/internal/chat"
	"boardsight/internal/say"
)

// ForgetCommand defines /forget.
func (c *Commands) ForgetCommand() chat.Command {
	return chat.Command{
		Name:    "forget",
		Summary: say.Todo("Delete everything stored about you."),
		Details: say.Todo("Boardsight keeps your Discord ID with your answers, points and progress, " +
			"any class list that you are on, and any account that you gave to `/games`. " +
			"This deletes them in every server, once you confirm."),
		Examples: []chat.Example{{Line: "forget", Meaning: say.Todo("asks first, then deletes")}},
		Options:  []chat.Option{options.Confirm()},
		Private:  true,
		Run:      c.forget,
	}
}

func (c *Commands) forget(ctx context.Context, req chat.Request) (chat.Reply, error) {
	switch {
	case !req.Has("confirm"):
		return chat.Reply{
			Title: say.Todo("Delete everything about you?"),
			Body: say.Todo("Your answers, points, streaks, levels, tours, homework, races, places on class lists and any chess account will go, in every server. " +
				"You would start again as a newcomer. This cannot be undone."),
			Buttons: options.ConfirmButtons("forget"),
		}, nil
	case !req.Flag("confirm"):
		return chat.Reply{Title: say.Todo("Nothing was deleted"), Body: say.Todo("Your record is as it was.")}, nil
	}
	c.Games.Uncache(ctx, req.User)
	if err := c.Store.Forget(ctx, req.User); err != nil {
		return chat.Reply{}, refusal.NotDeleted(err)
	}
	if req.Discord != nil {
		req.Discord.Forget(req.User)
	}
	return chat.Reply{
		Title: say.Todo("Forgotten"), Tone: chat.Success,
		Body: say.Todo("Nothing is stored about you now. " + server.BackupsNote(req.Origin, c.Store.BackupDays()).Todo() + " If you practise again, a new record begins."),
	}, nil
}
