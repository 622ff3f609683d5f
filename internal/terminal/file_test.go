package terminal

import (
	"context"
	"os"
	"strings"
	"testing"

	"boardsight/internal/testkit/slow"

	"boardsight/internal/chat"
	"boardsight/internal/say"
)

func TestAnUploadOptionReadsALocalFile(t *testing.T) {
	slow.Test(t)
	t.Chdir(t.TempDir())
	for name, content := range map[string]string{
		"My games.pgn": "\ufeff1. e4 e5", "full.pgn": strings.Repeat(" ", 4<<20-5) + "1. d4", "big.pgn": strings.Repeat(" ", 4<<20+1),
	} {
		if err := os.WriteFile(name, []byte(content), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	app := &chat.App{Commands: []chat.Command{{
		Name:    "read",
		Options: []chat.Option{{Name: "file", Syntax: chat.Upload}, {Name: "flip", Syntax: chat.Flag}},
		Run: func(ctx context.Context, req chat.Request) (reply chat.Reply, err error) {
			file, err := req.Attachment("file")
			if err == nil {
				var text string
				text, err = file.Text(ctx)
				reply.Title = say.Text(text)
			}
			return reply, err
		},
	}}}
	for line, want := range map[string]struct {
		start  string
		status int
	}{
		"read file:My games.pgn flip:true": {"1. e4 e5\n", ExitOK},
		`read file:"./My games.pgn"`:       {"1. e4 e5\n", ExitOK},
		"read file:full.pgn":               {"1. d4\n", ExitOK},
		"read file:big.pgn":                {"`big.pgn` is past the limit of 4 MiB", ExitBadInput},
		"read file:lost.pgn":               {"I cannot read `lost.pgn`", ExitBadInput},
		"read file:.":                      {"`.` is a folder", ExitBadInput},
	} {
		var out strings.Builder
		status := Terminal{App: app, Stdout: &out, Stderr: &out}.Once(t.Context(), line)
		if status != want.status || !strings.HasPrefix(out.String(), want.start) {
			t.Errorf("%s: got %q with status %d", line, &out, status)
		}
	}
}
