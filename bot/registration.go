package bot

import (
	"slices"
	"strings"

	"github.com/bwmarrin/discordgo"

	"boardsight/internal/chat"
	"boardsight/internal/markup"
	"boardsight/internal/say"
)

// A slashCommand has the fields for user installs that discordgo's type lacks.
type slashCommand struct {
	Type discordgo.ApplicationCommandType `json:"type,omitempty"`
	Name string                           `json:"name"`
	description
	Options      []slashOption `json:"options,omitempty"`
	Permissions  int64         `json:"default_member_permissions,omitempty"`
	Contexts     []int         `json:"contexts,omitempty"`
	InstallTypes []int         `json:"integration_types,omitempty"`
}

type slashOption struct {
	Type discordgo.ApplicationCommandOptionType `json:"type"`
	Name string                                 `json:"name"`
	description
	Required     bool                                       `json:"required,omitempty"`
	Autocomplete bool                                       `json:"autocomplete,omitempty"`
	Choices      []discordgo.ApplicationCommandOptionChoice `json:"choices,omitempty"`
	Min          *int                                       `json:"min_value,omitempty"`
	Max          *int                                       `json:"max_value,omitempty"`
	ChannelTypes []discordgo.ChannelType                    `json:"channel_types,omitempty"`
	Options      []slashOption                              `json:"options,omitempty"`
}

// These are Discord's numbers for where a command may be used, and for whose installation offers it.
const (
	inGuild, inBotDM, inOtherDM = 0, 1, 2
	guildInstall, userInstall   = 0, 1
)

// registration describes the commands to Discord. Discord refuses user installs for an application that
// has not enabled them, and it refuses contexts for commands that are registered in a single server.
func registration(commands []chat.Command, global, userInstalls bool) []slashCommand {
	registered := []slashCommand{}
	for _, c := range commands {
		if c.ButtonOnly {
			continue
		}
		name, subcommand, isGroup := strings.Cut(c.Name, " ")
		if c.OnMessage {
			name, isGroup = c.Name, false
		}
		i := slices.IndexFunc(registered, func(s slashCommand) bool { return s.Name == name })
		if i < 0 {
			i, registered = len(registered), append(registered, slashCommand{Name: name, description: describe(c.Summary)})
		}
		s := &registered[i]
		if isGroup {
			s.Options = append(s.Options, slashOption{
				Type: discordgo.ApplicationCommandOptionSubCommand, Name: subcommand, description: describe(c.Summary), Options: slashOptions(c),
			})
		} else {
			s.Options = slashOptions(c)
		}
		if c.OnMessage {
			s.Type = discordgo.MessageApplicationCommand
		}
		if c.Audience == chat.Managers {
			s.Permissions = discordgo.PermissionManageServer
		}
		switch {
		case !global:
		case c.Audience != chat.Anyone:
			s.Contexts, s.InstallTypes = []int{inGuild}, []int{guildInstall}
		case userInstalls:
			s.Contexts, s.InstallTypes = []int{inGuild, inBotDM, inOtherDM}, []int{guildInstall, userInstall}
		default:
			s.Contexts, s.InstallTypes = []int{inGuild, inBotDM}, []int{guildInstall}
		}
	}
	return registered
}

func slashOptions(c chat.Command) []slashOption {
	var options []slashOption
	for _, o := range c.Options {
		if o.ButtonOnly {
			continue
		}
		s := slashOption{Name: o.Name, description: describe(o.Description), Required: o.Required, Autocomplete: o.Suggest != nil}
		switch o.Syntax {
		case chat.Flag:
			s.Type = discordgo.ApplicationCommandOptionBoolean
		case chat.Integer:
			s.Type, s.Min, s.Max = discordgo.ApplicationCommandOptionInteger, &o.Min, &o.Max
		case chat.Channel:
			s.Type = discordgo.ApplicationCommandOptionChannel
			s.ChannelTypes = []discordgo.ChannelType{
				discordgo.ChannelTypeGuildText, discordgo.ChannelTypeGuildNews,
				discordgo.ChannelTypeGuildPublicThread, discordgo.ChannelTypeGuildPrivateThread,
			}
		case chat.Role:
			s.Type = discordgo.ApplicationCommandOptionRole
		case chat.User:
			s.Type = discordgo.ApplicationCommandOptionUser
		case chat.Upload:
			s.Type = discordgo.ApplicationCommandOptionAttachment
		default:
			s.Type = discordgo.ApplicationCommandOptionString
		}
		for _, choice := range o.Choices {
			// The value comes first, since Discord finds a choice by what a member types.
			name := describe(say.Join(": ", say.NonZero(say.Text(choice), o.Meanings[choice])...))
			s.Choices = append(s.Choices, discordgo.ApplicationCommandOptionChoice{Name: name.English, NameLocalizations: name.Translated, Value: choice})
		}
		options = append(options, s)
	}
	return options
}

// A description is a text in every language. Discord shows each member the one for their app.
type description struct {
	English    string                      `json:"description,omitempty"`
	Translated map[discordgo.Locale]string `json:"description_localizations,omitempty"`
}

// describe cuts a description that is too long, since Discord would refuse every command for it.
func describe(m say.Message) description {
	d := description{English: markup.Clip(m.English(), chat.MaxDescription), Translated: make(map[discordgo.Locale]string)}
	for _, l := range say.Languages() {
		for _, locale := range l.Conventions().Locales {
			if text := markup.Clip(m.In(l), chat.MaxDescription); text != d.English {
				d.Translated[discordgo.Locale(locale)] = text
			}
		}
	}
	return d
}
