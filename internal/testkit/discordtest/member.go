package discordtest

import (
	"bytes"
	"cmp"
	"crypto/ed25519"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"strconv"
	"strings"
)

// A Member is somebody at a Discord client. With no Guild, they are in a DM.
type Member struct {
	ID, Guild, Channel string
	Manager            bool
	Roles              []string
	// OwnInstall means that the server has not added the app, but the member has.
	OwnInstall bool
	// Endpoint is the URL that gets the interaction, instead of the gateway.
	Endpoint string
}

// An Option is a value given to a command. Value is a string, a bool, an int or an [Upload].
type Option struct {
	Name  string
	Value any
}

// Command uses a registered command, such as "queen" or "club daily". Like the
// client, it refuses options that do not fit the registration.
func (s *Server) Command(m Member, name string, options ...Option) (*Exchange, error) {
	return s.command(m, slashCommand, name, options)
}

// Type asks for suggestions for the last of the options.
func (s *Server) Type(m Member, name string, options ...Option) (*Exchange, error) {
	return s.command(m, autocomplete, name, options)
}

func (s *Server) command(m Member, kind int, name string, options []Option) (*Exchange, error) {
	s.mu.Lock()
	words := strings.Fields(name)
	c := find(s.state.Commands, words[0])
	s.mu.Unlock()
	group := c
	if c != nil && len(words) == 2 {
		c = find(c.Options, words[1])
	}
	if c == nil {
		return nil, fmt.Errorf("discordtest: /%s is not registered", name)
	}
	given, channels, attachments := []object{}, object{}, object{}
	var members []string
	for i, o := range options {
		declared, focused := find(c.Options, o.Name), kind == autocomplete && i == len(options)-1
		if declared == nil || !declared.takes(o.Value) || focused && !declared.Autocomplete {
			return nil, fmt.Errorf("discordtest: /%s does not take %v", name, o)
		}
		if upload, ok := o.Value.(Upload); ok {
			var id string
			s.update(func() { id = s.newID() })
			o.Value, attachments[id] = id, s.attach(upload)
		}
		given = append(given, object{"name": o.Name, "type": declared.Type, "value": o.Value, "focused": focused})
		if id, ok := o.Value.(string); ok && declared.Type == 7 {
			s.update(func() { channels[id] = s.guilds.resolve(m.Guild, id) })
		} else if ok && declared.Type == 6 {
			members = append(members, id)
		}
	}
	for _, o := range c.Options {
		if kind == slashCommand && o.Required && !slices.ContainsFunc(options, func(g Option) bool { return g.Name == o.Name }) {
			return nil, fmt.Errorf("discordtest: the client will not send /%s without %s", name, o.Name)
		}
	}
	if len(words) == 2 {
		given = []object{{"name": words[1], "type": 1, "options": given}}
	}
	resolved := s.resolveMembers(members...)
	resolved["channels"], resolved["attachments"] = channels, attachments
	return s.Send(m, kind, nil, object{"id": group.ID, "name": words[0], "type": 1, "options": given, "resolved": resolved})
}

func (c Command) takes(value any) bool {
	switch v := value.(type) {
	case bool:
		return c.Type == 5
	case int:
		return c.Type == 4
	case Upload:
		return c.Type == 11
	case string:
		chosen := slices.ContainsFunc(c.Choices, func(choice struct{ Name, Value string }) bool { return choice.Value == v })
		return slices.Contains([]int{3, 6, 7, 8}, c.Type) && length(v) <= 6000 && (chosen || len(c.Choices) == 0)
	}
	return false
}

// Tap presses the button with the given label.
func (s *Server) Tap(m Member, on *Message, label string) (*Exchange, error) {
	i := slices.IndexFunc(on.Buttons, func(b Component) bool { return b.Label == label && !b.Disabled })
	if i < 0 || on.Private && on.Asker != m.ID {
		return nil, fmt.Errorf("discordtest: member %s sees no button %q on %q", m.ID, label, on.Text())
	}
	return s.Send(m, buttonTap, on, object{"component_type": 2, "custom_id": on.Buttons[i].CustomID})
}

// Choose picks the entry with the given label from a menu.
func (s *Server) Choose(m Member, on *Message, label string) (*Exchange, error) {
	for _, c := range on.Buttons {
		for _, o := range c.Options {
			if o.Label == label && (!on.Private || on.Asker == m.ID) {
				return s.Send(m, buttonTap, on, object{"component_type": menu, "custom_id": c.CustomID, "values": []string{o.Value}})
			}
		}
	}
	return nil, fmt.Errorf("discordtest: member %s sees no choice %q on %q", m.ID, label, on.Text())
}

// Pick chooses several values from the menu whose placeholder begins so.
func (s *Server) Pick(m Member, on *Message, placeholder string, values ...string) (*Exchange, error) {
	for _, c := range on.Buttons {
		if strings.HasPrefix(c.Placeholder, placeholder) && len(values) <= max(c.MaxValues, 1) && (!on.Private || on.Asker == m.ID) {
			data := object{"component_type": c.Type, "custom_id": c.CustomID, "values": values}
			if c.Type == memberMenu {
				data["resolved"] = s.resolveMembers(values...)
			}
			return s.Send(m, buttonTap, on, data)
		}
	}
	return nil, fmt.Errorf("discordtest: member %s sees no menu %q that takes %d on %q", m.ID, placeholder, len(values), on.Text())
}

// Submit fills in a form's one input.
func (s *Server) Submit(m Member, form *Form, text string) (*Exchange, error) {
	var parts []object
	for i, part := range form.Components {
		parts = append(parts, object{"type": part.Type, "id": i + 1})
		if part.Component != nil {
			parts[i]["component"] = object{"type": 4, "custom_id": part.Component.CustomID, "value": text}
		}
	}
	return s.Send(m, formSubmit, form.source, object{"custom_id": form.CustomID, "components": parts})
}

// Send delivers an interaction of any type, with any data.
func (s *Server) Send(m Member, kind int, source *Message, data object) (*Exchange, error) {
	x := &Exchange{server: s, kind: kind, member: m, source: source, done: make(chan struct{})}
	var channel object
	var name, permissions string
	s.update(func() {
		name = cmp.Or(s.guilds.names[m.ID], "user"+m.ID)
		x.id, s.guilds.names[m.ID], s.guilds.roles[m.ID] = s.newID(), name, m.Roles
		channel, permissions = s.guilds.resolve(m.Guild, m.Channel), s.guilds.appPermissions(m.Guild, m.Channel)
	})
	delete(channel, "app_permissions")
	x.token = "secret-interaction-token-" + x.id
	user := object{"id": m.ID, "username": "user" + m.ID}
	in := object{
		"id": x.id, "token": x.token, "application_id": ApplicationID, "type": kind, "version": 1, "data": data,
		"channel_id": m.Channel, "channel": channel, "app_permissions": permissions,
		"user": user, "context": 1, "authorizing_integration_owners": object{"0": "0"},
	}
	if m.Guild != "" {
		delete(in, "user")
		in["guild_id"], in["context"], in["authorizing_integration_owners"] = m.Guild, 0, object{"0": m.Guild}
		in["member"] = object{"user": user, "nick": name, "roles": m.Roles, "permissions": map[bool]string{true: "1056", false: "1024"}[m.Manager]}
	}
	if m.OwnInstall {
		in["authorizing_integration_owners"] = object{"1": m.ID}
	}
	if source != nil {
		message := object{"id": source.ID, "channel_id": source.Channel, "flags": map[bool]int{true: ephemeral}[source.Private]}
		if source.Asker != "" {
			message["interaction_metadata"] = object{"user": object{"id": source.Asker}}
		}
		var embeds []object
		for _, e := range source.Embeds {
			embeds = append(embeds, object{"title": e.Title, "description": e.Description})
		}
		message["content"], message["embeds"], in["message"] = source.Content, embeds, message
	}
	payload, err := json.Marshal(in)
	if err != nil {
		return nil, err
	}
	if m.Endpoint == "" {
		if err := s.await(func() bool { return s.state.Live }); err != nil {
			return nil, err
		}
	}
	s.update(func() { x.payload, x.sent, s.exchanges[x.token] = payload, s.options.Now(), x })
	return x, s.deliver(m.Endpoint, payload)
}

// Repeat delivers an interaction again: to an endpoint, or if that is empty,
// through the gateway.
func (s *Server) Repeat(x *Exchange, endpoint string) error {
	s.mu.Lock()
	payload := x.payload
	s.mu.Unlock()
	return s.deliver(endpoint, payload)
}

func (s *Server) deliver(endpoint string, payload []byte) error {
	if endpoint == "" {
		s.dispatch("INTERACTION_CREATE", payload)
		return nil
	}
	request, err := s.Sign(endpoint, payload)
	if err != nil {
		return err
	}
	response, err := endpointClient.Do(request)
	if err != nil {
		return err
	}
	if response.StatusCode != http.StatusAccepted {
		err = fmt.Errorf("discordtest: the endpoint answered %s", response.Status)
	}
	return errors.Join(err, response.Body.Close())
}

var endpointClient = &http.Client{Timeout: patience, Transport: &http.Transport{MaxIdleConnsPerHost: 64}}

// Sign returns the request that Discord would send to an endpoint now.
func (s *Server) Sign(endpoint string, body []byte) (*http.Request, error) {
	request, err := http.NewRequest(http.MethodPost, endpoint, bytes.NewReader(body))
	if err != nil {
		return nil, err
	}
	timestamp := strconv.FormatInt(s.options.Now().Unix(), 10)
	request.Header.Set("Content-Type", "application/json")
	request.Header.Set("X-Signature-Timestamp", timestamp)
	request.Header.Set("X-Signature-Ed25519", hex.EncodeToString(ed25519.Sign(s.key, append([]byte(timestamp), body...))))
	return request, nil
}
