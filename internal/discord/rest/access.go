package rest

import (
	"context"
	"errors"
	"strconv"

	"github.com/bwmarrin/discordgo"

	"boardsight/internal/chat"
	"boardsight/internal/say"
	"boardsight/internal/say/msg"
)

type permission struct {
	bit  int64
	name say.Message
}

var (
	viewChannel    = permission{discordgo.PermissionViewChannel, msg.PermissionViewChannel()}
	sendMessages   = permission{discordgo.PermissionSendMessages, msg.PermissionSendMessages()}
	sendInThreads  = permission{discordgo.PermissionSendMessagesInThreads, msg.PermissionSendInThreads()}
	embedLinks     = permission{discordgo.PermissionEmbedLinks, msg.PermissionEmbedLinks()}
	attachFiles    = permission{discordgo.PermissionAttachFiles, msg.PermissionAttachFiles()}
	allPermissions = []permission{viewChannel, sendMessages, sendInThreads, embedLinks, attachFiles}
)

func invitePermissions() (bits int64) {
	for _, p := range allPermissions {
		bits |= p.bit
	}
	return bits
}

// PermissionBits reads a set of permissions as Discord writes it.
func PermissionBits(text string) int64 {
	bits, _ := strconv.ParseUint(text, 10, 64)
	return int64(bits)
}

// allows reports whether a set of permissions includes one. An administrator has them all.
func allows(granted, bit int64) bool { return granted&(bit|discordgo.PermissionAdministrator) != 0 }

func lacking(granted int64, needed ...permission) (names []say.Message) {
	for _, p := range needed {
		if !allows(granted, p.bit) {
			names = append(names, p.name)
		}
	}
	return names
}

// AccessWith says what the bot can do in a channel where it has those permissions.
func AccessWith(granted int64, kind discordgo.ChannelType) chat.ChannelAccess {
	send := sendMessages
	if (&discordgo.Channel{Type: kind}).IsThread() {
		send = sendInThreads
	}
	access := chat.ChannelAccess{Missing: lacking(granted, viewChannel, send, embedLinks, attachFiles)}
	// The invite does not ask for this permission, but a server may give it.
	access.PingsAnyRole = allows(granted, discordgo.PermissionMentionEveryone)
	switch {
	case !allows(granted, viewChannel.bit):
		access.Barrier = chat.Hidden
	case len(access.Missing) > 0:
		access.Barrier = chat.Forbidden
	}
	return access
}

// InServer reports whether the bot is a member of a server.
func (c *Client) InServer(ctx context.Context, app Application, guild string) (bool, error) {
	self, err := c.self(ctx, app, guild)
	return self != nil, err
}

// self returns the bot as a member of the server, or nil if it is not in that server.
func (c *Client) self(ctx context.Context, app Application, guild string) (*discordgo.Member, error) {
	member, err := c.Member(ctx, guild, app.userID())
	if failed := Failure(err); failed.NoAccess() || failed.Code == CodeUnknownMember {
		return nil, nil
	}
	return &member, err
}

// Member reads one member of a server.
func (c *Client) Member(ctx context.Context, guild, user string) (discordgo.Member, error) {
	return Get[discordgo.Member](ctx, c, "get a member", "guilds", guild, "members", user)
}

// Roles reads a server's roles, which do not say who holds them.
func (c *Client) Roles(ctx context.Context, guild string) ([]*discordgo.Role, error) {
	return Get[[]*discordgo.Role](ctx, c, "get the roles", "guilds", guild, "roles")
}

// Access finds out, without posting, whether the bot could post in a channel.
func (c *Client) Access(ctx context.Context, app Application, guild, channelID string) (chat.ChannelAccess, error) {
	self, err := c.self(ctx, app, guild)
	if err != nil {
		return chat.ChannelAccess{}, err
	}
	if self == nil {
		return chat.ChannelAccess{Barrier: chat.NotInServer}, nil
	}
	channel, err := c.channel(ctx, channelID)
	switch failed := Failure(err); {
	case failed.Code == codeUnknownChannel:
		return chat.ChannelAccess{Barrier: chat.ChannelGone}, nil
	case failed.NoAccess():
		return chat.ChannelAccess{Barrier: chat.Hidden}, nil
	case err != nil:
		return chat.ChannelAccess{}, err
	case channel.ThreadMetadata != nil && channel.ThreadMetadata.Locked:
		return chat.ChannelAccess{Barrier: chat.ThreadLocked}, nil
	}
	self.User, self.GuildID = &discordgo.User{ID: app.userID()}, guild
	granted, err := c.permissions(ctx, self, channel)
	return AccessWith(granted, channel.Type), err
}

func (c *Client) channel(ctx context.Context, id string) (discordgo.Channel, error) {
	return Get[discordgo.Channel](ctx, c, "get a channel", "channels", id)
}

// permissions has discordgo add up the roles and the channel's overwrites.
func (c *Client) permissions(ctx context.Context, member *discordgo.Member, channel discordgo.Channel) (int64, error) {
	roles, err := c.Roles(ctx, member.GuildID)
	if err == nil && channel.IsThread() {
		channel, err = c.channel(ctx, channel.ParentID) // a thread has no overwrites of its own
	}
	if err != nil {
		return 0, err
	}
	channel.GuildID = member.GuildID
	state := discordgo.NewState()
	err = state.GuildAdd(&discordgo.Guild{ID: member.GuildID, Roles: roles, Members: []*discordgo.Member{member}, Channels: []*discordgo.Channel{&channel}})
	granted, sumErr := state.UserChannelPermissions(member.User.ID, channel.ID)
	return granted, errors.Join(err, sumErr)
}
