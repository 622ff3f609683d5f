package bot

import (
	"context"
	"strings"
	"testing"

	"boardsight/internal/chat"
	"boardsight/internal/say"
	"boardsight/internal/testkit/discordtest"
)

// A translation may be longer than its English. The loopback Discord fails the test if it is sent anything too long.
func TestWordsThatAreTooLongForDiscordAreCut(t *testing.T) {
	long := say.Text(strings.Repeat("long ", 1000))
	r := newRig(t, discordtest.Options{})
	r.config.App = &chat.App{Commands: []chat.Command{{
		Name: "wordy", Summary: long, Options: []chat.Option{{Name: "text", Description: long}},
		Run: func(context.Context, chat.Request) (chat.Reply, error) {
			return chat.Reply{
				Caption: long, Title: long, Body: long, Footer: long,
				Menus:   []chat.Menu{{Placeholder: long, Line: "wordy text:", Choices: []chat.Choice{{Label: long, Value: "a"}}}},
				Buttons: [][]chat.Button{{{Label: long, Line: "wordy"}, {Label: long, URL: "https://example.org"}}},
			}, nil
		},
	}}}
	got := r.start().pupil.Command("wordy")
	if len(got.Buttons) != 3 || !strings.HasSuffix(got.Buttons[1].Label, "…") {
		t.Errorf("got %+v", got.Buttons)
	}
}
