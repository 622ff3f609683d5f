package bot

import (
	"cmp"
	"encoding/json"
	"strings"

	"github.com/bwmarrin/discordgo"

	"boardsight/internal/chat"
	"boardsight/internal/discord/rest"
	"boardsight/internal/say"
	"boardsight/internal/say/msg"
)

// An interaction is what Discord sends when somebody uses the bot. discordgo's own types lack
// fields that the bot needs, and fail on components that they do not know.
type interaction struct {
	ID            string                    `json:"id"`
	ApplicationID string                    `json:"application_id"`
	Token         string                    `json:"token"`
	Type          discordgo.InteractionType `json:"type"`
	GuildID       string                    `json:"guild_id"`
	ChannelID     string                    `json:"channel_id"`
	Channel       channel                   `json:"channel"`
	Permissions   string                    `json:"app_permissions"`
	Locale        string                    `json:"locale"`
	// Member is set in a server, and User is set elsewhere.
	Member struct {
		User        user     `json:"user"`
		Nick        string   `json:"nick"`
		Roles       []string `json:"roles"`
		Permissions string   `json:"permissions"`
	} `json:"member"`
	User   user `json:"user"`
	Owners struct {
		Guild string `json:"0"`
		User  string `json:"1"`
	} `json:"authorizing_integration_owners"`
	Message *struct {
		ID      string                 `json:"id"`
		Content string                 `json:"content"`
		Flags   discordgo.MessageFlags `json:"flags"`
		Embeds  []struct {
			Description string `json:"description"`
		} `json:"embeds"`
		Metadata struct {
			User user `json:"user"`
		} `json:"interaction_metadata"`
	} `json:"message"`
	Data struct {
		// ID is a string of digits for a command, and a number for a button or a menu.
		ID         json.Number     `json:"id"`
		Name       string          `json:"name"`
		Options    []option        `json:"options"`
		TargetID   string          `json:"target_id"`
		Values     []string        `json:"values"`
		CustomID   string          `json:"custom_id"`
		Components []submittedPart `json:"components"`
		Resolved   struct {
			Channels    map[string]channel       `json:"channels"`
			Messages    map[string]targetMessage `json:"messages"`
			Attachments map[string]upload        `json:"attachments"`
			Users       map[string]user          `json:"users"`
			Members     map[string]struct {
				Nick  string   `json:"nick"`
				Roles []string `json:"roles"`
			} `json:"members"`
		} `json:"resolved"`
	} `json:"data"`
}

type user struct {
	ID         string `json:"id"`
	Username   string `json:"username"`
	GlobalName string `json:"global_name"`
	Bot        bool   `json:"bot"`
}

type channel struct {
	Type        discordgo.ChannelType `json:"type"`
	Permissions string                `json:"app_permissions"`
}

type option struct {
	Name    string                                 `json:"name"`
	Type    discordgo.ApplicationCommandOptionType `json:"type"`
	Value   json.RawMessage                        `json:"value"`
	Focused bool                                   `json:"focused"`
	Options []option                               `json:"options"`
}

// text returns the option's value, whatever its type, as it would be typed in a line.
func (o option) text() string {
	var text string
	if json.Unmarshal(o.Value, &text) != nil {
		return string(o.Value)
	}
	return text
}

func (in *interaction) userID() string { return cmp.Or(in.Member.User.ID, in.User.ID) }

// command returns the command's name, with its subcommand, and its options.
func (in *interaction) command() (string, []option) {
	if o := in.Data.Options; len(o) == 1 && o[0].Type == discordgo.ApplicationCommandOptionSubCommand {
		return in.Data.Name + " " + o[0].Name, o[0].Options
	}
	return in.Data.Name, in.Data.Options
}

func (in *interaction) call(app *chat.App) (chat.Call, error) {
	if in.Type == discordgo.InteractionApplicationCommand {
		name, options := in.command()
		fields := make([]chat.Field, len(options))
		for i, o := range options {
			fields[i] = chat.Field{Name: o.Name, Value: o.text()}
		}
		return app.ParseFields(name, fields)
	}
	id, typed := in.pressed()
	line, ok := strings.CutPrefix(id, idVersion)
	if !ok {
		line, ok = strings.CutPrefix(id, typedID)
	}
	if !ok {
		return chat.Call{}, chat.Refuse(msg.BotUnknownButton())
	}
	return app.ParseLine(line+strings.Join(in.Data.Values, " "), typed...)
}

// typed reports whether the member typed a command, or tapped a guess at one.
func (in *interaction) typed() bool {
	return in.Type == discordgo.InteractionApplicationCommand || strings.HasPrefix(in.Data.CustomID, typedID)
}

func (in *interaction) onPrivateMessage() bool {
	return in.Message != nil && in.Message.Flags&discordgo.MessageFlagsEphemeral != 0
}

// A placement is where a reply goes.
type placement uint8

const (
	newPublic placement = iota
	newPrivate
	inPlace
)

// placementFor decides where a reply goes. A tap changes a message only if that is the tapper's own, and a
// private reply never leads to a public one. The commands that publish or rewrite are the exceptions, and so is a guess
// at a command whose reply would have been public.
func (in *interaction) placementFor(call chat.Call) placement {
	switch {
	case call.Command.Publishes, in.typed() && !call.Private():
		return newPublic
	case call.Command.Rewrites && in.Message != nil && !call.Private():
		return inPlace
	case in.onPrivateMessage(), in.Message != nil && !call.Private() && in.Message.Metadata.User.ID == in.userID():
		return inPlace
	}
	return newPrivate
}

// postsForClass reports whether a tap makes or changes a post for the whole class.
func (in *interaction) postsForClass(call chat.Call) bool {
	return call.Command.Publishes || call.Command.Rewrites && in.placementFor(call) == inPlace && !in.onPrivateMessage()
}

func (in *interaction) appLanguage() say.Language {
	l, _ := say.Find(in.Locale)
	return l
}

func (in *interaction) origin(discord chat.Discord) chat.Origin {
	from := chat.Origin{User: in.userID(), Channel: in.ChannelID, Discord: discord, AppLanguage: in.appLanguage()}
	from.Sent, _ = discordgo.SnowflakeTimestamp(in.ID) // Discord's IDs are always numbers
	// A member who has installed the app for themselves can use it in any server. Such a server is not a club.
	if in.GuildID != "" && (in.Owners.Guild == in.GuildID || in.Owners.User == "") {
		from.Guild, from.Roles = in.GuildID, in.Member.Roles
		from.Coach = rest.PermissionBits(in.Member.Permissions)&(discordgo.PermissionManageServer|discordgo.PermissionAdministrator) != 0
		from.Access = map[string]chat.ChannelAccess{in.ChannelID: channel{in.Channel.Type, in.Permissions}.access()}
		for id, c := range in.Data.Resolved.Channels {
			if id != in.ChannelID {
				from.Access[id] = c.access()
			}
		}
	}
	for id, named := range in.Data.Resolved.Users {
		if named.Bot {
			from.Bots = append(from.Bots, id)
		}
	}
	if in.Message != nil && !in.onPrivateMessage() {
		from.Post = in.Message.ID
	}
	return from
}

// access says whether the bot may post in the channel. If Discord sent no permissions, it assumes so.
func (c channel) access() (access chat.ChannelAccess) {
	if c.Permissions != "" {
		access = rest.AccessWith(rest.PermissionBits(c.Permissions), c.Type)
	}
	access.PrivateThread = c.Type == discordgo.ChannelTypeGuildPrivateThread
	return access
}
