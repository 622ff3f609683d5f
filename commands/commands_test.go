package commands_test

import (
	"path/filepath"
	"slices"
	"strings"
	"testing"

	ct "boardsight/commands/internal/commandtest"
	"boardsight/internal/chat"
	"boardsight/internal/markup"
	"boardsight/internal/say"
	"boardsight/internal/testkit/slow"
)

func TestWithoutADatabaseQuestionsAreStillAnswered(t *testing.T) {
	m := ct.MemberOn(t, filepath.Join(t.TempDir(), "missing", "club.db"))
	ct.Expect(t, m.Tap(m.Ask("queen d4"), "Flip"), "27 squares")
	if long := m.Ask(knightFENExample + " safe:true obstacles:a3 a4 a5 a6"); len(long.Buttons) > 0 || long.Picture == nil {
		t.Errorf("a long question got %+v", long)
	}
	for _, line := range []string{"drill count", "daily", "stats", "leaderboard", "challenge queen d4", "club off", "hint x", "forget confirm:true"} {
		if _, err := m.Try(line); chat.Explain(err).Cause != chat.Unavailable || strings.Contains(err.Error(), "missing") {
			t.Errorf("%s: got %v", line, err)
		}
	}
}

func TestEveryExampleWorks(t *testing.T) {
	slow.Test(t)
	m := ct.MemberWithLichess(t, ct.SQLite(t))
	for _, c := range m.App.Listed() {
		for _, e := range c.Examples {
			m.Ask(e.Line)
		}
		for _, o := range c.Options {
			if o.Example != "" {
				m.Ask(o.Example)
			}
		}
		help := m.Ask("help " + c.Name)
		if len(c.Examples) > 0 {
			ct.Expect(t, help, c.Examples[0].Line)
		} else if !slices.ContainsFunc(c.Options, needsFile) {
			t.Errorf("/%s can be typed, but has no example", c.Name)
		}
	}
}

func needsFile(o chat.Option) bool { return o.Required && o.Syntax == chat.Upload }

func TestEveryChoiceThatIsOfferedIsAccepted(t *testing.T) {
	app := ct.NewMember(t).App
	for _, c := range app.Commands {
		for _, o := range c.Options {
			alone := chat.App{Commands: []chat.Command{{Name: "try", Options: []chat.Option{o}}}}
			for _, choice := range o.Choices {
				call, err := alone.ParseFields("try", []chat.Field{{Name: o.Name, Value: choice}})
				if err != nil || call.Args.Text(o.Name) != choice {
					t.Errorf("/%s %s:%s gave %v", c.Name, o.Name, choice, err)
				}
			}
		}
	}
}

// Registration cuts a description that is too long, and a member would then read half a sentence.
func TestEveryDescriptionFitsDiscordsListInEveryLanguage(t *testing.T) {
	for _, c := range ct.MemberWithLichess(t, ct.SQLite(t)).App.Listed() {
		descriptions := []say.Message{c.Summary}
		for _, o := range c.Options {
			if o.ButtonOnly {
				continue
			}
			descriptions = append(descriptions, o.Description)
			for choice, meaning := range o.Meanings {
				descriptions = append(descriptions, say.Join(": ", say.Text(choice), meaning))
			}
		}
		for _, l := range say.Languages() {
			for _, description := range descriptions {
				if text := description.In(l); markup.Clip(text, chat.MaxDescription) != text {
					t.Errorf("/%s, in %s: %q is too long", c.Name, l.Conventions().Code, text)
				}
			}
		}
	}
}
