package chat

import (
	"context"
	"errors"
	"fmt"

	"boardsight/internal/markup"
	"boardsight/internal/say"
	"boardsight/internal/say/msg"
)

// Discord is what a command can do there besides replying.
type Discord interface {
	// Post sends a message. For a few minutes, another with the same nonce is
	// dropped. The error wraps ErrNotSent, ErrNoAccess or a Rejection where that
	// is known.
	Post(ctx context.Context, channel, nonce string, message Reply) (id string, err error)
	// SetCaption replaces the caption of one of the bot's messages.
	SetCaption(ctx context.Context, guild, channel, message string, caption say.Message) error
	// Edit replaces the whole of one of the bot's messages. The error wraps a Rejection if another try is useless.
	Edit(ctx context.Context, channel, message string, with Reply) error
	// MemberName returns what a member is called in a server, or "" if they have
	// left it. The error wraps ErrNoAccess if the bot is not there itself.
	MemberName(ctx context.Context, guild, user string) (string, error)
	// MemberRoles returns the IDs of a member's roles, as of the last few minutes.
	MemberRoles(ctx context.Context, guild, user string) ([]string, error)
	// Met lists the members of a server who are in memory, and those of them who were seen to be coaches.
	Met(guild string) (members, coaches []string)
	// Forget takes a member's names out of memory.
	Forget(user string)
	// RoleNames returns the names of a server's roles by ID, and RoleSizes how many hold each.
	RoleNames(ctx context.Context, guild string) (map[string]string, error)
	RoleSizes(ctx context.Context, guild string) (map[string]int, error)
	// Mentionable reports whether anybody may ping a role.
	Mentionable(ctx context.Context, guild, role string) (bool, error)
	// Access finds out whether the bot could post in a channel.
	Access(ctx context.Context, guild, channel string) (ChannelAccess, error)
	// MentionCommand returns markup that shows a command and can be tapped, or "".
	MentionCommand(name string) string
	// InviteLink adds the bot to a server.
	InviteLink() string
	// PrivacyPolicy is the address of the host's policy, or "".
	PrivacyPolicy() string
}

var (
	// ErrNotSent means that a message certainly did not arrive.
	ErrNotSent = errors.New("not sent")
	// ErrNoAccess means that the server or the channel is gone or closed to the bot.
	ErrNoAccess = errors.New("no access")
)

// A Rejection is a refusal by Discord that a second try would meet too.
type Rejection struct {
	Code    int
	Message string
}

func (r *Rejection) Error() string {
	return fmt.Sprintf("%s (code %d)", markup.Clip(r.Message, 80), r.Code)
}

// ChannelAccess is what stands between the bot and a post in a channel.
type ChannelAccess struct {
	Barrier Barrier
	// Missing names the permissions that the bot is known to lack there.
	Missing []say.Message
	// PrivateThread is set if the channel is known to be a private thread. Permissions
	// do not tell whether the bot is a member of such a thread.
	PrivateThread bool
	// PingsAnyRole is set if the bot has Mention Everyone there.
	PingsAnyRole bool
}

// A Barrier is a reason why the bot cannot post in a channel.
type Barrier uint8

// The barriers.
const (
	NoBarrier Barrier = iota
	NotInServer
	ChannelGone
	Hidden    // it cannot see the channel
	Forbidden // it can, but lacks another permission
	ThreadLocked
)

// Advice says what is wrong with a channel and how to mend it, to a coach or a host.
func (a ChannelAccess) Advice(channel, inviteLink string) say.Message {
	switch {
	case a.Barrier == NoBarrier:
		return say.Message{}
	case a.Barrier == NotInServer:
		return msg.ChatAccessNotInServer(inviteLink)
	case a.Barrier == ChannelGone:
		return msg.ChatAccessChannelGone()
	case a.Barrier == ThreadLocked:
		return msg.ChatAccessThreadLocked(channel)
	case len(a.Missing) > 0:
		return msg.ChatAccessLacks(msg.And(a.Missing...), channel)
	case a.PrivateThread:
		return msg.ChatAccessPrivateThread(channel)
	}
	return msg.ChatAccessHidden(channel)
}
