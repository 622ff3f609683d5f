package commands

import (
	"context"
	"errors"
	"time"

	"boardsight/internal/chat"
)

// quickNameTime is for a few names, in a reply that people are waiting for.
const quickNameTime = 3 * time.Second

// memberNames is what could be learnt of some members. None of it is stored.
type memberNames struct {
	// byUser holds "" for a member who has left, and nothing if Discord did not say.
	byUser map[string]string
	roles  map[string][]string
	// botAbsent is set if the bot is not in the server, and so cannot ask.
	botAbsent bool
}

// lookUpNames asks for the names in order, for up to the given time.
func lookUpNames(ctx context.Context, from chat.Origin, users []string, patience time.Duration) memberNames {
	return lookUp(ctx, from, users, patience, false)
}

func lookUp(ctx context.Context, from chat.Origin, users []string, patience time.Duration, withRoles bool) memberNames {
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	names := memberNames{byUser: make(map[string]string), roles: make(map[string][]string)}
	for _, user := range users {
		name, err := user, error(nil)
		if withRoles {
			names.roles[user], err = from.Discord.MemberRoles(ctx, from.Guild, user)
		}
		if err == nil && from.Discord != nil {
			name, err = from.Discord.MemberName(ctx, from.Guild, user)
		}
		if err == nil {
			names.byUser[user] = name
		}
		if errors.Is(err, chat.ErrNoAccess) {
			// Every other request would be refused too, but the cache may still know.
			names.botAbsent = true
			cancel()
		}
	}
	return names
}

func (n memberNames) hasLeft(user string) bool {
	name, known := n.byUser[user]
	return known && name == ""
}

// inChat falls back on a mention, which shows a name only to some readers.
func (n memberNames) inChat(user string) string {
	switch name, known := n.byUser[user]; {
	case !known:
		return "<@" + user + ">"
	case name == "":
		return "A former member"
	default:
		return chat.Escape(name)
	}
}
