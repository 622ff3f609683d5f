package bot

import (
	"context"
	"fmt"
	"net/http"
	"sync"
	"time"

	"github.com/bwmarrin/discordgo"

	"boardsight/internal/clock"
)

type application struct {
	ID          string `json:"id"`
	Name        string `json:"name"`
	VerifyKey   string `json:"verify_key"`
	EndpointURL string `json:"interactions_endpoint_url"`
	Installs    struct {
		Guild *struct{} `json:"0"`
		User  *struct{} `json:"1"`
	} `json:"integration_types_config"`
}

const invitePermissions = discordgo.PermissionViewChannel | discordgo.PermissionSendMessages |
	discordgo.PermissionSendMessagesInThreads | discordgo.PermissionEmbedLinks | discordgo.PermissionAttachFiles

// introduce learns who the bot is, and shows how to invite it.
func (b *bot) introduce(ctx context.Context) (application, error) {
	var app application
	err := b.persist(ctx, (*apiError).mayPass, func() error { return b.api.get(ctx, "get the application", "/applications/@me", &app) })
	if err != nil {
		return app, err
	}
	b.showInvites(app)
	if app.EndpointURL != "" && b.InteractionsAddr == "" {
		b.Log.Warn("Discord sends this application's commands to its Interactions Endpoint URL, so none will come through the gateway; " +
			"clear that field in the Developer Portal, or set INTERACTIONS_ADDR")
	}
	return app, nil
}

// register overwrites the commands. If Discord cannot take them now, it goes on
// trying in the background: those from the last start work meanwhile.
func (b *bot) register(ctx context.Context, app application, background *sync.WaitGroup) error {
	path := route("applications", app.ID, "commands")
	if b.GuildID != "" {
		path = route("applications", app.ID, "guilds", b.GuildID, "commands")
	}
	commands := registration(b.App.Listed(), b.GuildID == "", app.Installs.User != nil)
	put := func() error {
		_, err := b.api.do(ctx, request{name: "register the commands", method: http.MethodPut, path: path, body: encode(commands, nil)})
		if err == nil {
			b.Log.Info("registered the commands", "application", app.Name, "count", len(commands))
		}
		return err
	}
	err := put()
	switch failed := failure(err); {
	case err != nil && failed.mayPass():
		b.Log.Warn("cannot register the commands yet", "error", err)
		background.Go(func() {
			if clock.Wait(ctx, b.Clock, failed.pause()) != nil {
				return
			}
			if err := b.persist(ctx, (*apiError).mayPass, put); err != nil && ctx.Err() == nil {
				b.Log.Error("cannot register the commands", "error", err)
			}
		})
		return nil
	case b.GuildID != "" && (failed.status == http.StatusForbidden || failed.status == http.StatusNotFound):
		return misconfigured("The bot is not in the server that DISCORD_GUILD_ID names. Add it with the invite link above, or correct the ID, and start again.")
	}
	return err
}

func (b *bot) showInvites(app application) {
	link := "https://discord.com/oauth2/authorize?client_id=" + app.ID
	text := fmt.Sprintf("Invite the bot to your server:\n  %s&scope=bot+applications.commands&permissions=%d\n", link, int64(invitePermissions))
	if app.Installs.User != nil && b.GuildID == "" {
		text += "Pupils can add it to their own account, to use anywhere:\n  " + link + "&integration_type=1&scope=applications.commands\n"
	}
	if _, err := fmt.Fprint(b.Out, text); err != nil {
		b.Log.Warn("cannot show the invite link", "error", err)
	}
}

// persist repeats a request for as long as that is worth it, since a bot often
// starts before its network does.
func (b *bot) persist(ctx context.Context, worthRepeating func(*apiError) bool, send func() error) error {
	for pauses := reconnectBackoff(); ; {
		err := send()
		failed := failure(err)
		if err == nil || !worthRepeating(&failed) || ctx.Err() != nil {
			return err
		}
		pause := max(pauses.next(), failed.pause())
		b.Log.Warn("cannot reach Discord", "error", err, "retry_in", pause.Round(time.Second))
		if err := clock.Wait(ctx, b.Clock, pause); err != nil {
			return err
		}
	}
}
