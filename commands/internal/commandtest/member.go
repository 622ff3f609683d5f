// Package commandtest is the harness for the tests of the commands. A [Member] types
// commands and taps buttons, with a real database, a seeded deal and a clock that the test moves.
package commandtest

import (
	"cmp"
	"context"
	"log/slog"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"boardsight/commands/internal/wiring"
	"boardsight/internal/chat"
	"boardsight/internal/markup"
	"boardsight/internal/site"
	"boardsight/internal/testkit/clocktest"
	"boardsight/internal/testkit/sitetest"
)

// A Member gives commands as if from Discord. It is a value: methods such as As return a
// changed copy, which shares the commands, the database and the clock.
type Member struct {
	wiring.Parts
	// Clock stands at noon UTC on Monday 4 January 2027, until the test moves it.
	Clock      *clocktest.Clock
	Origin     chat.Origin
	t          testing.TB
	translator *translator
}

// NewMember returns user 11, a coach of server 1, with a new SQLite database.
func NewMember(t testing.TB) Member { return MemberOn(t, SQLite(t)) }

// MemberOn is [NewMember] with a given database. Two calls with one database stand for two processes.
func MemberOn(t testing.TB, database string) Member {
	return MemberWith(t, wiring.Config{DatabaseURL: database})
}

// MemberWithLichess is [MemberOn] with a loopback Lichess.
func MemberWithLichess(t testing.TB, database string) Member {
	lichess := sitetest.Lichess(t)
	lichess.SetPlayer("YourName", sitetest.Game{Moves: "e4 e5", Result: "1-0"}) // The commands' examples name this player.
	return MemberWith(t, wiring.Config{DatabaseURL: database, LichessURL: lichess.URL})
}

// MemberWith is [NewMember] with a given config. Unless that says otherwise, the engine is
// the built-in one and Lichess is off. Puzzles are always dealt from the same seed.
func MemberWith(t testing.TB, config wiring.Config) Member {
	now, rng := clocktest.New(time.Date(2027, 1, 4, 12, 0, 0, 0, time.UTC)), rand.New(rand.NewPCG(9, 9))
	config.Engine, config.LichessURL, config.ChessComURL = cmp.Or(config.Engine, "builtin"), cmp.Or(config.LichessURL, site.Off), site.Off
	config.Clock, config.Log = now, slog.New(slog.DiscardHandler)
	parts := wiring.Join(config, func() *rand.Rand { return rng })
	t.Cleanup(func() { _ = parts.App.Close() })
	return Member{parts, now, chat.Origin{User: "11", Guild: "1", Channel: "5", Coach: true, Discord: quietDiscord{}}, t, new(translator)}
}

// As returns another member, with the same rights.
func (m Member) As(user string) Member {
	m.Origin.User = user
	return m
}

// Pupil returns another member, who is not a coach.
func (m Member) Pupil(user string) Member {
	m.Origin.User, m.Origin.Coach = user, false
	return m
}

// In returns the member in another server, or in a direct message if guild is empty.
func (m Member) In(guild string) Member {
	m.Origin.Guild = guild
	return m
}

// Wait moves the clock on.
func (m Member) Wait(d time.Duration) { m.Clock.Advance(d) }

// Try runs a command line. Fields stand for options that were picked, or typed in a form.
// Whatever comes back is also checked in a made-up language.
func (m Member) Try(line string, fields ...chat.Field) (reply chat.Reply, err error) {
	m.t.Helper()
	call, err := m.App.ParseLine(line, fields...)
	if err == nil {
		m.translator.noteTyped(call.Args)
		m.translator.check(m.t, partsOfForm(call.Form()))
		m.Origin.Sent = m.Clock.Now()
		reply, err = call.Run(m.t.Context(), m.Origin)
	}
	if err != nil {
		m.translator.check(m.t, []shownText{{chat.Explain(err).Message, chat.MaxCaption}})
	}
	m.translator.check(m.t, partsOf(reply))
	m.checkScreen(line, reply)
	return reply, err
}

// Ask is [Member.Try] for a line that must succeed.
func (m Member) Ask(line string, fields ...chat.Field) chat.Reply {
	m.t.Helper()
	reply, err := m.Try(line, fields...)
	if err != nil {
		m.t.Fatalf("%s: %v", markup.Clip(line, 200), err)
	}
	return reply
}

// Refused checks that a line is refused as bad input, with a message that holds want.
func (m Member) Refused(line, want string, fields ...chat.Field) {
	m.t.Helper()
	_, err := m.Try(line, fields...)
	if e := chat.Explain(err); e.Cause != chat.BadInput || !strings.Contains(e.Error(), want) {
		m.t.Errorf("%s: got %v, want a refusal with %q", line, err, want)
	}
}

// Line returns the command line behind a reply's button or choice.
func (m Member) Line(reply chat.Reply, label string) string {
	m.t.Helper()
	for _, b := range Buttons(reply) {
		if b.Label.English() == label && b.Style != chat.Disabled {
			return b.Line
		}
	}
	m.t.Fatalf("no button %q among %q", label, Labels(reply))
	return ""
}

// Labels returns what a reply's buttons and choices say.
func Labels(reply chat.Reply) (labels []string) {
	for _, b := range Buttons(reply) {
		labels = append(labels, b.Label.English())
	}
	return labels
}

// TapAll taps each label in turn, on the screen that the last one led to.
func (m Member) TapAll(reply chat.Reply, labels ...string) chat.Reply {
	m.t.Helper()
	for _, label := range labels {
		reply = m.Tap(reply, label)
	}
	return reply
}

// Tap runs a reply's button or choice.
func (m Member) Tap(reply chat.Reply, label string) chat.Reply {
	m.t.Helper()
	return m.Ask(m.Line(reply, label))
}

// WithTheTurnTaken calls ask while the member's queue for heavy work is full,
// so any command that needs a turn is refused at once.
func (m Member) WithTheTurnTaken(ask func()) {
	ctx, cancel := context.WithCancel(m.t.Context())
	defer cancel()
	full := make(chan struct{}, 1)
	fill := func() {
		err := m.Heavy.Do(ctx, m.Origin.Guild, m.Origin.User, func(context.Context) error {
			<-ctx.Done()
			return nil
		})
		if chat.Explain(err).Cause == chat.Busy {
			full <- struct{}{}
		}
	}
	const oneTooMany = 4
	for range oneTooMany {
		go fill()
	}
	<-full
	ask()
}
