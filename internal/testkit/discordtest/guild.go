package discordtest

import (
	"cmp"
	"net/http"
	"strconv"
	"time"
)

// The permissions that matter to the bot.
const (
	ViewChannel   = 1 << 10
	SendMessages  = 1 << 11
	EmbedLinks    = 1 << 14
	AttachFiles   = 1 << 15
	SendInThreads = 1 << 38

	allPermissions = ViewChannel | SendMessages | EmbedLinks | AttachFiles | SendInThreads
	botRole        = "800000000000000001"
)

// A Channel is how a channel treats the bot. The zero value is an open one.
type Channel struct {
	// BotLacks holds the permissions that an overwrite denies the bot's role.
	BotLacks int64
	Deleted  bool
	// Parent makes it a thread, with that channel's permissions.
	Parent string
	// These are for a thread.
	Private, BotInvited, Locked bool
}

// An Override allows or denies a command to a role or a user, as a server does
// under Integrations. A server's own ID stands for @everyone.
type Override struct {
	Role, User string
	Allow      bool
}

// guildState is what the servers have set up.
type guildState struct {
	names map[string]string
	// roles are by member, and roleNames by role.
	roles             map[string][]string
	roleNames         map[string]string
	mentionable, bots map[string]bool
	channels          map[string]Channel
	// guildOf is learnt from interactions.
	guildOf    map[string]string
	withoutBot map[string]bool
	// overrides are by server, then by the ID of a command or of the application.
	overrides map[string]map[string][]Override
	buckets   map[string]*bucket
}

func newGuildState() guildState {
	return guildState{
		names: make(map[string]string), channels: make(map[string]Channel), guildOf: make(map[string]string),
		roles: make(map[string][]string), roleNames: make(map[string]string),
		mentionable: make(map[string]bool), bots: make(map[string]bool),
		withoutBot: make(map[string]bool), overrides: make(map[string]map[string][]Override), buckets: make(map[string]*bucket),
	}
}

// SetName gives a member a nickname; "" makes them leave the server. A member
// who uses a command without one is named after their ID.
func (s *Server) SetName(user, name string) { s.update(func() { s.guilds.names[user] = name }) }

// AddRole makes a role, and gives it to some members. A member who uses a command
// has the roles that they come with from then on.
func (s *Server) AddRole(id, name string, holders ...string) {
	s.update(func() {
		s.guilds.roleNames[id] = name
		for _, user := range holders {
			s.guilds.roles[user] = append(s.guilds.roles[user], id)
		}
	})
}

// AllowMentions lets anybody ping a role.
func (s *Server) AllowMentions(role string) { s.update(func() { s.guilds.mentionable[role] = true }) }

// AddBot puts another bot in the server.
func (s *Server) AddBot(user, name string) {
	s.update(func() { s.guilds.names[user], s.guilds.bots[user] = name, true })
}

// resolveMembers describes those who were named or picked.
func (s *Server) resolveMembers(ids ...string) object {
	users, members := object{}, object{}
	s.update(func() {
		for _, id := range ids {
			users[id] = s.guilds.describeUser(id)
			if s.guilds.names[id] != "" {
				members[id] = s.guilds.describeMember(id, false)
			}
		}
	})
	return object{"users": users, "members": members}
}

// SetChannel changes a channel.
func (s *Server) SetChannel(id string, c Channel) { s.update(func() { s.guilds.channels[id] = c }) }

// SetBotPresent with false leaves a server the commands alone, as Add App can.
func (s *Server) SetBotPresent(guild string, present bool) {
	s.update(func() { s.guilds.withoutBot[guild] = !present })
}

// SetOverrides replaces those of a command, or of the whole app if command is "".
func (s *Server) SetOverrides(guild, command string, overrides ...Override) {
	s.update(func() {
		id := ApplicationID
		if command != "" {
			id = find(s.state.Commands, command).ID
		}
		if s.guilds.overrides[guild] == nil {
			s.guilds.overrides[guild] = make(map[string][]Override)
		}
		s.guilds.overrides[guild][id] = overrides
	})
}

func (c Channel) kind() int {
	switch {
	case c.Parent == "":
		return 0
	case c.Private:
		return 12
	}
	return 11
}

func (g guildState) permissionsIn(channel string) int64 {
	return allPermissions &^ g.channels[cmp.Or(g.channels[channel].Parent, channel)].BotLacks
}

// appPermissions is what an interaction says of its own channel.
func (g guildState) appPermissions(guild, channel string) string {
	if g.withoutBot[guild] {
		return strconv.Itoa(EmbedLinks | AttachFiles)
	}
	return strconv.FormatInt(g.permissionsIn(channel), 10)
}

// resolve describes a channel that an option names.
func (g guildState) resolve(guild, channel string) object {
	g.guildOf[channel] = guild
	resolved := object{"id": channel, "type": g.channels[channel].kind()}
	if !g.withoutBot[guild] {
		resolved["app_permissions"] = g.appPermissions(guild, channel)
	}
	return resolved
}

var errMissingAccess = &refusal{http.StatusForbidden, 50001, "Missing Access"}

func (g guildState) checkVisible(channel string) error {
	switch c := g.channels[channel]; {
	case c.Deleted:
		return &refusal{http.StatusNotFound, 10003, "Unknown Channel"}
	case g.withoutBot[g.guildOf[channel]], g.permissionsIn(channel)&ViewChannel == 0, c.Private && !c.BotInvited:
		return errMissingAccess
	}
	return nil
}

func (g guildState) checkMayPost(channel string) error {
	if err := g.checkVisible(channel); err != nil {
		return err
	}
	c, needed := g.channels[channel], int64(SendMessages|EmbedLinks|AttachFiles)
	if c.Parent != "" {
		needed = SendInThreads | EmbedLinks | AttachFiles
	}
	switch {
	case c.Locked:
		return &refusal{http.StatusForbidden, 160005, "Thread is locked"}
	case g.permissionsIn(channel)&needed != needed:
		return &refusal{http.StatusForbidden, 50013, "Missing Permissions"}
	}
	return nil
}

func (s *Server) getChannel(r Request) (any, error) {
	id := r.http.PathValue("channel_id")
	c := s.guilds.channels[id]
	channel := object{"id": id, "type": c.kind(), "guild_id": s.guilds.guildOf[id]}
	if c.Parent != "" {
		channel["parent_id"], channel["thread_metadata"] = c.Parent, object{"locked": c.Locked}
	} else {
		channel["permission_overwrites"] = []object{{"id": botRole, "type": 0, "allow": "0", "deny": strconv.FormatInt(c.BotLacks, 10)}}
	}
	return channel, s.guilds.checkVisible(id)
}

func (s *Server) checkInGuild(r Request) error {
	if s.guilds.withoutBot[r.http.PathValue("guild_id")] {
		return &refusal{http.StatusNotFound, 10004, "Unknown Guild"}
	}
	return nil
}

func (s *Server) getRoles(r Request) (any, error) {
	roles := []object{
		{"id": r.http.PathValue("guild_id"), "name": "@everyone", "permissions": strconv.Itoa(ViewChannel)},
		{"id": botRole, "name": "Boardsight", "permissions": strconv.Itoa(allPermissions &^ ViewChannel)},
	}
	for id, name := range s.guilds.roleNames {
		roles = append(roles, object{"id": id, "name": name, "permissions": "0", "mentionable": s.guilds.mentionable[id]})
	}
	return roles, s.checkInGuild(r)
}

func (s *Server) getRoleSizes(r Request) (any, error) {
	sizes := make(map[string]int)
	for _, roles := range s.guilds.roles {
		for _, id := range roles {
			sizes[id]++
		}
	}
	return sizes, s.checkInGuild(r)
}

func (s *Server) getMember(r Request) (any, error) {
	if err := s.checkInGuild(r); err != nil {
		return nil, err
	}
	id := r.http.PathValue("user_id")
	if id == ApplicationID {
		return object{"user": object{"id": id, "username": "Boardsight"}, "roles": []string{botRole}}, nil
	}
	if err := s.limit(r, r.http.PathValue("guild_id")); err != nil {
		return nil, err
	}
	if name := s.guilds.names[id]; name != "" {
		return object{"nick": name, "roles": s.guilds.roles[id], "user": object{"id": id, "username": "user" + id}}, nil
	}
	return nil, &refusal{http.StatusNotFound, 10007, "Unknown Member"}
}

func (s *Server) getOverrides(r Request) (any, error) {
	guild, all := r.http.PathValue("guild_id"), []object{}
	for id, overrides := range s.guilds.overrides[guild] {
		permissions := []object{}
		for _, o := range overrides {
			kind := 1
			if o.User != "" {
				kind = 2
			}
			permissions = append(permissions, object{"id": o.Role + o.User, "type": kind, "permission": o.Allow})
		}
		all = append(all, object{"id": id, "application_id": ApplicationID, "guild_id": guild, "permissions": permissions})
	}
	return all, nil
}

// A bucket is a route's rate limit for one server or channel.
type bucket struct {
	remaining int
	reset     time.Time
}

// limit allows five requests a second, and says so in the headers.
func (s *Server) limit(r Request, resource string) error {
	const perSecond = 5
	b, now := s.guilds.buckets[r.Route+resource], s.options.Now()
	if b == nil || !now.Before(b.reset) {
		b = &bucket{perSecond, now.Add(time.Second)}
		s.guilds.buckets[r.Route+resource] = b
	}
	b.remaining--
	// Discord rounds up to the millisecond.
	after := strconv.FormatFloat((b.reset.Sub(now) + time.Millisecond).Seconds(), 'f', 3, 64)
	r.header.Set("X-RateLimit-Limit", strconv.Itoa(perSecond))
	r.header.Set("X-RateLimit-Remaining", strconv.Itoa(max(b.remaining, 0)))
	r.header.Set("X-RateLimit-Reset-After", after)
	if b.remaining >= 0 {
		return nil
	}
	s.state.RateLimited++
	r.header.Set("Retry-After", after)
	return &refusal{http.StatusTooManyRequests, 0, "You are being rate limited."}
}
