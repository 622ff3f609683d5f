package bot

import (
	"context"
	"io"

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
	Attachments []struct {
		Filename string `json:"filename"`
		Size     int    `json:"size"`
		URL      string `json:"url"`
	} `json:"attachments"`
	// Snapshots holds what a forwarded message says.
	Snapshots []struct {
		Message targetMessage `json:"message"`
	} `json:"message_snapshots"`
}

func (t targetMessage) message(api *rest.Client) chat.Message {
	m := chat.Message{Texts: []string{t.Content}}
	for _, a := range t.Attachments {
		open := func(ctx context.Context) (io.ReadCloser, error) { return api.OpenAttachment(ctx, a.URL) }
		m.Attachments = append(m.Attachments, chat.Attachment{Name: a.Filename, Size: a.Size, Open: open})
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
