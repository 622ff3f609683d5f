package bot

import (
	"github.com/bwmarrin/discordgo"

	"boardsight/internal/chat"
)

type modal struct {
	CustomID   string     `json:"custom_id"`
	Title      string     `json:"title"`
	Components []formPart `json:"components"`
}

// A formPart is a label around an input, or some text. discordgo has neither, and
// its text input always sends a label of its own, which Discord forbids inside one.
type formPart struct {
	Type      discordgo.ComponentType `json:"type"`
	Content   string                  `json:"content,omitempty"`
	Label     string                  `json:"label,omitempty"`
	Component *textInput              `json:"component,omitempty"`
}

type textInput struct {
	Type        discordgo.ComponentType  `json:"type"`
	CustomID    string                   `json:"custom_id"`
	Style       discordgo.TextInputStyle `json:"style"`
	Placeholder string                   `json:"placeholder,omitempty"`
	Value       string                   `json:"value,omitempty"`
	Required    bool                     `json:"required"`
	MaxLength   int                      `json:"max_length"`
}

// modalOf repeats the message that was tapped, since on a phone the form hides it.
func modalOf(in *interaction, form chat.Form) modal {
	const textComponent, labelComponent, maxTyped = 10, 18, 1000
	m := modal{CustomID: in.Data.CustomID, Title: form.Title}
	if in.Message != nil && len(in.Message.Embeds) > 0 && in.Message.Embeds[0].Description != "" {
		m.Components = append(m.Components, formPart{Type: textComponent, Content: chat.Clip(in.Message.Embeds[0].Description, maxContent)})
	}
	m.Components = append(m.Components, formPart{Type: labelComponent, Label: form.Label, Component: &textInput{
		Type: discordgo.TextInputComponent, CustomID: form.Option, Placeholder: form.Placeholder, Value: form.Value,
		Style: discordgo.TextInputShort, Required: true, MaxLength: maxTyped,
	}})
	return m
}
