package terminal

import (
	"context"
	"io"
	"strings"
	"testing"
	"testing/iotest"

	"boardsight/internal/chat"
	"boardsight/internal/say"
)

func TestEachLineGetsOnePromptHoweverItEnds(t *testing.T) {
	app := &chat.App{Commands: []chat.Command{{Name: "ping", Run: func(context.Context, chat.Request) (chat.Reply, error) {
		return chat.Reply{Title: say.Text("pong")}, nil
	}}}}
	for _, lineEnd := range []string{"\n", "\r\n", "\r"} {
		typed := strings.Join([]string{"ping", "", "ping", "quit", ""}, lineEnd)
		for _, in := range []io.Reader{strings.NewReader(typed), iotest.OneByteReader(strings.NewReader(typed))} {
			var out strings.Builder
			status := Terminal{App: app, Stdout: &out, Stderr: &out}.Shell(t.Context(), in, true)
			if got := out.String(); status != ExitOK || !strings.HasSuffix(got, "\n> pong\n\n> > pong\n\n> ") {
				t.Errorf("with %q: got %q with status %d", lineEnd, got, status)
			}
		}
	}
}
