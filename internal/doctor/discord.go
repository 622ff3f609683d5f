package doctor

import (
	"context"
	"net/http"
	"time"

	"boardsight/internal/discord/rest"
	"boardsight/internal/say/msg"
	"boardsight/internal/settings"
)

const (
	// Past this, posts are visibly late, and processes that share a database
	// disagree about who holds a day's post.
	maxClockGap = 30 * time.Second
	// Reaching Discord may take this long, retries included.
	patience = 20 * time.Second

	installSettings = "In the Developer Portal, under Installation > Default Install Settings > Guild Install, "
)

// discord holds a client whose token Discord has accepted, and the application that the token belongs to.
type discord struct {
	api *rest.Client
	app rest.Application
}

// checkDiscord returns nil if there is no token, or if Discord refuses it or cannot be reached.
func checkDiscord(ctx context.Context, r *report, setup Setup) *discord {
	d := checkToken(ctx, r, setup)
	if d == nil {
		for _, check := range []string{"install settings", "endpoint URL", "clock", "log-ins"} {
			r.add(skipped, check, "this needs Discord to accept the token.")
		}
		return nil
	}
	now := setup.Clock.Now()
	checkInstall(r, d.app)
	checkPrivacyPolicy(r, d.app)
	checkEndpoint(r, d.app, setup.Settings)
	checkClock(r, now, d.app.ReadAt)
	checkLogins(ctx, r, d, setup.Settings)
	if guild := setup.Settings.GuildID; guild != "" {
		checkOwnServer(ctx, r, d, guild)
	}
	return d
}

func checkToken(ctx context.Context, r *report, setup Setup) *discord {
	if setup.Settings.Token == "" {
		r.add(failed, "token", "there is no DISCORD_TOKEN. "+
			"In the Developer Portal choose Bot, then Reset Token, and put it in a file named .env in this folder.")
		return nil
	}
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	api := rest.New(rest.Config{URL: setup.Settings.APIURL, Token: setup.Settings.Token, Clock: setup.Clock})
	app, err := api.Application(ctx)
	switch status := rest.Failure(err).Status; {
	case err == nil:
		r.add(passed, "token", "Discord accepts it, for the application %s.", msg.Quote(app.Name).English())
		return &discord{api, app}
	case status == http.StatusUnauthorized:
		r.add(failed, "token", "%v", rest.ErrBadToken)
	case status == http.StatusNotFound:
		r.add(failed, "token", "%v", rest.ErrBadURL)
	default:
		r.add(failed, "token", "Discord cannot be reached (%v). Check the network, any proxy and DISCORD_API_URL.", err)
	}
	api.Close()
	return nil
}

func checkInstall(r *report, app rest.Application) {
	const check = "install settings"
	remedies := app.InviteRemedies()
	for _, remedy := range remedies {
		r.add(failed, check, "no server can add the bot, even with its invite link. %s", remedy)
	}
	// A club that hosts its own bot may want it so.
	if app.OnlyOwnerInvites() {
		r.add(warning, check, "the invite link works only for the application's owner. %s Invite link: %s", rest.OpenInvites, app.InviteLink())
	}
	linkWorks := len(remedies) == 0 && !app.OnlyOwnerInvites()
	switch lacking := app.AddAppLacks(); {
	case app.AddAppLeavesOutBot():
		advice := installSettings + "add the scope bot."
		if linkWorks {
			advice += " This link does add it: " + app.InviteLink()
		}
		r.add(failed, check, "Discord's Add App button installs the commands without the bot, which then cannot post. %s", advice)
	case len(lacking) > 0:
		r.add(warning, check, "Discord's Add App button does not ask for all that the bot needs. "+installSettings+"add %s.", msg.And(lacking...).English())
	case linkWorks:
		r.add(passed, check, "a server that adds the app gets the bot. Invite link: %s", app.InviteLink())
	}
}

func checkPrivacyPolicy(r *report, app rest.Application) {
	if app.PrivacyPolicy == "" {
		r.add(warning, "privacy policy", "Discord's terms ask for one. "+
			"Publish docs/privacy-policy.md, filled in, and link it in the Developer Portal under General Information.")
	} else {
		r.add(passed, "privacy policy", "/help links to it.")
	}
}

// checkEndpoint does not print the URL, which may have a secret in its path.
func checkEndpoint(r *report, app rest.Application, s settings.Settings) {
	const check, field = "endpoint URL", "Interactions Endpoint URL in the Developer Portal, under General Information"
	switch sent, served := app.EndpointURL != "", s.InteractionsAddr != ""; {
	case sent && !served:
		r.add(failed, check, "Discord sends every command to a saved URL, so the gateway gets none. Clear the "+field+", or set INTERACTIONS_ADDR.")
	case served && !sent:
		r.add(failed, check, "INTERACTIONS_ADDR is set, but Discord has no URL to send commands to. "+
			"With the bot running, set the "+field+", or else clear INTERACTIONS_ADDR.")
	case sent:
		r.add(passed, check, "one is saved, and INTERACTIONS_ADDR is set to serve it.")
	default:
		r.add(passed, check, "none is saved, so commands come through the gateway.")
	}
}

func checkClock(r *report, ours, discords time.Time) {
	gap, way := ours.Sub(discords).Round(time.Second), "ahead of"
	if gap < 0 {
		way = "behind"
	}
	switch {
	case discords.IsZero():
		r.add(skipped, "clock", "Discord's response had no date.")
	case gap.Abs() > maxClockGap:
		r.add(failed, "clock", "this machine is %v %s Discord. Switch on its automatic time setting (NTP).", gap.Abs(), way)
	default:
		r.add(passed, "clock", "within %v of Discord's.", maxClockGap)
	}
}

func checkLogins(ctx context.Context, r *report, d *discord, s settings.Settings) {
	if s.InteractionsAddr != "" {
		r.add(passed, "log-ins", "none is needed, since the gateway is not used.")
		return
	}
	switch gateway, err := d.api.Gateway(ctx); {
	case err != nil:
		r.add(failed, "log-ins", "Discord did not say how many are left (%v). Try again in a minute.", err)
	case gateway.LoginWait() > 0:
		r.add(failed, "log-ins", "only %d of the day's %d are left, so the bot will not log in for %v. Stop whatever restarts it over and over.",
			gateway.Logins.Remaining, gateway.Logins.Total, gateway.LoginWait().Round(time.Minute))
	default:
		r.add(passed, "log-ins", "%d of the day's %d are left.", gateway.Logins.Remaining, gateway.Logins.Total)
	}
}

func checkOwnServer(ctx context.Context, r *report, d *discord, guild string) {
	const check = "DISCORD_GUILD_ID"
	switch member, err := d.api.InServer(ctx, d.app, guild); {
	case err != nil:
		r.add(failed, check, "that server could not be checked (%v). Try again in a minute.", err)
	case !member:
		r.add(failed, check, "the bot is not in that server. Correct the ID, or add the bot: %s", d.app.InviteLink())
	default:
		r.add(passed, check, "the bot is in that server.")
	}
}
