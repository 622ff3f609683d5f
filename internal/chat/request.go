package chat

import (
	"context"
	"errors"
)

// A Request is a call and where it came from.
type Request struct {
	Args
	Origin
}

// An Origin says who is asking, and where.
type Origin struct {
	User string
	// Guild is empty outside servers that have added the app.
	Guild, Channel string
	ManagesServer  bool
	// Post is the ID of the public message whose button was tapped, if one was.
	Post string
	// Access describes Channel and any channel named in an option, by ID.
	Access map[string]ChannelAccess
	// Discord is nil in a terminal.
	Discord Discord
}

// ChannelAccess is what stands between the bot and a post in a channel.
type ChannelAccess struct {
	// Missing names the permissions that it lacks there.
	Missing []string
}

// Discord is what a command can do there besides replying.
type Discord interface {
	// Post sends a message. For a few minutes, another with the same nonce is
	// dropped. The error wraps ErrNotSent or ErrNoAccess where that is known.
	Post(ctx context.Context, channel, nonce string, message Reply) (id string, err error)
	// SetCaption replaces the caption of one of the bot's messages.
	SetCaption(ctx context.Context, channel, message, caption string) error
	// MemberName returns what a member is called in a server.
	MemberName(ctx context.Context, guild, user string) (string, error)
}

var (
	// ErrNotSent means that a message certainly did not arrive.
	ErrNotSent = errors.New("not sent")
	// ErrNoAccess means that the channel is gone or closed to the bot.
	ErrNoAccess = errors.New("no access to the channel")
)
