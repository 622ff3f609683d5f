package club

import (
	"context"

	"boardsight/commands/internal/options"
	"boardsight/commands/internal/refusal"
	"boardsight/commands/internal/server"
	"boardsight/internal/chat"
	"boardsight/internal/say"
	"boardsight/internal/say/msg"
)

// ForgetCommand defines /forget.
func (c *Commands) ForgetCommand() chat.Command {
	return chat.Command{
		Name:     "forget",
		Summary:  msg.ForgetSummary(),
		Details:  msg.ForgetDetails(),
		Examples: []chat.Example{{Line: "forget", Meaning: msg.ForgetExample()}},
		Options:  []chat.Option{options.Confirm()},
		Private:  true,
		Run:      c.forget,
	}
}

func (c *Commands) forget(ctx context.Context, req chat.Request) (chat.Reply, error) {
	switch {
	case !req.Has("confirm"):
		return chat.Reply{
			Title:   msg.ForgetAskTitle(),
			Body:    msg.ForgetAsk(),
			Buttons: options.ConfirmButtons("forget"),
		}, nil
	case !req.Flag("confirm"):
		return chat.Reply{Title: msg.ForgetKeptTitle(), Body: msg.ForgetKept()}, nil
	}
	c.Games.Uncache(ctx, req.User)
	if err := c.Store.Forget(ctx, req.User); err != nil {
		return chat.Reply{}, refusal.NotDeleted(err)
	}
	if req.Discord != nil {
		req.Discord.Forget(req.User)
	}
	return chat.Reply{
		Title: msg.ForgetDoneTitle(), Tone: chat.Success,
		Body: say.Sentences(msg.ForgetDone(), server.BackupsNote(req.Origin, c.Store.BackupDays()), msg.ForgetNewRecord()),
	}, nil
}
