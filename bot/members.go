package bot

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/bwmarrin/discordgo"
	lru "github.com/hashicorp/golang-lru/v2"

	"boardsight/internal/chat"
	"boardsight/internal/clock"
	"boardsight/internal/discord/rest"
)

const (
	maxMetMembers = 20_000
	// Discord does not tell the bot when a name or a role changes, so it asks again after these times.
	// Roles get the shorter, since a coach who has just given some out expects the next report to know.
	nameLife  = 24 * time.Hour
	rolesLife = 5 * time.Minute
)

// A memberCache holds members' names and roles. It is in memory only: neither is stored.
type memberCache struct {
	clock   clock.Clock
	members *lru.Cache[memberKey, metMember]
}

type memberKey struct{ guild, user string }

type metMember struct {
	// name is empty for somebody who has left the server.
	name  string
	roles []string
	// coach is learnt only from the member's own interactions.
	coach bool
	at    time.Time
}

func newMemberCache(c clock.Clock) *memberCache {
	members, _ := lru.New[memberKey, metMember](maxMetMembers) // fails only for a size below 1
	return &memberCache{clock: c, members: members}
}

func (c *memberCache) note(guild, user string, m metMember) {
	m.at = c.clock.Now()
	c.members.Add(memberKey{guild, user}, m)
}

// noteAll keeps what an interaction says about the member who sent it, and about any members whom they named or picked.
func (c *memberCache) noteAll(in *interaction, from chat.Origin) {
	for id, member := range in.Data.Resolved.Members {
		named := in.Data.Resolved.Users[id]
		if old, _ := c.members.Peek(memberKey{from.Guild, id}); !named.Bot {
			c.note(from.Guild, id, metMember{name: named.called(member.Nick), roles: member.Roles, coach: old.coach})
		}
	}
	c.note(from.Guild, from.User, metMember{name: in.Member.User.called(in.Member.Nick), roles: from.Roles, coach: from.Coach})
}

func (u user) called(nick string) string { return cmp.Or(nick, u.GlobalName, u.Username) }

// member asks Discord about a member, unless the cache has an entry that is younger than maxAge.
func (d *discord) member(ctx context.Context, guild, user string, maxAge time.Duration) (metMember, error) {
	old, ok := d.met.members.Get(memberKey{guild, user})
	if ok && d.met.clock.Now().Sub(old.at) < maxAge {
		return old, nil
	}
	var met metMember
	member, err := d.api.Member(ctx, guild, user)
	switch failed := rest.Failure(err); {
	case failed.NoAccess():
		return met, fmt.Errorf("%w: %w", chat.ErrNoAccess, err)
	case err != nil && failed.Code != rest.CodeUnknownMember:
		return met, err
	case member.User != nil:
		met = metMember{name: cmp.Or(member.Nick, member.User.GlobalName, member.User.Username), roles: member.Roles, coach: old.coach}
	}
	d.met.note(guild, user, met)
	return met, nil
}

func (d *discord) MemberName(ctx context.Context, guild, user string) (string, error) {
	met, err := d.member(ctx, guild, user, nameLife)
	return met.name, err
}

func (d *discord) MemberRoles(ctx context.Context, guild, user string) ([]string, error) {
	met, err := d.member(ctx, guild, user, rolesLife)
	return met.roles, err
}

func (d *discord) Met(guild string) (members, coaches []string) {
	for _, key := range d.met.members.Keys() {
		if key.guild != guild {
			continue
		}
		members = append(members, key.user)
		if met, _ := d.met.members.Peek(key); met.coach {
			coaches = append(coaches, key.user)
		}
	}
	return members, coaches
}

func (d *discord) Forget(user string) {
	for _, key := range d.met.members.Keys() {
		if key.user == user {
			d.met.members.Remove(key)
		}
	}
}

func (d *discord) RoleNames(ctx context.Context, guild string) (map[string]string, error) {
	roles, err := d.api.Roles(ctx, guild)
	names := make(map[string]string)
	for _, role := range roles {
		names[role.ID] = role.Name
	}
	return names, err
}

func (d *discord) Mentionable(ctx context.Context, guild, role string) (bool, error) {
	roles, err := d.api.Roles(ctx, guild)
	return slices.ContainsFunc(roles, func(r *discordgo.Role) bool { return r.ID == role && r.Mentionable }), err
}

func (d *discord) RoleSizes(ctx context.Context, guild string) (map[string]int, error) {
	return rest.Get[map[string]int](ctx, d.api, "count the roles' holders", "guilds", guild, "roles", "member-counts")
}
