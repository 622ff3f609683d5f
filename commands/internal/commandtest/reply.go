package commandtest

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"boardsight/internal/chat"
	"boardsight/internal/markup"
	"boardsight/internal/say"
)

// Buttons returns a reply's buttons, and a button for each choice of its menus. It leaves out links.
func Buttons(reply chat.Reply) []chat.Button {
	all := slices.DeleteFunc(slices.Concat(reply.Buttons...), func(b chat.Button) bool { return b.URL != "" })
	for _, menu := range reply.Menus {
		for _, c := range menu.Choices {
			all = append(all, chat.Button{Label: c.Label, Line: menu.Line + c.Value})
		}
	}
	return all
}

// Words returns all the text of a reply, without markup.
func Words(reply chat.Reply) string {
	return reply.Caption.English() + "\n" + reply.Title.English() + "\n" + markup.PlainText(reply.Body.English()) + "\n" + reply.Footer.English()
}

// Expect checks that the text of a reply holds each of wants.
func Expect(t testing.TB, reply chat.Reply, wants ...string) {
	t.Helper()
	for _, want := range wants {
		if !strings.Contains(Words(reply), want) {
			t.Errorf("%q is not in:%s", want, Words(reply))
		}
	}
}

// Fields returns the fields of a reply's JSON by name.
func Fields(t *testing.T, reply chat.Reply) (all map[string]json.RawMessage) {
	t.Helper()
	Decode(t, reply, &all)
	return all
}

// Decode reads a reply's JSON into a value.
func Decode[T any](t *testing.T, reply chat.Reply, into *T) {
	t.Helper()
	text, err := json.Marshal(reply.Data(say.English))
	if err == nil {
		err = json.Unmarshal(text, into)
	}
	if err != nil {
		t.Fatal(err)
	}
}
