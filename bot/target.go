package bot

import (
	"slices"

	"boardsight/internal/chat"
	"boardsight/internal/discord/rest"
)

// A targetMessage is the one on which a message command was used.
type targetMessage struct {
	Content     string            `json:"content"`
	Embeds      []targetEmbed     `json:"embeds"`
	Components  []targetComponent `json:"components"`
	Attachments []upload          `json:"attachments"`
	// Snapshots holds what a forwarded message says.
	Snapshots []struct {
		Message targetMessage `json:"message"`
	} `json:"message_snapshots"`
}

type targetEmbed struct {
	Title       string `json:"title"`
	URL         string `json:"url"`
	Description string `json:"description"`
	Author      struct {
		Name string `json:"name"`
	} `json:"author"`
	Fields []struct {
		Name  string `json:"name"`
		Value string `json:"value"`
	} `json:"fields"`
	Footer struct {
		Text string `json:"text"`
	} `json:"footer"`
}

// A targetComponent is some text, a link button, or a layout around others.
type targetComponent struct {
	Content    string            `json:"content"`
	URL        string            `json:"url"`
	Components []targetComponent `json:"components"`
	Accessory  *targetComponent  `json:"accessory"`
}

// message collects the target's texts and files. The texts that are likeliest to hold a position come first.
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
		m.Texts = append(m.Texts, e.texts()...)
	}
	texts, links := wordsOf(t.Components)
	m.Texts = slices.Concat(m.Texts, texts, links)
	return m
}

func (e targetEmbed) texts() []string {
	texts := []string{e.Footer.Text, e.Description}
	for _, field := range e.Fields {
		texts = append(texts, field.Value, field.Name)
	}
	return append(texts, e.Title, e.Author.Name, e.URL)
}

func wordsOf(components []targetComponent) (texts, links []string) {
	for _, c := range components {
		if c.Accessory != nil {
			c.Components = append(c.Components, *c.Accessory)
		}
		innerTexts, innerLinks := wordsOf(c.Components)
		texts, links = slices.Concat(texts, []string{c.Content}, innerTexts), slices.Concat(links, []string{c.URL}, innerLinks)
	}
	return texts, links
}
