package discordtest

import (
	"cmp"
	"encoding/json"
	"fmt"
	"net/http"
)

// Posted is a message by a member, or by another bot.
type Posted struct {
	Text string
	// Embeds and Components are JSON lists, as Discord sends them.
	Embeds, Components string
	Files              []Upload
	Forwarded          bool
}

// An Upload is a file on such a message, or in an option.
type Upload struct {
	Name    string
	Content []byte
	// These make Discord tell of it wrongly: with another size, or as on another server.
	ClaimedSize int
	Host        *Server
}

// OnMessage uses a command from a message's menu.
func (s *Server) OnMessage(m Member, name string, on Posted) (*Exchange, error) {
	c := find(s.State().Commands, name)
	if c == nil || c.Type != messageCommand {
		return nil, fmt.Errorf("discordtest: %q is not registered for messages", name)
	}
	attachments := []object{}
	for _, u := range on.Files {
		attachments = append(attachments, s.attach(u))
	}
	const id = "77"
	content := object{
		"content": on.Text, "attachments": attachments,
		"embeds": json.RawMessage(cmp.Or(on.Embeds, "[]")), "components": json.RawMessage(cmp.Or(on.Components, "[]")),
	}
	if on.Forwarded {
		content = object{"message_snapshots": []object{{"message": content}}}
	}
	message := describeMessage(id, m.Channel, object{"id": "76", "username": "author"}, content)
	data := object{"id": c.ID, "name": name, "type": messageCommand, "target_id": id, "resolved": object{"messages": object{id: message}}}
	return s.Send(m, slashCommand, nil, data)
}

// attach returns what Discord says of a file.
func (s *Server) attach(u Upload) object {
	url := cmp.Or(u.Host, s).host(u)
	return object{
		"id": "78", "filename": u.Name, "size": cmp.Or(u.ClaimedSize, len(u.Content)),
		"url": url, "proxy_url": url, "content_type": http.DetectContentType(u.Content),
	}
}

// host returns the signed address of a file.
func (s *Server) host(u Upload) (url string) {
	s.update(func() {
		id := s.newID()
		s.uploads[id], url = u.Content, s.http.URL+"/attachments/"+id+"?hm=secret-signature"
	})
	return url
}

func (s *Server) serveUpload(w http.ResponseWriter, r *http.Request) {
	var content []byte
	s.update(func() {
		s.state.Downloads++
		content = s.uploads[r.PathValue("id")]
		if r.Header.Get("Authorization") != "" || r.FormValue("hm") == "" {
			s.violate("a download had the bot's token, or lost its signature")
		}
	})
	_, _ = w.Write(content) // the bot may stop reading
}
