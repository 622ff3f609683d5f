package bot

import (
	"context"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"boardsight/internal/chat"
	"boardsight/internal/say"
	dt "boardsight/internal/testkit/discordtest"
)

// newReader adds a command that shows a file. With slow, it waits to be released before it asks for the text.
func newReader(t *testing.T) *rig {
	r := newRig(t, dt.Options{})
	r.config.App.Commands = append(r.config.App.Commands, chat.Command{
		Name: "read", Summary: say.Text("A toy."),
		Options: []chat.Option{
			{Name: "text", Description: say.Text("A line.")},
			{Name: "file", Syntax: chat.Upload, Description: say.Text("A file.")},
			{Name: "slow", Syntax: chat.Flag, Description: say.Text("Wait first.")},
		},
		Run: func(ctx context.Context, req chat.Request) (chat.Reply, error) {
			file, err := req.Attachment("file")
			if err != nil {
				return chat.Reply{}, err
			}
			if req.Flag("slow") {
				r.started <- struct{}{}
				<-r.release
			}
			text, err := file.Text(ctx)
			return chat.Reply{Title: say.Text(file.Name + " holds " + text), Footer: say.Text("(" + req.Line() + ")")}, err
		},
	})
	return r.start()
}

func TestAnAttachmentIsFetchedOnlyWhenTheCommandAsks(t *testing.T) {
	r := newReader(t)
	upload := dt.Upload{Name: "a.pgn", Content: []byte("\xff\xfee\x004\x00")}
	x := must(r.discord.Command(r.pupil.Member, "read", dt.With("file", upload), dt.With("slow", true)))
	if r.postpone(x, 1); r.discord.State().Downloads > 0 {
		t.Error("the file was fetched before the reply was deferred")
	}
	r.release <- nil
	if got := must(x.Wait()).Text(); !strings.Contains(got, "a.pgn holds e4") || !strings.Contains(got, "(read slow:true)") {
		t.Errorf("got %q", got)
	}
}

func TestAnAttachmentHasTheCapsAndHostsOfAMessagesFile(t *testing.T) {
	r, foreign, tooLong := newReader(t), dt.Start(t, dt.Options{}), make([]byte, 4<<20+1)
	for want, upload := range map[string]dt.Upload{
		"`big.pgn` is past":       {Name: "big.pgn", Content: tooLong},
		"`modest.pgn` is past":    {Name: "modest.pgn", Content: tooLong, ClaimedSize: 10},
		"could not fetch `a.pgn`": {Name: "a.pgn", Content: []byte("e4"), Host: foreign},
	} {
		if got := r.pupil.Command("read", dt.With("file", upload)).Text(); !strings.Contains(got, want) {
			t.Errorf("got %.200q, want %q", got, want)
		}
	}
	if own := r.discord.State().Downloads; own != 1 || foreign.State().Downloads > 0 {
		t.Errorf("%d downloads, and %d from elsewhere", own, foreign.State().Downloads)
	}
}

func TestNoTextInDiscordNamesAFile(t *testing.T) {
	r, path := newReader(t), filepath.Join(t.TempDir(), "a.pgn")
	if err := os.WriteFile(path, []byte("e4"), 0o600); err != nil {
		t.Fatal(err)
	}
	post := r.pupil.Command("echo").Message
	for _, name := range []string{path, r.discord.URL + "/attachments/1?hm=1", "1"} {
		typed := r.pupil.Command("read", dt.With("text", "file:"+name))
		tapped := r.pupil.Answer(r.discord.Send(r.pupil.Member, 3, post, map[string]any{"custom_id": "1|read file:" + name}))
		for _, got := range []string{typed.Text(), tapped.Text()} {
			if !strings.Contains(got, "a file cannot be typed") || r.discord.State().Downloads > 0 {
				t.Errorf("%s: got %q", name, got)
			}
		}
	}
}
