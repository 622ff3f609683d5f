package bot

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"net/url"

	"github.com/bwmarrin/discordgo"

	"boardsight/internal/chat"
)

// Post implements chat.Discord.
func (a *api) Post(ctx context.Context, channel, nonce string, reply chat.Reply) (string, error) {
	m := messageOf(reply)
	m.Nonce, m.EnforceNonce = nonce, true
	response, err := a.do(ctx, request{name: "post", method: http.MethodPost, path: route("channels", channel, "messages"), body: encode(m, m.files)})
	if err == nil {
		var sent struct {
			ID string `json:"id"`
		}
		_ = json.Unmarshal(response, &sent) // it was sent all the same, and a tap will tell its ID
		return sent.ID, nil
	}
	// An error with no code is from a proxy, and says nothing about the channel.
	const codeThreadArchived = 50083
	failed := failure(err)
	if failed.Code == codeThreadArchived || failed.Code != 0 && (failed.status == http.StatusForbidden || failed.status == http.StatusNotFound) {
		err = fmt.Errorf("%w: %w", chat.ErrNoAccess, err)
	}
	if !failed.doubt {
		err = fmt.Errorf("%w: %w", chat.ErrNotSent, err)
	}
	return "", err
}

// SetCaption implements chat.Discord. It names no attachments, so they stay.
func (a *api) SetCaption(ctx context.Context, channel, message, caption string) error {
	edit := struct {
		Content         string          `json:"content"`
		AllowedMentions allowedMentions `json:"allowed_mentions"`
	}{caption, noMentions()}
	_, err := a.do(ctx, request{name: "edit a post", method: http.MethodPatch, path: route("channels", channel, "messages", message), body: encode(edit, nil)})
	return err
}

// MemberName implements chat.Discord.
func (a *api) MemberName(ctx context.Context, guild, user string) (string, error) {
	var member discordgo.Member
	if err := a.get(ctx, "get a member", route("guilds", guild, "members", user), &member); err != nil || member.User == nil {
		return "", err
	}
	return cmp.Or(member.Nick, member.User.GlobalName, member.User.Username), nil
}

func route(segments ...string) string {
	var path string
	for _, segment := range segments {
		path += "/" + url.PathEscape(segment)
	}
	return path
}
