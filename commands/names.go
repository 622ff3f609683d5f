package commands

import (
	"context"
	"errors"
	"time"

	"boardsight/internal/chat"
)

// memberNames is what could be learnt of some members' names. None is stored.
type memberNames struct {
	// byUser holds "" for a member who has left, and nothing if Discord did not say.
	byUser map[string]string
	// botAbsent is set if the bot is not in the server, and so cannot ask.
	botAbsent bool
}

// lookUpNames asks for the names in order, for up to the given time.
func lookUpNames(ctx context.Context, req chat.Request, users []string, patience time.Duration) memberNames {
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	names := memberNames{byUser: make(map[string]string)}
	for _, user := range users {
		if req.Discord == nil {
			names.byUser[user] = user
			continue
		}
		name, err := req.Discord.MemberName(ctx, req.Guild, user)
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
