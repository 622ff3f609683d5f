package bot

import (
	"context"
	"log/slog"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"boardsight/internal/chat"
	"boardsight/internal/discord/gateway"
	"boardsight/internal/say"
	"boardsight/internal/testkit/clocktest"
	"boardsight/internal/testkit/discordtest"
)

// A rig is the bot, with a few toy commands, on a loopback Discord.
type rig struct {
	// tell is the function with which the latest slow command reports its progress.
	tell    atomic.Pointer[func(say.Message)]
	t       *testing.T
	discord *discordtest.Server
	clock   *clocktest.Clock
	config  Config
	log     discordtest.Log
	pupil   discordtest.Client

	// The slow command reports on started, then ends with what release gives it.
	started   chan struct{}
	release   chan error
	cancelled chan struct{}

	stop    context.CancelFunc
	stopped chan struct{}
	err     error
}

// newRig returns a rig that is not started yet. Its pauses pass at once, but deadlines pass only when the test moves the clock.
func newRig(t *testing.T, options discordtest.Options) *rig {
	r := &rig{
		t: t, clock: clocktest.New(time.Date(2026, 3, 2, 12, 0, 0, 0, time.UTC)),
		started: make(chan struct{}, maxRunning), release: make(chan error), cancelled: make(chan struct{}, maxRunning),
	}
	r.clock.Hurry(func(d time.Duration) bool {
		return d != deferAfter && d != gateway.ReadyTimeout && d != finishTime && d != farewellTime
	})
	options.Now = r.clock.Now
	r.discord = discordtest.Start(t, options)
	r.pupil = r.discord.Client(t, discordtest.Member{ID: "11", Guild: "1", Channel: "5"})
	r.config = Config{
		Token: discordtest.Token, APIURL: r.discord.URL, App: r.toyApp(), Clock: r.clock, Out: &r.log,
		Log: slog.New(slog.NewTextHandler(&r.log, &slog.HandlerOptions{Level: slog.LevelDebug})),
	}
	return r
}

func (r *rig) toyApp() *chat.App {
	toy := func(name string, run func(context.Context, chat.Request) (chat.Reply, error)) chat.Command {
		return chat.Command{Name: name, Summary: say.Text("A toy."), Run: run, Options: []chat.Option{
			{Name: "text", Syntax: chat.Phrase, Description: say.Text("Any text."), Suggest: func(string) []string { panic("in autocomplete") }},
			{Name: "private", Syntax: chat.Flag, Description: say.Text("For the asker alone.")},
		}}
	}
	reply := func(title string) chat.Reply {
		return chat.Reply{
			Title: say.Text(title), Body: say.Text(title), Footer: say.Text(title),
			Picture: &chat.Picture{Extension: "png", Alt: say.Text(title), Encode: func(say.Language) []byte { return []byte(title) }},
			Buttons: [][]chat.Button{{{Label: say.Text("Again"), Line: "echo again"}, {Label: say.Text("Slowly"), Line: "slow"}}},
		}
	}
	return &chat.App{Commands: []chat.Command{
		toy("echo", func(_ context.Context, req chat.Request) (chat.Reply, error) {
			return reply("echo " + req.Text("text")), nil
		}),
		toy("bare", func(context.Context, chat.Request) (chat.Reply, error) {
			return chat.Reply{Title: say.Text("bare")}, nil
		}),
		toy("boom", func(context.Context, chat.Request) (chat.Reply, error) { panic("inner workings") }),
		toy("smudge", func(context.Context, chat.Request) (chat.Reply, error) {
			return chat.Reply{Picture: &chat.Picture{Encode: func(say.Language) []byte { panic("inner workings") }}}, nil
		}),
		toy("slow", func(ctx context.Context, req chat.Request) (chat.Reply, error) {
			r.tell.Store(new(req.Tell))
			r.started <- struct{}{}
			select {
			case err := <-r.release:
				return reply("at last"), err
			case <-ctx.Done():
				r.cancelled <- struct{}{}
				return chat.Reply{}, ctx.Err()
			}
		}),
	}}
}

// launch runs the bot until the test ends, then checks its log for tokens.
func (r *rig) launch() *rig {
	ctx, stop := context.WithCancel(context.Background())
	r.stop, r.stopped = stop, make(chan struct{})
	go func() {
		defer close(r.stopped)
		r.err = Run(ctx, r.config)
	}()
	r.t.Cleanup(func() {
		stop()
		_ = r.result()
		if log := r.log.String(); strings.Contains(log, "secret") {
			r.t.Errorf("a token is in the log:\n%s", log)
		}
	})
	return r
}

// start launches the bot and waits for its log-in.
func (r *rig) start() *rig {
	r.launch().await(func(s discordtest.State) bool { return s.Live })
	return r
}

func (r *rig) result() error {
	r.t.Helper()
	select {
	case <-r.stopped:
	case <-time.After(time.Minute):
		r.t.Fatalf("the bot did not stop:\n%s", r.log.String())
	}
	return r.err
}

func (r *rig) await(done func(discordtest.State) bool) discordtest.State {
	r.t.Helper()
	state, err := r.discord.Await(done)
	if err != nil {
		r.t.Fatalf("%v: %+v\n%s", err, state, r.log.String())
	}
	return state
}

func (r *rig) link() *discordtest.Link {
	r.t.Helper()
	return must(r.discord.Link())
}

func (r *rig) expectEcho() {
	r.t.Helper()
	if got := r.pupil.Command("echo", discordtest.With("text", "hello")); !strings.Contains(got.Text(), "echo hello") {
		r.t.Fatalf("got %q", got.Text())
	}
}

// postpone lets the slow command run past the time for a deferral.
func (r *rig) postpone(x *discordtest.Exchange, timers int) int {
	r.t.Helper()
	<-r.started
	r.clock.Await(r.t, deferAfter, timers)
	r.clock.Advance(deferAfter)
	return must(x.AwaitResponse())
}

// atOnce returns a function like t.Run, whose subtests all run at the same time. It is for those that
// mostly wait on real time-outs, since t.Parallel would run only one for each core.
func atOnce(t *testing.T) (run func(name string, test func(*testing.T)), wait func()) {
	var all sync.WaitGroup
	return func(name string, test func(*testing.T)) { all.Go(func() { t.Run(name, test) }) }, all.Wait
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// failing makes the first few calls on one route fail.
func failing(route string, times int, fault discordtest.Fault) func(discordtest.Request) *discordtest.Fault {
	return func(r discordtest.Request) *discordtest.Fault {
		if r.Route == route && r.Count <= times {
			return &fault
		}
		return nil
	}
}
