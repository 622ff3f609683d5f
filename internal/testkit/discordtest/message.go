package discordtest

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"net/http"
	"slices"
	"strings"
	"time"
	"unicode/utf16"
)

// A Message is one version of a message; an edit makes a new one with the same ID.
type Message struct {
	ID, Channel string
	// Asker is whose interaction made it, if anybody's.
	Asker   string
	Private bool
	Content string
	Embeds  []Embed
	// Buttons holds the menus too.
	Buttons []Component
	Files   []File
	// Pinged has the roles that were notified when it was posted.
	Pinged []string
}

// An Embed holds the parts of an embed that the bot uses.
type Embed struct {
	Title, Description string
	Footer             struct{ Text string }
	Image              struct{ URL string }
}

// A Component is a row, a button, a menu, a label or a text input.
type Component struct {
	Type, Style int
	// Discord numbers the components of a message from 1, with the rows.
	ID             int
	Label          string
	Placeholder    string
	Content, Value string
	CustomID       string `json:"custom_id"`
	URL            string
	Options        []struct{ Label, Value string }
	Disabled       bool
	MaxValues      int `json:"max_values"`
	Components     []Component
	Component      *Component
}

// A File is an attachment.
type File struct {
	Name, Alt string
	Content   []byte
}

// Text returns all that a reader sees of m, buttons aside.
func (m *Message) Text() string {
	parts := []string{m.Content}
	for _, e := range m.Embeds {
		parts = append(parts, e.Title, e.Description, e.Footer.Text)
	}
	return strings.TrimSpace(strings.Join(parts, "\n"))
}

const ephemeral = 64

// A draft is a message as it is sent. In an edit, nil leaves a part as it was.
type draft struct {
	Content     *string
	Embeds      *[]Embed
	Components  *[]Component
	Attachments *[]struct{ ID, Filename, Description string }
	Mentions    *struct{ Parse, Users, Roles []string } `json:"allowed_mentions"`
	Flags       int
	Nonce       string
	Enforce     bool `json:"enforce_nonce"`
}

func length(text string) int { return len(utf16.Encode([]rune(text))) }

// write stores base as changed by payload, if Discord would allow it.
func (s *Server) write(r Request, payload []byte, base Message) (*Message, error) {
	var d draft
	m := base
	err := json.Unmarshal(payload, &d)
	if err == nil {
		err = errors.Join(m.apply(d, r.files), m.check())
	}
	if err != nil {
		return nil, s.invalid(r, err)
	}
	if m.ID == "" {
		m.ID, m.Private = s.newID(), d.Flags&ephemeral != 0
	}
	for i := 0; s.options.Lean && i < len(m.Files); i++ {
		m.Files[i].Content = nil
	}
	if !s.options.Lean || !m.Private {
		s.messages[m.ID] = &m
	}
	return &m, nil
}

func (m *Message) apply(d draft, uploads map[string]File) error {
	if d.Mentions == nil || d.Mentions.Parse == nil || len(d.Mentions.Parse)+len(d.Mentions.Users) > 0 ||
		len(d.Mentions.Roles) > 0 && m.ID+m.Asker != "" {
		return errors.New("the message could ping somebody")
	}
	if d.Content != nil {
		m.Content = *d.Content
	}
	if d.Embeds != nil {
		m.Embeds = *d.Embeds
	}
	if d.Components != nil {
		m.Buttons = nil
		if len(*d.Components) > 5 {
			return errors.New("there are over 5 rows")
		}
		for rowsBefore, row := range *d.Components {
			if row.Type != 1 || len(row.Components) < 1 || len(row.Components) > 5 {
				return errors.New("a row must hold 1 to 5 buttons")
			}
			if len(row.Components) > 1 && slices.ContainsFunc(row.Components, func(c Component) bool { return c.Type != button }) {
				return errors.New("a menu must be alone in its row")
			}
			for _, c := range row.Components {
				c.ID = rowsBefore + len(m.Buttons) + 2
				m.Buttons = append(m.Buttons, c)
			}
		}
	}
	m.Files = slices.Clone(m.Files)
	if d.Attachments == nil {
		m.Files = slices.AppendSeq(m.Files, maps.Values(uploads))
		return nil
	}
	m.Files = nil
	for _, a := range *d.Attachments {
		file, ok := uploads["files["+a.ID+"]"]
		if !ok || file.Name != a.Filename || len(file.Content) == 0 || len(file.Content) > 10<<20 || length(a.Description) > 1024 {
			return fmt.Errorf("attachment %s is not uploaded, is misnamed, or has a bad size or alt text", a.ID)
		}
		file.Alt = a.Description
		m.Files = append(m.Files, file)
	}
	return nil
}

func (m *Message) check() error {
	total := 0
	for _, e := range m.Embeds {
		total += length(e.Title + e.Description + e.Footer.Text)
		name, attached := strings.CutPrefix(e.Image.URL, "attachment://")
		if attached && !slices.ContainsFunc(m.Files, func(f File) bool { return f.Name == name }) {
			return fmt.Errorf("the embed shows %s, which is not attached", name)
		}
		if length(e.Title) > 256 || length(e.Description) > 4096 || length(e.Footer.Text) > 2048 {
			return errors.New("a part of an embed is too long")
		}
	}
	for i, b := range m.Buttons {
		repeated := slices.ContainsFunc(m.Buttons[:i], func(other Component) bool { return other.CustomID == b.CustomID })
		if repeated && b.CustomID != "" || !b.valid() {
			return fmt.Errorf("the control %q is invalid or has a repeated ID: %q", b.Label, b.CustomID)
		}
	}
	switch {
	case m.Text() == "" && len(m.Files) == 0:
		return errors.New("the message is empty")
	case length(m.Content) > 2000 || total > 6000 || len(m.Embeds) > 10 || len(m.Files) > 10:
		return errors.New("the message is too large")
	}
	return nil
}

const button, menu, memberMenu, linkStyle = 2, 3, 5, 5

func (c Component) valid() bool {
	within := func(text string, most int) bool { return text != "" && length(text) <= most }
	switch {
	case c.Type == memberMenu:
		return within(c.CustomID, 100) && c.Options == nil && c.MaxValues <= 25
	case c.Type == menu:
		values := make(map[string]bool)
		for _, o := range c.Options {
			if values[o.Value] || !within(o.Label, 100) || !within(o.Value, 100) {
				return false
			}
			values[o.Value] = true
		}
		return within(c.CustomID, 100) && 1 <= len(c.Options) && len(c.Options) <= 25 && c.MaxValues <= len(c.Options)
	case c.Style == linkStyle:
		return within(c.Label, 80) && within(c.URL, 512) && c.CustomID == ""
	}
	return within(c.Label, 80) && within(c.CustomID, 100) && c.URL == ""
}

func (s *Server) createPost(r Request) (any, error) {
	const nonceLife = 3 * time.Minute
	var d draft
	if err := json.Unmarshal(r.payload, &d); err != nil || len(d.Nonce) > 25 {
		return nil, s.invalid(r, fmt.Errorf("bad JSON or a nonce over 25 characters: %w", err))
	}
	if err := s.guilds.checkMayPost(r.http.PathValue("channel_id")); err != nil {
		return nil, err
	}
	now := s.options.Now()
	if first, seen := s.nonces[d.Nonce]; seen && d.Enforce && now.Sub(first) < nonceLife {
		return object{}, nil
	}
	m, err := s.write(r, r.payload, Message{Channel: r.http.PathValue("channel_id")})
	if err != nil {
		return nil, err
	}
	for _, role := range d.Mentions.Roles {
		if strings.Contains(m.Content, "<@&"+role+">") && s.guilds.mentionable[role] {
			m.Pinged = append(m.Pinged, role)
		}
	}
	s.nonces[d.Nonce], s.state.Posts = now, append(s.state.Posts, m)
	return object{"id": m.ID}, nil
}

func (s *Server) editPost(r Request) (any, error) {
	if err := s.guilds.checkVisible(r.http.PathValue("channel_id")); err != nil {
		return nil, err
	}
	if err := s.limit(r, r.http.PathValue("channel_id")); err != nil {
		return nil, err
	}
	m := s.messages[r.http.PathValue("message_id")]
	if m == nil || m.Private || m.Channel != r.http.PathValue("channel_id") {
		return nil, &refusal{http.StatusNotFound, 10008, "Unknown Message"}
	}
	_, err := s.write(r, r.payload, *m)
	return object{"id": m.ID}, err
}

// AwaitText returns the latest version of m once it holds the given text.
func (s *Server) AwaitText(m *Message, text string) (latest *Message, err error) {
	err = s.await(func() bool {
		latest = s.messages[m.ID]
		return latest != nil && strings.Contains(latest.Text(), text)
	})
	return latest, err
}
