package bot

import (
	"crypto/sha256"
	"fmt"
	"strings"

	"github.com/bwmarrin/discordgo"

	"boardsight/internal/chat"
	"boardsight/internal/markup"
	"boardsight/internal/say"
)

// A form's ID is "form|OPTION|HASH", where the hash covers all that the form holds. It must change
// with the text, because a phone may show the form that it last saw under an ID. That leaves
// no room for the button's command line, so the input's ID carries it.
const formPrefix = "form|"

type modal struct {
	CustomID   string     `json:"custom_id"`
	Title      string     `json:"title"`
	Components []formPart `json:"components"`
}

// A formPart is a label around an input, or some text. discordgo has a type for neither.
// Its text input cannot be used, since it sends a label field that Discord forbids here.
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

// modalOf builds a form. It repeats the text of the message that was tapped, since on a phone the form hides that.
func modalOf(in *interaction, form chat.Form, l say.Language) modal {
	const textComponent, labelComponent, maxTyped = 10, 18, 1000
	m := modal{Title: markup.Clip(form.Title.In(l), chat.MaxFormLabel)}
	if in.Message != nil && len(in.Message.Embeds) > 0 && in.Message.Embeds[0].Description != "" {
		m.Components = append(m.Components, formPart{Type: textComponent, Content: markup.Clip(in.Message.Embeds[0].Description, chat.MaxCaption)})
	}
	m.Components = append(m.Components, formPart{Type: labelComponent, Label: markup.Clip(form.Label.In(l), chat.MaxFormLabel), Component: &textInput{
		Type: discordgo.TextInputComponent, CustomID: in.Data.CustomID, Value: form.Value,
		Placeholder: markup.Clip(form.Placeholder.In(l), chat.MaxFormPlaceholder),
		Style:       discordgo.TextInputShort, Required: true, MaxLength: maxTyped,
	}})
	hash := sha256.Sum256(encode(m, nil).Content)
	m.CustomID = fmt.Sprintf("%s%s|%x", formPrefix, form.Option, hash[:12])
	return m
}

// A submittedPart is a formPart as it comes back from Discord. Input is nil for a part that is only text.
type submittedPart struct {
	Input *struct {
		CustomID string `json:"custom_id"`
		Value    string `json:"value"`
	} `json:"component"`
}

// pressed returns the ID of the button behind an interaction, and what was typed in its form, if it had one.
func (in *interaction) pressed() (id string, typed []chat.Field) {
	if form, isForm := strings.CutPrefix(in.Data.CustomID, formPrefix); isForm {
		option, _, _ := strings.Cut(form, "|")
		for _, part := range in.Data.Components {
			if part.Input != nil {
				return part.Input.CustomID, []chat.Field{{Name: option, Value: part.Input.Value}}
			}
		}
	}
	return in.Data.CustomID, nil
}
