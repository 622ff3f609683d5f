package bot

import (
	"cmp"
	"context"
	"slices"

	"github.com/bwmarrin/discordgo"

	"boardsight/internal/discord/rest"
)

// serverAllows reports whether the server's Integrations settings allow this
// member a command that is hidden by default. It asks each time, so that taking
// the permission away works at once.
//
// Only the command's own overrides count. Those for the whole app do not lift a
// command's default, and Discord applies the ones for channels itself.
func (d *discord) serverAllows(ctx context.Context, in *interaction, command string) (bool, error) {
	all, err := rest.Get[[]discordgo.GuildApplicationCommandPermissions](ctx, d.api,
		"get the command permissions", "applications", d.app.ID, "guilds", in.GuildID, "commands", "permissions")
	if rest.Failure(err).NoAccess() {
		return false, nil
	}
	id := d.commandID(command)
	if in.Type == discordgo.InteractionApplicationCommand && in.Data.Name == command {
		id = cmp.Or(in.Data.ID.String(), id)
	}
	for _, overrides := range all {
		if overrides.ID == id {
			return allows(overrides.Permissions, in), nil
		}
	}
	return false, err
}

// allows looks at the member's own override, then their roles', then
// @everyone's. Among roles, one that allows beats any that deny.
func allows(overrides []*discordgo.ApplicationCommandPermissions, in *interaction) bool {
	for _, level := range []struct {
		kind discordgo.ApplicationCommandPermissionType
		ids  []string
	}{
		{discordgo.ApplicationCommandPermissionTypeUser, []string{in.userID()}},
		{discordgo.ApplicationCommandPermissionTypeRole, in.Member.Roles},
		{discordgo.ApplicationCommandPermissionTypeRole, []string{in.GuildID}},
	} {
		denied := false
		for _, o := range overrides {
			if o.Type != level.kind || !slices.Contains(level.ids, o.ID) {
				continue
			}
			if o.Permission {
				return true
			}
			denied = true
		}
		if denied {
			return false
		}
	}
	return false
}
