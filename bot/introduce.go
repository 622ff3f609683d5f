package bot

import (
	"context"
	"fmt"
	"net/http"
	"strings"
	"sync"
	"time"

	"boardsight/internal/backoff"
	"boardsight/internal/clock"
	"boardsight/internal/discord/rest"
)

// introduce learns who the bot is, and shows how to invite it.
func (b *bot) introduce(ctx context.Context) (app rest.Application, err error) {
	err = b.persist(ctx, (*rest.Error).MayPass, func() (err error) {
		app, err = b.api.Application(ctx)
		return err
	})
	if rest.Failure(err).Status == http.StatusNotFound {
		return app, rest.ErrBadURL
	} else if err != nil {
		return app, err
	}
	b.showInvites(app)
	if app.EndpointURL != "" && b.InteractionsAddr == "" {
		b.Log.Warn("Discord sends this application's commands to its Interactions Endpoint URL, so none will come through the gateway; " +
			"clear that field in the Developer Portal, or set INTERACTIONS_ADDR")
	}
	if app.AddAppLeavesOutBot() {
		b.Log.Warn("Discord's Add App button installs the commands without the bot, which then cannot post; boardsight doctor says how to mend that")
	}
	return app, nil
}

// register overwrites the commands. If Discord cannot take them now, it goes on
// trying in the background: those from the last start work meanwhile.
func (b *bot) register(ctx context.Context, app rest.Application, background *sync.WaitGroup) error {
	path := []string{"applications", app.ID, "commands"}
	if b.GuildID != "" {
		path = []string{"applications", app.ID, "guilds", b.GuildID, "commands"}
	}
	commands := registration(b.App.Commands, b.GuildID == "", app.Installs.User != nil)
	put := func() error {
		response, err := b.api.Do(ctx, rest.Request{Name: "register the commands", Method: http.MethodPut, Path: path, Body: encode(commands, nil)})
		if err == nil {
			b.discord.noteCommands(response.Content)
			b.Log.Info("registered the commands", "application", app.Name, "count", len(commands))
		}
		return err
	}
	err := put()
	switch failed := rest.Failure(err); {
	case err != nil && failed.MayPass():
		b.Log.Warn("cannot register the commands yet", "error", err)
		background.Go(func() {
			if clock.Wait(ctx, b.Clock, failed.Pause()) != nil {
				return
			}
			if err := b.persist(ctx, (*rest.Error).MayPass, put); err != nil && ctx.Err() == nil {
				b.Log.Error("cannot register the commands", "error", err)
			}
		})
		return nil
	case b.GuildID != "" && failed.NoAccess():
		return misconfigured("The bot is not in the server that DISCORD_GUILD_ID names. Add it with the invite link above, or correct the ID, and start again.")
	}
	return err
}

func (b *bot) showInvites(app rest.Application) {
	text := inviteHeading(app) + "\n  " + app.InviteLink() + "\n"
	if app.Installs.User != nil && b.GuildID == "" {
		text += "Pupils can add it to their own account, to use anywhere:\n  " + app.UserInstallLink() + "\n"
	}
	if _, err := fmt.Fprint(b.Out, text); err != nil {
		b.Log.Warn("cannot show the invite link", "error", err)
	}
}

func inviteHeading(app rest.Application) string {
	var lines []string
	if remedies := app.InviteRemedies(); len(remedies) > 0 {
		lines = append(lines, "No server can add the bot yet. "+strings.Join(remedies, " "))
	}
	if app.OnlyOwnerInvites() {
		lines = append(lines, "Only the application's owner can invite the bot. "+rest.OpenInvites)
	}
	if len(lines) == 0 {
		return "Invite the bot to your server:"
	}
	return strings.Join(append(lines, "The invite link:"), "\n")
}

// persist repeats a request until it succeeds, ctx ends or worthRepeating rejects its error.
// A bot often starts before its network does.
func (b *bot) persist(ctx context.Context, worthRepeating func(*rest.Error) bool, send func() error) error {
	for pauses := backoff.ForOutage(); ; {
		err := send()
		failed := rest.Failure(err)
		if err == nil || !worthRepeating(failed) || ctx.Err() != nil {
			return err
		}
		pause := max(pauses.Next(), failed.Pause())
		b.Log.Warn("cannot reach Discord", "error", err, "retry_in", pause.Round(time.Second))
		if err := clock.Wait(ctx, b.Clock, pause); err != nil {
			return err
		}
	}
}
