package bot

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"runtime"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"boardsight/internal/chat"
	"boardsight/internal/discord/rest"
	"boardsight/internal/say"
	dt "boardsight/internal/testkit/discordtest"
	"boardsight/internal/testkit/slow"
)

func TestAResponseSurvivesAPassingFault(t *testing.T) {
	slow.Test(t)
	t.Parallel()
	run, wait := atOnce(t)
	defer wait()
	for name, fault := range map[string]dt.Fault{
		"429":                {Status: 429, Body: `{"retry_after":0.4,"global":false}`},
		"429 that is a page": {Status: 429, Body: "<html>", Header: http.Header{"Retry-After": {"1"}}},
		"Cloudflare":         dt.CloudflareBlock,
		"500":                {Status: 500},
		"502 after arriving": {Status: 502, AfterEffect: true},
		"dropped":            {Drop: true},
		"dropped after":      {Drop: true, AfterEffect: true},
		"time-out":           {Hang: true},
	} {
		run(name, func(t *testing.T) {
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

func TestARetryFitsHoweverLateTheResponseBegins(t *testing.T) {
	const discordWaits, pauseAndTravel = 3 * time.Second, 500 * time.Millisecond
	for _, age := range []time.Duration{0, deferAfter / 2, deferAfter, deferAfter + 500*time.Millisecond} {
		if retry := age + firstTryTime(age); retry+pauseAndTravel > discordWaits {
			t.Errorf("a response that begins after %v is sent again only after %v", age, retry)
		}
	}
}

func TestAPayloadThatDiscordRefusesStillGetsAnAnswer(t *testing.T) {
	r := newRig(t, dt.Options{}).start()
	r.discord.Intercept(failing(dt.Callback, 1, dt.Fault{Status: 400, Body: `{"code":50035}`}))
	if got := r.pupil.Command("echo"); !got.Private || !strings.Contains(got.Text(), "went wrong") {
		t.Errorf("got %+v", got.Message)
	}
}

func (r *rig) api() *rest.Client {
	return rest.New(rest.Config{URL: r.discord.URL, Token: dt.Token, Clock: r.clock})
}

func TestAFailedPostSaysWhatBecameOfIt(t *testing.T) {
	type outcome struct{ notSent, rejected, noAccess bool }
	mayPass, closed := outcome{notSent: true}, outcome{true, true, true}
	refusal := func(status, code int) dt.Fault {
		return dt.Fault{Status: status, Body: fmt.Sprintf(`{"code":%d}`, code)}
	}
	for name, c := range map[string]struct {
		fault dt.Fault
		want  outcome
	}{
		"429":                {dt.Fault{Status: 429, Body: `{"retry_after":3600}`}, mayPass},
		"503":                {dt.Fault{Status: 503}, outcome{}},
		"Cloudflare":         {dt.CloudflareBlock, mayPass},
		"a proxy's 403":      {dt.Fault{Status: 403, Body: `<html>`}, mayPass},
		"a proxy's 404":      {dt.Fault{Status: 404, Body: `<html>`}, mayPass},
		"AutoMod":            {refusal(400, 200000), outcome{notSent: true, rejected: true}},
		"messages disabled":  {refusal(403, 40004), outcome{notSent: true, rejected: true}},
		"no channel":         {refusal(404, 10003), closed},
		"no server":          {refusal(404, 10004), closed},
		"no access":          {refusal(403, 50001), closed},
		"no permission":      {refusal(403, 50013), closed},
		"an archived thread": {refusal(400, 50083), closed},
		"a locked thread":    {refusal(403, 160005), closed},
	} {
		r := newRig(t, dt.Options{})
		r.discord.Intercept(failing(dt.CreatePost, 1000, c.fault))
		_, err := newDiscord(r.api(), rest.Application{}, new(chat.App), r.clock).Post(t.Context(), "5", "nonce", chat.Reply{Title: say.Text("post")})
		_, rejected := errors.AsType[*chat.Rejection](err)
		if got := (outcome{errors.Is(err, chat.ErrNotSent), rejected, errors.Is(err, chat.ErrNoAccess)}); err == nil || got != c.want {
			t.Errorf("%s: got %+v from %v", name, got, err)
		}
	}
}

func TestAPostThatIsSentAgainAppearsOnce(t *testing.T) {
	r := newRig(t, dt.Options{})
	r.discord.Intercept(failing(dt.CreatePost, 2, dt.Fault{Status: 502, AfterEffect: true}))
	must(newDiscord(r.api(), rest.Application{}, new(chat.App), r.clock).Post(t.Context(), "5", "nonce", chat.Reply{Title: say.Text("post")}))
	if s := r.discord.State(); len(s.Posts) != 1 || s.Requests[dt.CreatePost] != 3 {
		t.Errorf("%d posts from requests %v", len(s.Posts), s.Requests)
	}
}

func TestCloudflareAtTheStartIsWaitedOut(t *testing.T) {
	for _, route := range []string{dt.GetApplication, dt.PutGuild} {
		r := newRig(t, dt.Options{})
		r.config.GuildID = "1"
		r.discord.Intercept(failing(route, 9, dt.CloudflareBlock))
		r.start().await(func(s dt.State) bool { return len(s.Commands) > 0 })
		r.expectEcho()
	}
}

func TestABadRequestIsLoggedWithItsCause(t *testing.T) {
	r := newRig(t, dt.Options{}).start()
	body := `{"code":50035,"message":"Invalid Form Body","errors":{"embeds":{"_errors":[{"code":"BASE_TYPE_MAX_LENGTH","message":"` + strings.Repeat(
		"long ",
		9000,
	) + `"}]}}}`
	r.discord.Intercept(failing(dt.Callback, 1, dt.Fault{Status: 400, Body: body}))
	r.pupil.Command("echo")
	if line := r.log.Await(t, `(.*embeds.*BASE_TYPE_MAX_LENGTH.*)\n`); len(line) > 1000 {
		t.Errorf("the line has %d bytes", len(line))
	}
}

func TestNamesAreKeptForADayAndInBoundedMemory(t *testing.T) {
	r := newRig(t, dt.Options{})
	d := newDiscord(r.api(), rest.Application{}, new(chat.App), r.clock)
	d.met.note("1", "11", metMember{name: "Ada"})
	r.discord.SetName("11", "Countess")
	if name := must(d.MemberName(t.Context(), "1", "11")); name != "Ada" {
		t.Errorf("at first: %q", name)
	}
	if name := must(d.MemberName(t.Context(), "2", "11")); name != "Countess" {
		t.Errorf("in another server: %q", name)
	}
	r.clock.Advance(nameLife)
	if name := must(d.MemberName(t.Context(), "1", "11")); name != "Countess" {
		t.Errorf("a day later: %q", name)
	}
	for i := range 2 * maxMetMembers {
		d.met.note("1", strconv.Itoa(i), metMember{name: "pupil"})
	}
	if kept := d.met.members.Len(); kept != maxMetMembers {
		t.Errorf("%d names are kept", kept)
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
		r.release <- chat.Refuse(say.Text("no good"))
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
	slow.Test(t)
	r := newRig(t, dt.Options{})
	api := r.api()
	heapAfter := func(first, last int) int {
		for n := first; n <= last; n++ {
			// The server keeps nothing either, as it does not know these.
			x := exchange{age: func() time.Duration { return 0 }, api: api, in: &interaction{ID: strconv.Itoa(n), Token: "token" + strconv.Itoa(n)}}
			if err := x.suggest(nil); rest.Failure(err).Status != http.StatusNotFound {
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

func TestATokenThatIsResetEndsTheBot(t *testing.T) {
	r := newRig(t, dt.Options{})
	r.config.InteractionsAddr = "127.0.0.1:0"
	r.config.App.TimedWork = func(ctx context.Context, discord chat.Discord) {
		_, _ = discord.Post(ctx, "5", "nonce", chat.Reply{Title: say.Text("post")})
	}
	r.discord.Intercept(failing(dt.CreatePost, 1, dt.Fault{Status: 401, Body: `{"code":0}`}))
	if err := r.launch().result(); !errors.Is(err, rest.ErrBadToken) {
		t.Errorf("got %v", err)
	}
}

func TestALargeFileIsNotRacedAgainstTheDeadline(t *testing.T) {
	r := newRig(t, dt.Options{})
	r.config.App.Command("echo").Run = func(context.Context, chat.Request) (chat.Reply, error) {
		return chat.Reply{Title: say.Text("results"), File: &chat.File{Name: "a.csv", Content: make([]byte, 1<<20)}}, nil
	}
	if got := r.start().pupil.Command("echo", dt.With("private", true)); got.Response != dt.DeferredMessage || !got.Private || len(got.Files) != 1 {
		t.Errorf("got response %d, private %v, %d files", got.Response, got.Private, len(got.Files))
	}
}
