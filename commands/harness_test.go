package commands

import (
	"cmp"
	"context"
	"encoding/json"
	"log/slog"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"boardsight/commands/internal/wiring"
	"boardsight/internal/chat"
	"boardsight/internal/puzzle"
	"boardsight/internal/site"
	"boardsight/internal/store"
	"boardsight/internal/testkit/clocktest"
	"boardsight/internal/testkit/drilltest"
	"boardsight/internal/testkit/storetest"
)

const (
	exampleFEN       = "r1b1k2r/pp3ppp/2n5/3q4/3P4/5N2/PP3PPP/R2QKB1R"
	queenFENExample  = "queen d5 fen:" + exampleFEN
	knightFENExample = "knight f3 c7 fen:" + exampleFEN
	mateChallenge    = "challenge mate fen:6k1/5ppp/8/8/8/8/8/R5K1 w"
	maxOpenHomework  = 20
)

// A member asks a trainer things, as if from a server.
type member struct {
	t      testing.TB
	parts  wiring.Parts
	clock  *clocktest.Clock
	origin chat.Origin
}

// quietDiscord knows every channel to be open, names members after their IDs, and loses what is sent.
type quietDiscord struct{ chat.Discord }

func (quietDiscord) MentionCommand(string) string { return "" }
func (quietDiscord) PrivacyPolicy() string        { return "" }

func (quietDiscord) Access(context.Context, string, string) (chat.ChannelAccess, error) {
	return chat.ChannelAccess{}, nil
}

func (quietDiscord) MemberName(_ context.Context, _, user string) (string, error) {
	return "user" + user, nil
}
func (quietDiscord) Met(string) (members, coaches []string) { return nil, nil }
func (quietDiscord) Forget(string)                          {}

func (quietDiscord) MemberRoles(context.Context, string, string) ([]string, error) { return nil, nil }

func (quietDiscord) Mentionable(context.Context, string, string) (bool, error) { return true, nil }

func (quietDiscord) Edit(context.Context, string, string, chat.Reply) error { return nil }

func (quietDiscord) Post(context.Context, string, string, chat.Reply) (string, error) {
	return "900", nil
}

func (quietDiscord) RoleSizes(context.Context, string) (map[string]int, error) { return nil, nil }

func (quietDiscord) RoleNames(context.Context, string) (map[string]string, error) {
	return map[string]string{"71": "Juniors"}, nil
}

func newMember(t *testing.T) member { return memberWith(t, storetest.SQLite(t)) }

func memberWith(t testing.TB, database string) member {
	return memberWithEngine(t, database, "builtin")
}

func memberWithEngine(t testing.TB, database, engine string) member {
	return memberWithConfig(t, wiring.Config{DatabaseURL: database, Engine: engine})
}

func memberWithConfig(t testing.TB, config wiring.Config) member {
	now, rng := clocktest.New(time.Date(2027, 1, 4, 12, 0, 0, 0, time.UTC)), rand.New(rand.NewPCG(9, 9))
	config.Engine, config.LichessURL, config.ChessComURL = cmp.Or(config.Engine, "builtin"), cmp.Or(config.LichessURL, site.Off), site.Off
	config.Clock, config.Log = now, slog.New(slog.DiscardHandler)
	parts := wiring.Join(config, func() *rand.Rand { return rng })
	t.Cleanup(func() { _ = parts.App.Close() })
	return member{t, parts, now, chat.Origin{User: "11", Guild: "1", Channel: "5", Coach: true, Discord: quietDiscord{}}}
}

func (m member) as(user string) member {
	m.origin.User = user
	return m
}

func (m member) pupil(user string) member {
	m.origin.User, m.origin.Coach = user, false
	return m
}

func (m member) wait(d time.Duration) { m.clock.Advance(d) }

func (m member) try(line string, fields ...chat.Field) (chat.Reply, error) {
	call, err := m.parts.App.ParseLine(line, fields...)
	if err != nil {
		return chat.Reply{}, err
	}
	m.origin.Sent = m.clock.Now()
	return call.Run(m.t.Context(), m.origin)
}

func (m member) ask(line string, fields ...chat.Field) chat.Reply {
	m.t.Helper()
	reply, err := m.try(line, fields...)
	if err != nil {
		m.t.Fatalf("%s: %v", chat.Clip(line, 200), err)
	}
	return reply
}

// listeningDiscord keeps what the bot posts by itself.
type listeningDiscord struct {
	quietDiscord
	posts *[]chat.Reply
}

func (d listeningDiscord) Post(_ context.Context, _, _ string, post chat.Reply) (string, error) {
	*d.posts = append(*d.posts, post)
	return "900", nil
}

// posted returns the one message that a line makes the bot post, with the line's own reply as its Aside.
func (m member) posted(line string) chat.Reply {
	m.t.Helper()
	var posts []chat.Reply
	m.origin.Discord = listeningDiscord{posts: &posts}
	reply := m.ask(line)
	if len(posts) != 1 {
		m.t.Fatalf("%s made %d posts", chat.Clip(line, 200), len(posts))
	}
	posts[0].Aside = &reply
	return posts[0]
}

func (m member) refused(line, want string, fields ...chat.Field) {
	m.t.Helper()
	_, err := m.try(line, fields...)
	if e := chat.Explain(err); e.Cause != chat.BadInput || !strings.Contains(e.Error(), want) {
		m.t.Errorf("%s: got %v, want a refusal with %q", line, err, want)
	}
}

// buttons includes the choices of any menu, and no links.
func buttons(reply chat.Reply) []chat.Button {
	all := slices.DeleteFunc(slices.Concat(reply.Buttons...), func(b chat.Button) bool { return b.URL != "" })
	for _, menu := range reply.Menus {
		for _, c := range menu.Choices {
			all = append(all, chat.Button{Label: c.Label, Line: menu.Line + c.Value})
		}
	}
	return all
}

func (m member) line(reply chat.Reply, label string) string {
	m.t.Helper()
	for _, b := range buttons(reply) {
		if b.Label == label && b.Style != chat.Disabled {
			return b.Line
		}
	}
	m.t.Fatalf("no button %q in %v", label, reply.Buttons)
	return ""
}

func (m member) tap(reply chat.Reply, label string) chat.Reply {
	m.t.Helper()
	return m.ask(m.line(reply, label))
}

// puzzle looks up what a reply asks, solution and all.
func (m member) puzzle(reply chat.Reply) store.Assignment {
	m.t.Helper()
	id := strings.Fields(reply.AnswerLine + " no puzzle")[1]
	p, err := m.parts.Store.Assignment(m.t.Context(), m.origin.Guild, id)
	if err != nil {
		p, err = m.parts.Store.AccountAssignment(m.t.Context(), m.origin.User, id)
	}
	result, resultErr := m.parts.Store.Result(m.t.Context(), m.origin.User, id)
	if err != nil || resultErr != nil {
		m.t.Fatal(err, resultErr, words(reply))
	}
	if p.Kind.Flow != puzzle.OneAnswer {
		p.Puzzle = p.After(result.Line)
	}
	return p
}

func (m member) answer(reply chat.Reply, text string) chat.Reply {
	m.t.Helper()
	return m.ask(reply.AnswerLine, chat.Field{Name: "text", Value: text})
}

// playOut gives right answers until there is a verdict.
func (m member) playOut(reply chat.Reply) chat.Reply {
	m.t.Helper()
	for {
		if reply = m.answer(reply, drilltest.Right(m.puzzle(reply).Puzzle)); reply.Correct != nil {
			return reply
		}
	}
}

func (m member) solve(posed chat.Reply) chat.Reply {
	m.t.Helper()
	verdict := m.playOut(posed)
	expect(m.t, verdict, "Correct!")
	return verdict
}

func (m member) miss(posed chat.Reply) chat.Reply {
	return m.answer(posed, drilltest.Wrong(m.puzzle(posed).Puzzle))
}

func words(reply chat.Reply) string {
	return reply.Caption + "\n" + reply.Title + "\n" + chat.PlainText(reply.Body) + "\n" + reply.Footer
}

func expect(t testing.TB, reply chat.Reply, wants ...string) {
	t.Helper()
	for _, want := range wants {
		if !strings.Contains(words(reply), want) {
			t.Errorf("%q is not in:%s", want, words(reply))
		}
	}
}

// fields returns a reply's JSON, a field at a time.
func fields(t *testing.T, reply chat.Reply) (all map[string]json.RawMessage) {
	t.Helper()
	decode(t, reply, &all)
	return all
}

func decode[T any](t *testing.T, reply chat.Reply, into *T) {
	t.Helper()
	text, err := json.Marshal(reply.Data())
	if err == nil {
		err = json.Unmarshal(text, into)
	}
	if err != nil {
		t.Fatal(err)
	}
}
