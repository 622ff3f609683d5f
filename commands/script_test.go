package commands_test

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	ct "boardsight/commands/internal/commandtest"
	"boardsight/internal/chat"
	"boardsight/internal/markup"
	"boardsight/internal/say"
	"boardsight/internal/testkit/golden"
)

// A script in testdata/script is a conversation. Its lines that begin with ">"
// are played, and the other lines record the replies:
//
//	> knight a1 g2     a command
//	> tap Flip         a button of the last reply that had it
//	> answer c2 e3     an answer to the last puzzle
//	> solve            its right answer
//	> as 12            another member from here on
//
// Drills are seeded, so each script deals the same puzzles every time. Like every
// test's, its replies are also checked in a made-up language, by [ct.Member.Try].
func TestScripts(t *testing.T) {
	paths, err := filepath.Glob("testdata/script/*.txt")
	if err != nil || len(paths) == 0 {
		t.Fatalf("no scripts: %v", err)
	}
	for _, path := range paths {
		t.Run(filepath.Base(path), func(t *testing.T) {
			script, err := os.ReadFile(path)
			if err != nil {
				t.Fatal(err)
			}
			player := &scriptPlayer{Member: ct.NewMember(t), t: t, buttons: make(map[string]string)}
			var played []string
			for line := range strings.Lines(string(script)) {
				if step, ok := strings.CutPrefix(strings.TrimSpace(line), "> "); ok {
					played = append(played, "> "+step+"\n"+player.play(step))
				}
			}
			golden.File(t, path, strings.Join(played, "\n"))
		})
	}
}

type scriptPlayer struct {
	ct.Member
	t *testing.T
	// buttons holds the latest line for each label.
	buttons map[string]string
	posed   chat.Reply
}

func (p *scriptPlayer) play(step string) string {
	var reply chat.Reply
	var err error
	switch verb, rest, _ := strings.Cut(step, " "); verb {
	case "as":
		p.Member = p.As(rest)
		return ""
	case "tap":
		if p.buttons[rest] == "" {
			p.t.Fatalf("no reply has had a button %q", rest)
		}
		reply, err = p.Try(p.buttons[rest])
	case "solve":
		reply = p.Solve(p.posed)
	case "answer":
		reply, err = p.Try(p.posed.AnswerLine, chat.Field{Name: "text", Value: rest})
	default:
		reply, err = p.Try(step)
	}
	if err != nil {
		return "REFUSED " + chat.Explain(err).Message.English() + "\n"
	}
	if reply.AnswerLine != "" {
		p.posed = reply
	}
	for _, b := range ct.Buttons(reply) {
		p.buttons[b.Label.English()] = b.Line
	}
	return p.transcribe(reply)
}

func (p *scriptPlayer) transcribe(reply chat.Reply) string {
	var text strings.Builder
	for _, part := range []string{reply.Caption.English(), "# " + reply.Title.English(), reply.Body.English(), reply.Footer.English()} {
		if part != "" {
			text.WriteString(part + "\n")
		}
	}
	if reply.Picture != nil {
		text.WriteString(reply.Picture.Text(say.English))
	}
	for _, menu := range reply.Menus {
		text.WriteString("<" + menu.Placeholder.English() + ">\n")
	}
	for _, row := range reply.Buttons {
		var labels []string
		for _, b := range row {
			labels = append(labels, "["+b.Label.English()+"]")
		}
		text.WriteString(strings.Join(labels, " ") + "\n")
	}
	if reply.Data != nil {
		data, err := json.Marshal(reply.Data(say.English))
		if err != nil {
			p.t.Fatal(err)
		}
		text.WriteString("JSON " + markup.Clip(string(data), 400) + "\n")
	}
	return text.String()
}
