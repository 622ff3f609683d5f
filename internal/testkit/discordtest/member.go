package discordtest

import (
	"bytes"
	"cmp"
	"crypto/ed25519"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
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
	// Locale is the language of their app, such as es-419. It is en-US if left out.
	Locale string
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
		given = append(given, object{"name": o.Name, "type": declared.Type, "value": o.Value})
		if focused {
			given[i]["focused"] = true
		}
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
	maps.DeleteFunc(resolved, func(_ string, found any) bool { return len(found.(object)) == 0 })
	data := object{"id": group.ID, "name": words[0], "type": 1}
	if len(given) > 0 {
		data["options"] = given
	}
	if len(resolved) > 0 {
		data["resolved"] = resolved
	}
	if kind == autocomplete {
		data["version"] = group.ID
	}
	return s.Send(m, kind, nil, data)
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
	return s.Send(m, buttonTap, on, on.Buttons[i].used())
}

// Choose picks the entry with the given label from a menu.
func (s *Server) Choose(m Member, on *Message, label string) (*Exchange, error) {
	for _, c := range on.Buttons {
		for _, o := range c.Options {
			if o.Label == label && (!on.Private || on.Asker == m.ID) {
				return s.Send(m, buttonTap, on, c.used(o.Value))
			}
		}
	}
	return nil, fmt.Errorf("discordtest: member %s sees no choice %q on %q", m.ID, label, on.Text())
}

// Pick chooses several values from the menu whose placeholder begins so.
func (s *Server) Pick(m Member, on *Message, placeholder string, values ...string) (*Exchange, error) {
	for _, c := range on.Buttons {
		if strings.HasPrefix(c.Placeholder, placeholder) && len(values) <= max(c.MaxValues, 1) && (!on.Private || on.Asker == m.ID) {
			data := c.used(values...)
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
		parts = append(parts, object{"type": part.Type, "id": 2*i + 1})
		if part.Component != nil {
			parts[i]["component"] = object{"type": 4, "id": 2*i + 2, "custom_id": part.Component.CustomID, "value": text}
		}
	}
	return s.Send(m, formSubmit, form.source, object{"custom_id": form.CustomID, "components": parts})
}

// Send delivers an interaction of any type, with any data.
func (s *Server) Send(m Member, kind int, source *Message, data object) (*Exchange, error) {
	x := &Exchange{server: s, kind: kind, member: m, source: source, done: make(chan struct{})}
	var in object
	s.update(func() {
		s.guilds.names[m.ID], s.guilds.roles[m.ID] = cmp.Or(s.guilds.names[m.ID], "user"+m.ID), m.Roles
		x.id = s.newID()
		x.token = "secret-interaction-token-" + x.id
		in = s.describeInteraction(x, data)
	})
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
