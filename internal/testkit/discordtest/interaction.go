package discordtest

import (
	"cmp"
	"maps"
)

// The objects in this file have the fields of the examples in Discord's documentation, with their
// types and their nulls. A field that the bot does not need can still break its decoding.

const longAgo = "2021-02-12T18:25:07.972000+00:00"

// describeInteraction must be called with the lock held.
func (s *Server) describeInteraction(x *Exchange, data object) object {
	m := x.member
	channel := s.guilds.resolve(m.Guild, m.Channel)
	delete(channel, "app_permissions")
	in := object{
		"id": x.id, "token": x.token, "application_id": ApplicationID, "type": x.kind, "version": 1, "data": data,
		"channel_id": m.Channel, "channel": channel, "app_permissions": s.guilds.appPermissions(m.Guild, m.Channel),
		"locale": cmp.Or(m.Locale, "en-US"), "entitlements": []object{}, "attachment_size_limit": 10 << 20,
	}
	if m.Guild == "" {
		in["user"], in["context"], in["authorizing_integration_owners"] = s.guilds.describeUser(m.ID), 1, object{"0": "0"}
	} else {
		member := s.guilds.describeMember(m.ID, m.Manager)
		member["user"], member["deaf"], member["mute"] = s.guilds.describeUser(m.ID), false, false
		in["member"], in["context"], in["authorizing_integration_owners"] = member, 0, object{"0": m.Guild}
		in["guild_id"], in["guild_locale"], in["guild"] = m.Guild, "en-US", object{"id": m.Guild, "locale": "en-US", "features": []string{}}
	}
	if m.OwnInstall {
		in["authorizing_integration_owners"] = object{"1": m.ID}
	}
	if x.source != nil {
		in["message"] = s.describeSource(x.source)
	}
	return in
}

func (g guildState) describeUser(id string) object {
	user := object{"id": id, "username": "user" + id, "global_name": nil, "avatar": nil, "discriminator": "0", "public_flags": 0}
	if g.bots[id] {
		user["bot"] = true
	}
	return user
}

func (g guildState) describeMember(id string, manager bool) object {
	return object{
		"nick": g.names[id], "roles": append([]string{}, g.roles[id]...), "permissions": map[bool]string{true: "1056", false: "1024"}[manager],
		"avatar": nil, "flags": 0, "joined_at": longAgo, "pending": false, "premium_since": nil, "communication_disabled_until": nil,
	}
}

// describeMessage lays the given fields over those of an empty message.
func describeMessage(id, channel string, author, fields object) object {
	message := object{
		"id": id, "channel_id": channel, "author": author, "type": 0, "flags": 0, "timestamp": longAgo, "edited_timestamp": nil,
		"content": "", "embeds": []object{}, "components": []object{}, "attachments": []object{},
		"mentions": []object{}, "mention_roles": []string{}, "mention_everyone": false, "pinned": false, "tts": false,
	}
	maps.Copy(message, fields)
	return message
}

// describeSource gives the bot's own message, on which a control was used.
func (s *Server) describeSource(m *Message) object {
	embeds := []object{}
	for _, e := range m.Embeds {
		embeds = append(embeds, object{"type": "rich", "title": e.Title, "description": e.Description, "footer": object{"text": e.Footer.Text}})
	}
	fields := object{"content": m.Content, "embeds": embeds, "components": describeRows(m.Buttons), "flags": map[bool]int{true: ephemeral}[m.Private]}
	if m.Asker != "" {
		fields["interaction_metadata"] = object{"id": m.ID, "type": slashCommand, "user": s.guilds.describeUser(m.Asker)}
	}
	return describeMessage(m.ID, m.Channel, object{"id": ApplicationID, "username": "Loopback", "bot": true}, fields)
}

// describeRows begins a row wherever the controls' numbers leave a gap for one.
func describeRows(controls []Component) []object {
	rows := []object{}
	var row []object
	for i, c := range controls {
		if i == 0 || c.ID != controls[i-1].ID+1 {
			rows, row = append(rows, object{"type": 1, "id": c.ID - 1}), nil
		}
		row = append(row, object{"type": c.Type, "id": c.ID, "custom_id": c.CustomID, "label": c.Label, "style": c.Style})
		rows[len(rows)-1]["components"] = row
	}
	return rows
}

// used gives the data of a tap on a button, or of a choice from a menu. Its id is a number, unlike a command's.
func (c Component) used(values ...string) object {
	data := object{"component_type": c.Type, "id": c.ID, "custom_id": c.CustomID}
	if c.Type != button {
		data["values"] = append([]string{}, values...)
	}
	return data
}
