package server

import (
	"context"
	"log/slog"
	"time"

	"boardsight/internal/chat"
	"boardsight/internal/say"
)

const accessCheckTime = 5 * time.Second

// ChannelAccess asks Discord what the bot may do in a channel. If that fails, it returns
// what the interaction said, and checked is false.
func ChannelAccess(ctx context.Context, log *slog.Logger, req chat.Request, channel string) (access chat.ChannelAccess, checked bool) {
	ctx, cancel := context.WithTimeout(ctx, accessCheckTime)
	defer cancel()
	told := req.Access[channel]
	access, err := req.Discord.Access(ctx, req.Guild, channel)
	if err != nil {
		log.Warn("cannot check a channel", "guild", req.Guild, "channel", channel, "error", err)
		return told, false
	}
	if access.Barrier == chat.Hidden {
		// Discord will not describe a hidden channel, but the interaction may have.
		access.Missing, access.PrivateThread = told.Missing, told.PrivateThread
	}
	return access, true
}

// WhyNoEdits explains why the bot could not edit a post in this channel, if it
// could not. A reply to a command needs no access, but changing it later does.
func WhyNoEdits(ctx context.Context, log *slog.Logger, req chat.Request) say.Message {
	if told := req.Access[req.Channel]; told.Barrier != chat.Hidden && !told.PrivateThread {
		return say.Message{}
	}
	access, _ := ChannelAccess(ctx, log, req, req.Channel)
	if access.Barrier == chat.Forbidden {
		return say.Message{}
	}
	return access.Advice(chat.MentionChannel(req.Channel), req.Discord.InviteLink())
}
