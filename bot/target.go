package bot

import (
	"boardsight/internal/chat"
	"boardsight/internal/discord/rest"
)

// A targetMessage is the one on which a message command was used.
type targetMessage struct {
	Content string `json:"content"`
	Embeds  []struct {
		Description string `json:"description"`
		Footer      struct {
			Text string `json:"text"`
		} `json:"footer"`
	} `json:"embeds"`
	Attachments []upload `json:"attachments"`
	// Snapshots holds what a forwarded message says.
	Snapshots []struct {
		Message targetMessage `json:"message"`
	} `json:"message_snapshots"`
}

func (t targetMessage) message(api *rest.Client) chat.Message {
	m := chat.Message{Texts: []string{t.Content}}
	for _, a := range t.Attachments {
		m.Attachments = append(m.Attachments, a.file(api))
	}
	for _, snapshot := range t.Snapshots {
		forwarded := snapshot.Message.message(api)
		m.Texts, m.Attachments = append(m.Texts, forwarded.Texts...), append(m.Attachments, forwarded.Attachments...)
	}
	for _, e := range t.Embeds {
		m.Texts = append(m.Texts, e.Footer.Text, e.Description)
	}
	return m
}
