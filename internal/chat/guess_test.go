package chat

import (
	"context"
	"testing"

	"boardsight/internal/say"
)

func TestAGuessCorrectsTheWholeCommandOrIsNotOffered(t *testing.T) {
	refuse := func(_ context.Context, req Request) (Reply, error) {
		return Reply{}, req.Refuse("time", say.Text("which?"), Guess{Typed: "7", Meant: "7pm"})
	}
	options := []Option{{Name: "task", Required: true, Syntax: Paste}, {Name: "time"}, {Name: "file", Syntax: Upload}}
	app := &App{Commands: []Command{{Name: "set", Options: options, Run: refuse}, {Name: "tap", Options: options, Run: refuse, ButtonOnly: true}}}
	for _, c := range []struct {
		command string
		fields  []Field
		want    string
	}{
		{"set", []Field{{"task", "fork 7"}, {"time", "17 7"}}, "set fork 7 time:17 7pm"},
		{"set", []Field{{"task", "/set fork timr:7"}}, "set fork time:7"},
		{"set", []Field{{"task", "fork"}, {"time", "8"}}, ""},
		{"set", []Field{{"task", "fork"}, {"time", "7"}, {"file", "123"}}, ""},
		{"set", []Field{{"task", "two\nlines"}, {"time", "7"}}, ""},
		{"tap", []Field{{"task", "fork"}, {"time", "7"}}, ""},
	} {
		call, err := app.ParseFields(c.command, c.fields)
		if err == nil {
			_, err = call.Run(t.Context(), Origin{})
		}
		got := ""
		for _, b := range Explain(err).Offers() {
			got += b.Line
		}
		if got != c.want {
			t.Errorf("%v: got %q, want %q", c.fields, got, c.want)
		}
	}
}
