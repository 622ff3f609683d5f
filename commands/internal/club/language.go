package club

import (
	"context"

	"boardsight/commands/internal/refusal"
	"boardsight/internal/chat"
	"boardsight/internal/say"
	"boardsight/internal/say/msg"
)

// automatic is the choice that goes by the member's app.
const automatic = "auto"

func languageOption(description say.Message) chat.Option {
	o := chat.Option{Name: "language", Choices: say.Codes(), Meanings: make(map[string]say.Message), Description: description}
	for _, l := range say.Languages() {
		o.Meanings[l.Conventions().Code] = nameOf(l)
	}
	return o
}

// nameOf returns a language's name in that language itself, so that a member can find their own.
func nameOf(l say.Language) say.Message { return say.Text(l.Conventions().Name) }

// LanguageCommand defines /language.
func (c *Commands) LanguageCommand() chat.Command {
	option := languageOption(msg.LanguageOption())
	option.Choices, option.Meanings[automatic] = append(option.Choices, automatic), msg.LanguageAutomatic()
	return chat.Command{
		Name: "language", Summary: msg.LanguageSummary(), Details: msg.LanguageDetails(), Private: true,
		Examples: []chat.Example{{Line: "language de", Meaning: msg.LanguageExample()}},
		Options:  []chat.Option{option},
		Run: func(ctx context.Context, req chat.Request) (chat.Reply, error) {
			if req.Discord == nil {
				return chat.Reply{Body: msg.LanguageInTerminal()}, nil
			}
			language, err := c.chooseLanguage(ctx, req)
			if err != nil {
				return chat.Reply{}, refusal.CannotSave(err)
			}
			menu := chat.Menu{Line: "language language:", Placeholder: msg.LanguageChoose()}
			for _, code := range option.Choices {
				menu.Choices = append(menu.Choices, chat.Choice{Value: code, Label: option.Meanings[code]})
			}
			return chat.Reply{Language: &language, Title: nameOf(language), Body: msg.LanguageNow(), Menus: []chat.Menu{menu}}, nil
		},
	}
}

// chooseLanguage stores any choice, and returns the member's language from now on.
func (c *Commands) chooseLanguage(ctx context.Context, req chat.Request) (say.Language, error) {
	if !req.Has("language") {
		return req.Language, nil
	}
	language, named := say.Find(req.Text("language"))
	if !named {
		return req.AppLanguage, c.Store.SetMemberLanguage(ctx, req.Guild, req.User, "", c.Clock.Now())
	}
	return language, c.Store.SetMemberLanguage(ctx, req.Guild, req.User, language.Conventions().Code, c.Clock.Now())
}

// Languages returns what a member and a club have chosen, for [chat.App.Languages]. If the database cannot be asked,
// it answers as if nothing had been chosen.
func (c *Commands) Languages(ctx context.Context, guild, user string) (chosen chat.Chosen) {
	codes, err := c.Store.Languages(ctx, guild, user)
	if err != nil {
		c.Log.Debug("cannot look up a language", "error", err)
	}
	if language, found := say.Find(codes.Member); found {
		chosen.Member = &language
	}
	chosen.Club, _ = say.Find(codes.Club)
	return chosen
}
