package bot

import (
	"context"
	"strings"
	"testing"

	"boardsight/internal/chat"
	"boardsight/internal/say"
	dt "boardsight/internal/testkit/discordtest"
)

// formRig has a command, ask, whose message shows its text above a button that opens a form.
func formRig(t *testing.T, line string) *rig {
	r := newRig(t, dt.Options{})
	options := []chat.Option{{Name: "text", Syntax: chat.Phrase, Description: say.Text("Any text.")}, {Name: "kept", Description: say.Text("More.")}}
	r.config.App.Commands = append(r.config.App.Commands, chat.Command{
		Name: "ask", Summary: say.Text("A toy."), Options: options,
		Run: func(_ context.Context, req chat.Request) (chat.Reply, error) {
			return chat.Reply{Body: say.Text(req.Text("text")), Buttons: [][]chat.Button{{{Label: say.Text("Answer"), Line: line}}}}, nil
		},
	}, chat.Command{
		Name: "tell", Summary: say.Text("A toy."), Options: options, ButtonOnly: true,
		Form: func(chat.Args) *chat.Form {
			return &chat.Form{Title: say.Text("Tell"), Option: "text", Label: say.Text("What")}
		},
		Run: func(_ context.Context, req chat.Request) (chat.Reply, error) {
			return chat.Reply{Title: say.Text(req.Text("kept") + " " + req.Text("text"))}, nil
		},
	})
	return r.start()
}

func TestAFormsIDChangesWithItsText(t *testing.T) {
	r := formRig(t, "tell kept:x")
	idUnder := func(text string) string {
		return r.pupil.Tap(r.pupil.Command("ask", dt.With("text", text)).Message, "Answer").Form.CustomID
	}
	if first, same, hinted := idUnder("Find it."), idUnder("Find it."), idUnder("Find it. Hint: d4"); first != same || first == hinted {
		t.Errorf("the IDs are %q, %q and, with a hint, %q", first, same, hinted)
	}
}

func TestTheLongestButtonCanOpenAForm(t *testing.T) {
	kept := strings.Repeat("x", chat.MaxButtonLine-len("tell kept:"))
	r := formRig(t, "tell kept:"+kept)
	if got := r.pupil.Fill(r.pupil.Command("ask", dt.With("text", "Find it.")).Message, "Answer", "d4"); !strings.Contains(got.Text(), kept+" d4") {
		t.Errorf("got %q", got.Text())
	}
}
