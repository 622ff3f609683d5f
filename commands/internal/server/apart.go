package server

import (
	"context"
	"log/slog"
	"time"

	"boardsight/internal/chat"
)

const postTime = 10 * time.Second

// PostApart has the bot send a post as a message of its own, and reports whether it could. Discord may show anybody the
// options that were typed for a public reply, so a command whose options can hold an answer replies in private and uses this.
// If it fails, the member can still post with a button, whose reply has no typed options.
func PostApart(ctx context.Context, log *slog.Logger, from chat.Origin, id string, post chat.Reply) (posted bool) {
	sending, cancel := context.WithTimeout(ctx, postTime)
	defer cancel()
	post.Club = from.Guild
	message, err := from.Discord.Post(sending, from.Channel, id, post)
	if err != nil {
		log.Info("a post is left for its author to make", "guild", from.Guild, "error", err)
		return false
	}
	if err := post.Posted(ctx, message); err != nil {
		log.Warn("cannot note where a post is", "error", err) // the first tap on the post will store it
	}
	return true
}
