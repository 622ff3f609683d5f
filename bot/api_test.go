package bot

import (
	"context"
	"errors"
	"net"
	"net/http"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"boardsight/internal/chat"
	dt "boardsight/internal/discordtest"
)

func TestAResponseSurvivesAPassingFault(t *testing.T) {
	t.Parallel()
	for name, fault := range map[string]dt.Fault{
		"429":                {Status: 429, Body: `{"retry_after":0.4,"global":false}`},
		"429 that is a page": {Status: 429, Body: "<html>", Header: http.Header{"Retry-After": {"1"}}},
		"500":                {Status: 500},
		"502 after arriving": {Status: 502, AfterEffect: true},
		"dropped":            {Drop: true},
		"dropped after":      {Drop: true, AfterEffect: true},
		"time-out":           {Hang: true},
	} {
		t.Run(name, func(t *testing.T) {
			r := newRig(t, dt.Options{}).start()
			r.discord.Intercept(failing(dt.Callback, 1, fault))
			got := r.pupil.Command("echo", dt.With("text", "whole"))
			r.stop()
			if err := r.result(); err != nil || string(got.Files[0].Content) != "echo whole" || r.discord.State().Requests[dt.Callback] != 2 {
				t.Errorf("error %v, files %v, requests %v", err, got.Files, r.discord.State().Requests)
			}
			if !strings.Contains(r.log.String(), "outcome=ok") {
				t.Errorf("it does not know that it answered:\n%s", r.log.String())
			}
		})
	}
}

func TestAPayloadThatDiscordRefusesStillGetsAnAnswer(t *testing.T) {
	r := newRig(t, dt.Options{}).start()
	r.discord.Intercept(failing(dt.Callback, 1, dt.Fault{Status: 400, Body: `{"code":50035}`}))
	if got := r.pupil.Command("echo"); !got.Private || !strings.Contains(got.Text(), "went wrong") {
		t.Errorf("got %+v", got.Message)
	}
}

func TestAFollowUpThatMayHaveArrivedIsNotRepeated(t *testing.T) {
	r := newRig(t, dt.Options{}).start()
	r.discord.Intercept(failing(dt.FollowUp, 9, dt.Fault{Drop: true, AfterEffect: true}))
	x := must(r.discord.Command(r.pupil.Member, "slow"))
	r.postpone(x, 1)
	r.release <- chat.Refuse("no good")
	r.stop()
	if err := r.result(); err != nil || r.discord.State().Requests[dt.FollowUp] != 1 {
		t.Errorf("error %v, requests %v", err, r.discord.State().Requests)
	}
}

func TestRetriesAreBoundedAndSpaced(t *testing.T) {
	for name, c := range map[string]struct {
		fault             dt.Fault
		tries, posts      int
		shortest          time.Duration
		notSent, noAccess bool
	}{
		"429":               {dt.Fault{Status: 429, Body: `{"retry_after":2.75}`}, maxTries, 0, 2750 * time.Millisecond, true, false},
		"429 of no length":  {dt.Fault{Status: 429, Body: `{"message":"blocked"}`}, maxTries, 0, unexplainedPause, true, false},
		"429 of an hour":    {dt.Fault{Status: 429, Body: `{"retry_after":3600}`}, 1, 0, 0, true, false},
		"503":               {dt.Fault{Status: 503}, maxTries, 0, 150 * time.Millisecond, false, false},
		"502 after it came": {dt.Fault{Status: 502, AfterEffect: true}, maxTries, 1, 150 * time.Millisecond, false, false},
		"no permission":     {dt.Fault{Status: 403, Body: `{"code":50013}`}, 1, 0, 0, true, true},
		"no access":         {dt.Fault{Status: 403, Body: `{"code":50001}`}, 1, 0, 0, true, true},
		"a locked thread":   {dt.Fault{Status: 403, Body: `{"code":160005}`}, 1, 0, 0, true, true},
		"a proxy's 403":     {dt.Fault{Status: 403, Body: `<html>`}, 1, 0, 0, true, false},
		"no channel":        {dt.Fault{Status: 404, Body: `{"code":10003}`}, 1, 0, 0, true, true},
	} {
		r := newRig(t, dt.Options{})
		r.discord.Intercept(failing(dt.CreatePost, 1000, c.fault))
		_, err := newAPI(r.config, nil).Post(t.Context(), "5", "nonce", chat.Reply{Title: "post"})
		s, pauses := r.discord.State(), r.clock.Hurried()
		if err == nil || errors.Is(err, chat.ErrNotSent) != c.notSent || errors.Is(err, chat.ErrNoAccess) != c.noAccess ||
			s.Requests[dt.CreatePost] != c.tries || len(s.Posts) != c.posts || len(pauses) != c.tries-1 || c.tries > 1 && slices.Min(pauses) < c.shortest {
			t.Errorf("%s: error %v, %d posts, requests %v, pauses %v", name, err, len(s.Posts), s.Requests, pauses)
		}
	}
}

func TestOnlyAGlobalLimitHoldsBackOtherRoutes(t *testing.T) {
	for body, global := range map[string]bool{
		`{"retry_after":600,"global":true}`: true, `error code: 1015`: true, `{"retry_after":600,"global":false}`: false,
	} {
		r := newRig(t, dt.Options{})
		r.discord.SetName("11", "Ada")
		r.discord.Intercept(failing(dt.CreatePost, 1, dt.Fault{Status: 429, Body: body, Header: http.Header{"Retry-After": {"600"}}}))
		api := newAPI(r.config, nil)
		if _, err := api.Post(t.Context(), "5", "nonce", chat.Reply{Title: "post"}); err == nil {
			t.Fatal("the post went out")
		}
		if _, err := api.MemberName(t.Context(), "1", "11"); (err != nil) != global {
			t.Errorf("%s: the next request got %v", body, err)
		}
		r.clock.Advance(10 * time.Minute)
		if name, err := api.MemberName(t.Context(), "1", "11"); name != "Ada" {
			t.Errorf("%s: after the pause: %v", body, err)
		}
	}
}

func TestTheBotKeepsUnderFiftyRequestsASecond(t *testing.T) {
	r := newRig(t, dt.Options{})
	r.discord.SetName("11", "Ada")
	api, start := newAPI(r.config, nil), r.clock.Now()
	for range 101 {
		must(api.MemberName(t.Context(), "1", "11"))
	}
	if took := r.clock.Now().Sub(start); took < 2*time.Second {
		t.Errorf("101 requests went out in %v", took)
	}
}

func TestASlowEditHoldsUpNoOther(t *testing.T) {
	r := newRig(t, dt.Options{}).start()
	held, free := make(chan struct{}), make(chan struct{})
	letGo := sync.OnceFunc(func() { close(free) })
	defer letGo()
	r.discord.Intercept(func(request dt.Request) *dt.Fault {
		if request.Route == dt.EditResponse && request.Count == 1 {
			close(held)
			<-free
		}
		return nil
	})
	var x *dt.Exchange
	for range 2 {
		x = must(r.discord.Command(r.pupil.Member, "slow", dt.With("private", true)))
		r.postpone(x, 1)
		r.release <- chat.Refuse("no good")
		<-held
	}
	if got := must(x.Wait()); got.Text() != "no good" {
		t.Errorf("got %q", got.Text())
	}
	letGo()
	r.stop()
	if err := r.result(); err != nil || r.discord.State().Requests[dt.EditResponse] != 2 {
		t.Errorf("error %v, or the second edit waited for the first to time out: %v", err, r.discord.State().Requests)
	}
}

// discordgo's own client keeps a bucket of some 470 bytes for each token.
func TestAResponseLeavesNothingInMemory(t *testing.T) {
	r := newRig(t, dt.Options{})
	api := newAPI(r.config, nil)
	heapAfter := func(first, last int) int {
		for n := first; n <= last; n++ {
			// The server keeps nothing either, as it does not know these.
			x := exchange{api: api, in: &interaction{ID: strconv.Itoa(n), Token: "token" + strconv.Itoa(n)}}
			if err := x.suggest(nil); failure(err).status != http.StatusNotFound {
				t.Fatal(err)
			}
		}
		var stats runtime.MemStats
		runtime.GC()
		runtime.GC() // pools are emptied in two steps
		runtime.ReadMemStats(&stats)
		runtime.KeepAlive(api)
		return int(stats.HeapAlloc)
	}
	const warmUp, responses = 100, 2000
	before := heapAfter(1, warmUp)
	if each := (heapAfter(warmUp+1, warmUp+responses) - before) / responses; each > 100 {
		t.Errorf("each response left %d bytes", each)
	}
}

func TestRequestsRefusedDuringAPauseOweNothingAfterIt(t *testing.T) {
	r := newRig(t, dt.Options{})
	api := newAPI(r.config, nil)
	api.noteRateLimit(&apiError{RetryAfter: 40, Global: true})
	for range 5000 {
		if _, err := api.Post(t.Context(), "5", "nonce", chat.Reply{Title: "post"}); !errors.Is(err, chat.ErrNotSent) {
			t.Fatalf("during the pause: %v", err)
		}
	}
	r.clock.Advance(40 * time.Second)
	if id, err := api.Post(t.Context(), "5", "nonce", chat.Reply{Title: "post"}); err != nil || id != r.discord.State().Posts[0].ID {
		t.Errorf("after it: %q, %v", id, err)
	}
}

func TestAPostThatNeverConnectedWasCertainlyNotSent(t *testing.T) {
	api := newAPI(newRig(t, dt.Options{}).config, nil)
	ctx, giveUp := context.WithCancel(t.Context())
	api.client.Transport.(*http.Transport).DialContext = func(context.Context, string, string) (net.Conn, error) {
		giveUp()
		<-t.Context().Done()
		return nil, net.ErrClosed
	}
	if _, err := api.Post(ctx, "5", "nonce", chat.Reply{Title: "post"}); !errors.Is(err, chat.ErrNotSent) {
		t.Errorf("got %v", err)
	}
}

func TestATokenThatIsResetEndsTheBot(t *testing.T) {
	r := newRig(t, dt.Options{})
	r.config.InteractionsAddr = "127.0.0.1:0"
	r.config.App.Chores = func(ctx context.Context, discord chat.Discord) {
		_, _ = discord.Post(ctx, "5", "nonce", chat.Reply{Title: "post"})
	}
	r.discord.Intercept(failing(dt.CreatePost, 1, dt.Fault{Status: 401, Body: `{"code":0}`}))
	if err := r.launch().result(); !errors.Is(err, errBadToken) {
		t.Errorf("got %v", err)
	}
}

func TestALargeFileIsNotRacedAgainstTheDeadline(t *testing.T) {
	r := newRig(t, dt.Options{})
	r.config.App.Command("echo").Run = func(context.Context, chat.Request) (chat.Reply, error) {
		return chat.Reply{Title: "results", File: &chat.File{Name: "a.csv", Content: make([]byte, 1<<20)}}, nil
	}
	if got := r.start().pupil.Command("echo", dt.With("private", true)); got.Response != dt.DeferredMessage || !got.Private || len(got.Files) != 1 {
		t.Errorf("got response %d, private %v, %d files", got.Response, got.Private, len(got.Files))
	}
}
