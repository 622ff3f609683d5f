package endtoend

import (
	"cmp"
	"context"
	"io"
	"log/slog"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"boardsight/bot"
	"boardsight/commands"
	"boardsight/internal/outbox"
	"boardsight/internal/testkit/clocktest"
	dt "boardsight/internal/testkit/discordtest"
)

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func expect(t *testing.T, m *dt.Message, wants ...string) {
	t.Helper()
	for _, want := range wants {
		if !strings.Contains(m.Text(), want) {
			t.Errorf("%q is not in:\n%s", want, m.Text())
		}
	}
}

func await(t *testing.T, discord *dt.Server, done func(dt.State) bool) dt.State {
	t.Helper()
	state, err := discord.Await(done)
	check(t, err)
	return state
}

func refute(t *testing.T, m *dt.Message, unwanted string) {
	t.Helper()
	if strings.Contains(m.Text(), unwanted) {
		t.Errorf("%q is in:\n%s", unwanted, m.Text())
	}
}

const raceInterval = 3 * time.Second

// A season is the bot inside the test, on a clock that the test moves.
type season struct {
	t       *testing.T
	clock   *clocktest.Clock
	discord *dt.Server
	config  commands.Config
	stop    func()
}

func newSeason(t *testing.T, database string) *season {
	return newSeasonWith(t, commands.Config{DatabaseURL: database}, dt.Options{})
}

// newSeasonWith begins at 09:00 UTC on Monday 22 March 2027.
func newSeasonWith(t *testing.T, config commands.Config, options dt.Options) *season {
	config.Engine = cmp.Or(config.Engine, "builtin")
	config.LichessURL, config.ChessComURL = cmp.Or(config.LichessURL, "off"), cmp.Or(config.ChessComURL, "off")
	s := &season{t: t, clock: clocktest.New(time.Date(2027, 3, 22, 9, 0, 0, 0, time.UTC)), config: config}
	// The pauses between tries pass at once, and so do those for rate limits.
	s.clock.Hurry(func(d time.Duration) bool { return d < 1100*time.Millisecond })
	options.Now = s.clock.Now
	s.discord = dt.Start(t, options)
	if options.TLS {
		t.Setenv("SSL_CERT_FILE", s.discord.CertificateFile)
	}
	s.start()
	t.Cleanup(func() { s.stop() })
	return s
}

func overTLS(t *testing.T, options dt.Options) dt.Options {
	if runtime.GOOS != "linux" {
		t.Skip("only on Linux does SSL_CERT_FILE say whom to trust")
	}
	options.TLS = true
	return options
}

func (s *season) restart() { s.restartAfter(0) }

func (s *season) restartAfter(outage time.Duration) {
	s.stop()
	s.clock.Advance(outage)
	s.start()
}

// withLookUps runs a command that asks Discord for many names. The look-ups move the clock past
// Discord's deadline at once, so this holds them back until the bot has deferred its reply.
func (s *season) withLookUps(member dt.Client, name string, options ...dt.Option) dt.Answer {
	begun, deferred := make(chan struct{}), make(chan struct{})
	hold := sync.OnceFunc(func() {
		close(begun)
		<-deferred
	})
	s.discord.Intercept(func(r dt.Request) *dt.Fault {
		if r.Route == dt.GetMember {
			hold()
		}
		return nil
	})
	x, err := s.discord.Command(member.Member, name, options...)
	check(s.t, err)
	<-begun
	s.clock.Await(s.t, 1250*time.Millisecond, 1)
	s.clock.Advance(2 * time.Second)
	_, err = x.AwaitResponse()
	close(deferred)
	return member.Answer(x, err)
}

func (s *season) start() {
	var logged dt.Log
	log := slog.New(slog.NewTextHandler(io.MultiWriter(s.t.Output(), &logged), nil))
	s.config.Clock, s.config.Log = s.clock, log
	app := commands.New(s.config)
	ctx, cancel := context.WithCancel(context.Background())
	stopped := make(chan error)
	go func() {
		stopped <- bot.Run(ctx, bot.Config{Token: dt.Token, APIURL: s.discord.URL, App: app, Clock: s.clock, Log: log})
	}()
	s.stop = func() {
		cancel()
		check(s.t, <-stopped)
		check(s.t, app.Close())
		await(s.t, s.discord, func(state dt.State) bool { return !state.Live })
	}
	// Until the bot knows that it is logged in, moving the clock would time the log-in out.
	logged.Await(s.t, "connected to the gateway")
	s.clock.Await(s.t, outbox.Interval, 1)
}

// at moves to a day of March 2027 and a time in UTC, and returns the daily
// posts once the bot has looked for those that are due.
func (s *season) at(day, hour, minute int) []*dt.Message {
	s.clock.Set(time.Date(2027, 3, day, hour, minute, 0, 0, time.UTC))
	s.clock.Await(s.t, outbox.Interval, 1)
	return s.discord.State().Posts
}

// tick waits until the bot has looked over its races and its lessons, and then moves the clock on.
func (s *season) tick(d time.Duration) {
	s.clock.Await(s.t, raceInterval, 2)
	s.clock.Advance(d)
}

func (s *season) member(id, guild string, manager bool) dt.Client {
	return s.discord.Client(s.t, dt.Member{ID: id, Guild: guild, Channel: guild + "5", Manager: manager})
}

// solve has one member read the solution, and another give it as their answer.
func (s *season) solve(post *dt.Message, solver dt.Client) dt.Answer {
	return s.solveFrom(post, post, solver)
}

func (s *season) solveFrom(spysCopy, post *dt.Message, solver dt.Client) dt.Answer {
	spy := s.member("99", solver.Guild, false)
	shown := spy.Tap(spysCopy, "Show solution")
	if strings.Contains(shown.Text(), "Show the solution?") {
		shown = spy.Tap(shown.Message, "Yes, show it")
	}
	solution := shown.Text()
	give := func(answer string) dt.Answer {
		if slices.ContainsFunc(post.Buttons, func(b dt.Component) bool { return b.Label == "Type" }) {
			return solver.Fill(post, "Type", answer)
		}
		return solver.Fill(post, "Answer", answer)
	}
	find := func(pattern string) string { return regexp.MustCompile(pattern).FindStringSubmatch(solution)[1] }
	switch {
	case strings.Contains(solution, "best move"), strings.Contains(solution, "Par is"):
		var last dt.Answer
		moves := slices.DeleteFunc(strings.Fields(find(`\*\*(.*?)\*\*`)), func(word string) bool { return strings.HasSuffix(word, ".") })
		for pair := range slices.Chunk(moves, 2) {
			last = give(pair[0])
			post = last.Message
		}
		return last
	case strings.Contains(solution, "How many moves"):
		return solver.Tap(post, find(`need \*\*(\d+)`))
	case strings.Contains(solution, "How many squares"):
		return give(find(`reaches \*\*(\d+)`))
	case strings.Contains(solution, "Place a"):
		return give(find(`on \*\*(\w+)`))
	case strings.Contains(solution, "Find every"):
		return give(strings.ReplaceAll(find(`\n(\*\*.*)\.`), "*", ""))
	case strings.Contains(solution, " to move."):
		return give(find(`\*\*(.*?)\*\*`))
	case strings.Contains(solution, "Nothing defends"), strings.Contains(solution, "The answer is"):
		return give(strings.Join(regexp.MustCompile(`[a-h][1-8]`).FindAllString(find(`\*\*(.*?)\*\*`), -1), " "))
	case strings.Contains(solution, " pieces"):
		var squares []string
		for _, match := range regexp.MustCompile(`\n.*? on (\w\d)`).FindAllStringSubmatch(solution, -1) {
			squares = append(squares, match[1])
		}
		return give(strings.Join(squares, " "))
	}
	return give(find(`\*\*: (.*)`))
}
