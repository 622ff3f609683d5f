package bot

import (
	"bytes"
	"cmp"
	"encoding/json"
	"strconv"
	"strings"

	"github.com/bwmarrin/discordgo"

	"boardsight/internal/chat"
	"boardsight/internal/discord/rest"
	"boardsight/internal/markup"
	"boardsight/internal/say"
)

// idVersion starts every custom_id, so that a later format can tell old ones apart.
const idVersion = "1|"

// typedID takes the place of idVersion on a button that has [chat.Button.AsTyped], such as a refusal's guess.
const typedID = "1>"

// A message always has every list, even empty: in an edit, a missing one means
// "keep what was there".
type message struct {
	Content         string                       `json:"content"`
	Embeds          []discordgo.MessageEmbed     `json:"embeds"`
	Components      []discordgo.MessageComponent `json:"components"`
	Attachments     []attachment                 `json:"attachments"`
	AllowedMentions allowedMentions              `json:"allowed_mentions"`
	Flags           discordgo.MessageFlags       `json:"flags,omitempty"`
	Nonce           string                       `json:"nonce,omitempty"`
	EnforceNonce    bool                         `json:"enforce_nonce,omitempty"`

	files []chat.File
}

type attachment struct {
	ID          string `json:"id"`
	Filename    string `json:"filename"`
	Description string `json:"description,omitempty"`
}

type allowedMentions struct {
	Parse []string `json:"parse"`
	Roles []string `json:"roles,omitempty"`
}

func noMentions() allowedMentions { return allowedMentions{Parse: []string{}} }

func textMessage(content string) message {
	return message{
		Content: markup.Clip(content, chat.MaxCaption), AllowedMentions: noMentions(),
		Embeds: []discordgo.MessageEmbed{}, Components: []discordgo.MessageComponent{}, Attachments: []attachment{},
	}
}

// captionBody is an edit that changes only a message's caption. It names no attachments, so they stay.
func captionBody(caption string) rest.Body {
	return encode(struct {
		Content         string          `json:"content"`
		AllowedMentions allowedMentions `json:"allowed_mentions"`
	}{markup.Clip(caption, chat.MaxCaption), noMentions()}, nil)
}

var toneColors = [...]int{chat.Neutral: 0xb58863, chat.Success: 0x2e9e44, chat.Failure: 0xd9473f}

// messageOf puts a reply into words, and draws its picture if it has one.
func messageOf(reply chat.Reply, l say.Language) message {
	m := textMessage(reply.Caption.In(l))
	embed := discordgo.MessageEmbed{
		Title: markup.Clip(reply.Title.In(l), chat.MaxTitle), Description: markup.Clip(reply.Body.In(l), chat.MaxBody), Color: toneColors[reply.Tone],
	}
	if footer := strings.TrimSpace(say.Lines(reply.Footer, reply.Prompt).In(l)); footer != "" {
		embed.Footer = &discordgo.MessageEmbedFooter{Text: markup.Clip(footer, chat.MaxFooter)}
	}
	if p := reply.Picture; p != nil {
		file := chat.File{Name: "board." + p.Extension, ContentType: "image/" + p.Extension, Content: p.Encode(l)}
		embed.Image = &discordgo.MessageEmbedImage{URL: "attachment://" + file.Name}
		m.attach(file, p.Alt.In(l))
	}
	if reply.File != nil {
		m.attach(*reply.File, "")
	}
	m.Embeds = append(m.Embeds, embed)
	for _, menu := range reply.Menus {
		m.Components = append(m.Components, discordgo.ActionsRow{Components: []discordgo.MessageComponent{menuOf(menu, l)}})
	}
	for _, buttons := range reply.Buttons {
		var row discordgo.ActionsRow
		for _, b := range buttons {
			row.Components = append(row.Components, buttonOf(b, l))
		}
		m.Components = append(m.Components, row)
	}
	return m
}

func (m *message) attach(file chat.File, alt string) {
	m.Attachments = append(m.Attachments, attachment{strconv.Itoa(len(m.files)), file.Name, markup.Clip(alt, chat.MaxAlt)})
	m.files = append(m.files, file)
}

var buttonStyles = [...]discordgo.ButtonStyle{
	chat.Plain: discordgo.SecondaryButton, chat.Primary: discordgo.PrimaryButton,
	chat.Danger: discordgo.DangerButton, chat.Disabled: discordgo.SecondaryButton,
}

func menuOf(menu chat.Menu, l say.Language) discordgo.SelectMenu {
	m := discordgo.SelectMenu{CustomID: idVersion + menu.Line, Placeholder: markup.Clip(menu.Placeholder.In(l), chat.MaxMenuPlaceholder)}
	if menu.Members {
		m.MenuType = discordgo.UserSelectMenu
	}
	if menu.Many {
		m.MaxValues = cmp.Or(len(menu.Choices), chat.MaxChoices)
	}
	for _, c := range menu.Choices {
		m.Options = append(m.Options, discordgo.SelectMenuOption{Label: markup.Clip(c.Label.In(l), chat.MaxChoiceLabel), Value: c.Value, Default: c.Value == menu.Chosen})
	}
	return m
}

func buttonOf(b chat.Button, l say.Language) discordgo.Button {
	label := markup.Clip(b.Label.In(l), chat.MaxButtonLabel)
	if b.URL != "" {
		return discordgo.Button{Label: label, URL: b.URL, Style: discordgo.LinkButton}
	}
	button := discordgo.Button{Label: label, CustomID: idVersion + b.Line, Style: buttonStyles[b.Style], Disabled: b.Style == chat.Disabled}
	if b.AsTyped {
		button.CustomID = typedID + b.Line
	}
	if b.Types {
		button.Emoji = &discordgo.ComponentEmoji{Name: "📝"}
	}
	return button
}

func encode(payload any, files []chat.File) rest.Body {
	var b rest.Body
	var err error
	if len(files) == 0 {
		b.ContentType = "application/json"
		b.Content, err = json.Marshal(payload)
	} else {
		uploads := make([]*discordgo.File, len(files))
		for i, f := range files {
			uploads[i] = &discordgo.File{Name: f.Name, ContentType: f.ContentType, Reader: bytes.NewReader(f.Content)}
		}
		b.ContentType, b.Content, err = discordgo.MultipartBodyWithJSON(payload, uploads)
	}
	if err != nil {
		panic(err) // every payload is a struct of plain values, written to memory
	}
	return b
}
