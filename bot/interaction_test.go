package bot

import (
	"context"
	"slices"
	"strings"
	"testing"

	"boardsight/internal/chat"
	"boardsight/internal/say"
	dt "boardsight/internal/testkit/discordtest"
)

func TestNoKindOfInteractionDrawsAWarning(t *testing.T) {
	r := newRig(t, dt.Options{})
	show := func(_ context.Context, req chat.Request) (chat.Reply, error) {
		return chat.Reply{
			Title:   say.Text("shown " + req.Text("text") + strings.Join(req.Target.Texts, "")),
			Buttons: [][]chat.Button{{{Label: say.Text("Tap"), Line: "show tapped"}, {Label: say.Text("Type"), Line: "ask"}}},
			Menus: []chat.Menu{
				{Placeholder: say.Text("Words"), Line: "show text:", Choices: []chat.Choice{{Label: say.Text("Choose"), Value: "chosen"}}},
				{Placeholder: say.Text("Members"), Line: "show ", Members: true},
			},
		}, nil
	}
	options := []chat.Option{{Name: "text", Syntax: chat.Phrase, Description: say.Text("Any text."), Suggest: strings.Fields}}
	form := func(chat.Args) *chat.Form {
		return &chat.Form{Title: say.Text("Ask"), Option: "text", Label: say.Text("What")}
	}
	r.config.App.Commands = []chat.Command{
		{Name: "Show it", OnMessage: true, Run: show},
		{Name: "show", Summary: say.Text("A toy."), Run: show, Options: options},
		{Name: "ask", Summary: say.Text("A toy."), Run: show, Options: options, ButtonOnly: true, Form: form},
	}
	r.start()
	for _, member := range []dt.Client{r.pupil, r.discord.Client(t, dt.Member{ID: "12", Channel: "6"})} {
		on := member.Command("show", dt.With("text", "typed")).Message
		for want, got := range map[string]*dt.Message{
			"shown typed":  on,
			"shown tapped": member.Tap(on, "Tap").Message,
			"shown chosen": member.Choose(on, "Choose").Message,
			"shown 11":     member.Pick(on, "Members", "11").Message,
			"shown filled": member.Fill(on, "Type", "filled").Message,
			"shown posted": member.Answer(r.discord.OnMessage(member.Member, "Show it", dt.Posted{Text: "posted"})).Message,
		} {
			if got.Text() != want {
				t.Errorf("got %q, want %q", got.Text(), want)
			}
		}
		if got := member.Answer(r.discord.Type(member.Member, "show", dt.With("text", "half"))); !slices.Contains(got.Choices, "half") {
			t.Errorf("autocomplete offered %q", got.Choices)
		}
	}
	r.stop()
	if err := r.result(); err != nil || strings.Contains(r.log.String(), "level=WARN") || strings.Contains(r.log.String(), "level=ERROR") {
		t.Errorf("error %v, log:\n%s", err, r.log.String())
	}
}
