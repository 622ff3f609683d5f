// Package server asks Discord about a server: its members' names, its coaches, its roles
// and its channels. It also keeps the counts on posts up to date.
package server

import (
	"context"
	"errors"
	"time"

	"boardsight/internal/chat"
	"boardsight/internal/markup"
	"boardsight/internal/say"
	"boardsight/internal/say/msg"
)

// QuickNameTime is how long to wait for a few names, in a reply that people are waiting for.
const QuickNameTime = 3 * time.Second

// Names is what could be learnt of some members. None of it is stored.
type Names struct {
	// ByUser holds the names by ID. It has "" for a member who has left, and no entry if Discord did not answer.
	ByUser map[string]string
	Roles  map[string][]string
	// BotAbsent is set if the bot is not in the server, and so cannot ask.
	BotAbsent bool
}

// LookUpNames asks for the names in order, for up to the given time.
func LookUpNames(ctx context.Context, from chat.Origin, users []string, patience time.Duration) Names {
	return LookUp(ctx, from, users, patience, false)
}

// LookUp is LookUpNames, with the members' roles too if they are wanted.
func LookUp(ctx context.Context, from chat.Origin, users []string, patience time.Duration, withRoles bool) Names {
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	names := Names{ByUser: make(map[string]string), Roles: make(map[string][]string)}
	for _, user := range users {
		name, err := user, error(nil)
		if withRoles {
			names.Roles[user], err = from.Discord.MemberRoles(ctx, from.Guild, user)
		}
		if err == nil && from.Discord != nil {
			name, err = from.Discord.MemberName(ctx, from.Guild, user)
		}
		if err == nil {
			names.ByUser[user] = name
		}
		if errors.Is(err, chat.ErrNoAccess) {
			// Every other request would be refused too, but the cache may still know.
			names.BotAbsent = true
			cancel()
		}
	}
	return names
}

// HasLeft reports whether Discord has said that the member is no longer in the server.
func (n Names) HasLeft(user string) bool {
	name, known := n.ByUser[user]
	return known && name == ""
}

// InChat returns a member's name for a reply. If Discord did not give it, that is a mention, which shows a name only to some readers.
func (n Names) InChat(user string) say.Message {
	switch name, known := n.ByUser[user]; {
	case !known:
		return say.Text("<@" + user + ">")
	case name == "":
		return msg.ServerFormerMember()
	default:
		return say.Text(markup.Escape(name))
	}
}

// Medals mark the first three places in a race or a challenge.
var Medals = []string{"🥇", "🥈", "🥉"}
