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

// EraseCommand defines /club erase.
func (c *Commands) EraseCommand() chat.Command {
	return chat.Command{
		Name:     "club erase",
		Summary:  msg.EraseSummary(),
		Details:  msg.EraseDetails(),
		Examples: []chat.Example{{Line: "club erase", Meaning: msg.EraseExample()}},
		Options:  []chat.Option{options.Confirm()},
		Audience: chat.Managers, Private: true,
		Run: c.clubErase,
	}
}

func (c *Commands) clubErase(ctx context.Context, req chat.Request) (chat.Reply, error) {
	switch {
	case !req.Has("confirm"):
		return chat.Reply{
			Title:   msg.EraseAskTitle(),
			Body:    msg.EraseAsk(),
			Buttons: options.ConfirmButtons("club erase"),
		}, nil
	case !req.Flag("confirm"):
		return chat.Reply{Title: msg.EraseKeptTitle(), Body: msg.EraseKept()}, nil
	}
	if err := c.Store.EraseServer(ctx, req.Guild); err != nil {
		return chat.Reply{}, refusal.NotDeleted(err)
	}
	return chat.Reply{
		Title: msg.EraseDoneTitle(), Tone: chat.Success,
		Body: say.Sentences(msg.EraseDone(), server.BackupsNote(req.Origin, c.Store.BackupDays()), msg.EraseMessagesStay()),
	}, nil
}
