package bot

import (
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"strings"
	"sync/atomic"

	"boardsight/internal/chat"
	"boardsight/internal/clock"
	"boardsight/internal/discord/rest"
	"boardsight/internal/say"
)

// discord implements chat.Discord.
type discord struct {
	api *rest.Client
	app rest.Application
	met *memberCache
	// languages is [chat.App.Chosen].
	languages func(ctx context.Context, guild, user string) chat.Chosen
	// commandIDs maps the registered commands' names to their IDs.
	commandIDs atomic.Pointer[map[string]string]
}

func newDiscord(api *rest.Client, app rest.Application, commands *chat.App, c clock.Clock) *discord {
	d := &discord{api: api, app: app, met: newMemberCache(c), languages: commands.Chosen}
	d.commandIDs.Store(new(map[string]string))
	return d
}

func (d *discord) InviteLink() string    { return d.app.InviteLink() }
func (d *discord) PrivacyPolicy() string { return d.app.PrivacyPolicy }

func (d *discord) Access(ctx context.Context, guild, channel string) (chat.ChannelAccess, error) {
	return d.api.Access(ctx, d.app, guild, channel)
}

func (d *discord) Post(ctx context.Context, channel, nonce string, reply chat.Reply) (string, error) {
	m := messageOf(reply, d.languages(ctx, reply.Club, "").Club)
	m.Nonce, m.EnforceNonce = nonce, true
	if reply.Ping != "" {
		// In an embed, a mention notifies nobody.
		m.Content, m.AllowedMentions.Roles = strings.TrimSpace(chat.MentionRole(reply.Ping)+" "+m.Content), []string{reply.Ping}
	}
	response, err := d.api.Do(
		ctx,
		rest.Request{Name: "post", Method: http.MethodPost, Path: []string{"channels", channel, "messages"}, Body: encode(m, m.files)},
	)
	if err == nil {
		var sent struct {
			ID string `json:"id"`
		}
		_ = json.Unmarshal(response.Content, &sent) // The post was sent in any case, and the first tap on it gives its ID.
		return sent.ID, nil
	}
	return "", classified(err)
}

// classified adds what is known of a failed post or edit to its error.
func classified(err error) error {
	failed := rest.Failure(err)
	// Two lasting failures are not rejections of the post. A 401 means that the token was revoked,
	// and a 404 without an error code comes from a proxy and not from Discord.
	if !failed.MayPass() && failed.Status != http.StatusUnauthorized && (failed.Code != 0 || failed.Status != http.StatusNotFound) {
		err = fmt.Errorf("%w: %w", &chat.Rejection{Code: failed.Code, Message: failed.Message}, err)
	}
	if failed.NoAccess() {
		err = fmt.Errorf("%w: %w", chat.ErrNoAccess, err)
	}
	if !failed.Doubt {
		err = fmt.Errorf("%w: %w", chat.ErrNotSent, err)
	}
	return err
}

func (d *discord) SetCaption(ctx context.Context, guild, channel, message string, caption say.Message) error {
	return d.editPost(ctx, channel, message, captionBody(caption.In(d.languages(ctx, guild, "").Club)))
}

func (d *discord) Edit(ctx context.Context, channel, message string, with chat.Reply) error {
	m := messageOf(with, d.languages(ctx, with.Club, "").Club)
	if err := d.editPost(ctx, channel, message, encode(m, m.files)); err != nil {
		return classified(err)
	}
	return nil
}

func (d *discord) editPost(ctx context.Context, channel, message string, body rest.Body) error {
	_, err := d.api.Do(ctx, rest.Request{Name: "edit a post", Method: http.MethodPatch, Path: []string{"channels", channel, "messages", message}, Body: body})
	return err
}

// noteCommands reads Discord's answer to a registration.
func (d *discord) noteCommands(registered []byte) {
	var commands []struct {
		ID   string `json:"id"`
		Name string `json:"name"`
	}
	_ = json.Unmarshal(registered, &commands) // the commands work without their IDs
	ids := make(map[string]string)
	for _, c := range commands {
		ids[c.Name] = c.ID
	}
	d.commandIDs.Store(&ids)
}

func (d *discord) commandID(name string) string { return (*d.commandIDs.Load())[name] }

func (d *discord) MentionCommand(name string) string {
	group, _, _ := strings.Cut(name, " ")
	if id := d.commandID(group); id != "" {
		return "</" + name + ":" + id + ">"
	}
	return ""
}
