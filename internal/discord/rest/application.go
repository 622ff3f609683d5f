package rest

import (
	"cmp"
	"context"
	"fmt"
	"net/http"
	"slices"
	"time"

	"boardsight/internal/chat"
	"boardsight/internal/say"
)

// The errors of a set-up that cannot work. Only the host reads them, so they are in English.
var (
	ErrBadToken = chat.Refuse(say.Text("Discord does not accept DISCORD_TOKEN. Open your application at https://discord.com/developers/applications, " +
		"choose Bot, then Reset Token, and put the new token in .env. (The Client Secret and the Public Key are not the token.)"))
	ErrBadURL = chat.Refuse(say.Text("DISCORD_API_URL does not lead to Discord's API. Leave it empty, or end it with /api/v10."))
)

// An Application is the bot's entry in the Developer Portal.
type Application struct {
	ID            string `json:"id"`
	Name          string `json:"name"`
	VerifyKey     string `json:"verify_key"`
	EndpointURL   string `json:"interactions_endpoint_url"`
	PrivacyPolicy string `json:"privacy_policy_url"`
	// Public is nil if Discord did not say.
	Public            *bool `json:"bot_public"`
	RequiresCodeGrant bool  `json:"bot_require_code_grant"`
	Bot               struct {
		ID string `json:"id"`
	} `json:"bot"`
	// Each kind of install is nil unless it is switched on.
	Installs struct {
		Guild *Install `json:"0"`
		User  *Install `json:"1"`
	} `json:"integration_types_config"`

	// ReadAt is the time by Discord's clock when it sent this, or zero.
	ReadAt time.Time `json:"-"`
}

// An Install is what Discord's own Add App button asks for.
type Install struct {
	// Defaults is nil if the application has no such button.
	Defaults *struct {
		Scopes      []string `json:"scopes"`
		Permissions string   `json:"permissions"`
	} `json:"oauth2_install_params"`
}

// Application reads the bot's application.
func (c *Client) Application(ctx context.Context) (Application, error) {
	const name = "get the application"
	response, err := c.Do(ctx, Request{Name: name, Method: http.MethodGet, Path: []string{"applications", "@me"}})
	app, err := decode[Application](name, response, err)
	app.ReadAt, _ = http.ParseTime(response.Header.Get("Date"))
	return app, err
}

// userID returns the ID of the bot's own account. It equals the application's ID,
// except in the oldest applications.
func (a Application) userID() string { return cmp.Or(a.Bot.ID, a.ID) }

func (a Application) authorizeLink() string {
	return "https://discord.com/oauth2/authorize?client_id=" + a.ID
}

// InviteLink adds the bot to a server, with the permissions that it needs.
func (a Application) InviteLink() string {
	return fmt.Sprintf("%s&scope=bot+applications.commands&permissions=%d", a.authorizeLink(), invitePermissions())
}

// InviteRemedies says what must be done before the invite link works for anybody.
func (a Application) InviteRemedies() (remedies []string) {
	if a.Installs.Guild == nil && a.Installs.User != nil {
		remedies = append(remedies, "In the Developer Portal, under Installation, tick Guild Install.")
	}
	if a.RequiresCodeGrant {
		remedies = append(remedies, "In the Developer Portal, under Bot, switch off Requires OAuth2 Code Grant.")
	}
	return remedies
}

// OnlyOwnerInvites reports whether the invite link fails for all but the application's owner.
func (a Application) OnlyOwnerInvites() bool { return a.Public != nil && !*a.Public }

// OpenInvites tells the host what to do when only the owner can invite the bot.
const OpenInvites = "To let others add it, switch on Public Bot in the Developer Portal, under Bot."

// UserInstallLink adds the commands to one person's account.
func (a Application) UserInstallLink() string {
	return a.authorizeLink() + "&integration_type=1&scope=applications.commands"
}

// AddAppLeavesOutBot reports whether Discord's own button installs the commands alone.
func (a Application) AddAppLeavesOutBot() bool {
	install := a.Installs.Guild
	return install != nil && install.Defaults != nil && !slices.Contains(install.Defaults.Scopes, "bot")
}

// AddAppLacks names the permissions that the bot needs and Discord's own button
// does not ask for.
func (a Application) AddAppLacks() []say.Message {
	install := a.Installs.Guild
	if install == nil || install.Defaults == nil {
		return nil
	}
	return lacking(PermissionBits(install.Defaults.Permissions), allPermissions...)
}

// A Gateway says where to connect, and how many log-ins are left for the day.
type Gateway struct {
	URL    string `json:"url"`
	Logins struct {
		Total     int `json:"total"`
		Remaining int `json:"remaining"`
		// ResetAfter is in milliseconds.
		ResetAfter int64 `json:"reset_after"`
	} `json:"session_start_limit"`
}

// Gateway finds the gateway.
func (c *Client) Gateway(ctx context.Context) (Gateway, error) {
	return Get[Gateway](ctx, c, "find the gateway", "gateway", "bot")
}

// loginReserve is how many of the day's log-ins are never used, since Discord resets the token of a bot that runs out.
const loginReserve = 200

// LoginWait is how long the bot must wait before it may log in, or 0.
func (g Gateway) LoginWait() time.Duration {
	if g.Logins.Total == 0 || g.Logins.Remaining > loginReserve {
		return 0
	}
	return max(time.Duration(g.Logins.ResetAfter)*time.Millisecond, time.Minute)
}
