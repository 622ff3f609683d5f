package rest

import (
	"context"
	"net"
	"net/http"
	"slices"
	"strconv"
	"sync"
	"testing"
	"time"

	"boardsight/internal/chat"
	"boardsight/internal/say"
	"boardsight/internal/testkit/clocktest"
	dt "boardsight/internal/testkit/discordtest"
)

// A rig is a client on a loopback Discord, with a clock whose waits pass at once.
type rig struct {
	*Client
	t       *testing.T
	discord *dt.Server
	clock   *clocktest.Clock
}

func newRig(t *testing.T) rig {
	c := clocktest.New(time.Date(2026, 3, 2, 12, 0, 0, 0, time.UTC))
	c.Hurry(func(time.Duration) bool { return true })
	discord := dt.Start(t, dt.Options{Now: c.Now})
	return rig{New(Config{URL: discord.URL, Token: dt.Token, Clock: c}), t, discord, c}
}

func (r rig) failGateway(fault dt.Fault) {
	r.discord.Intercept(func(request dt.Request) *dt.Fault {
		return map[string]*dt.Fault{dt.GetGateway: &fault}[request.Route]
	})
}

func (r rig) application() error {
	_, err := r.Application(r.t.Context())
	return err
}

func TestOnlyTheFirstTryHasItsOwnTimeout(t *testing.T) {
	r := newRig(t)
	_, err := r.Do(t.Context(), Request{Method: http.MethodGet, Path: []string{"gateway", "bot"}, FirstTimeout: time.Nanosecond})
	if pauses := r.clock.Hurried(); err != nil || len(pauses) != 1 {
		t.Errorf("got %v after the pauses %v", err, pauses)
	}
}

func TestRetriesAreBoundedAndSpaced(t *testing.T) {
	for name, c := range map[string]struct {
		fault    dt.Fault
		tries    int
		shortest time.Duration
	}{
		"429":              {dt.Fault{Status: 429, Body: `{"retry_after":2.75}`}, maxTries, 2750 * time.Millisecond},
		"429 of no length": {dt.Fault{Status: 429, Body: `{"message":"blocked"}`}, maxTries, unexplainedPause},
		"429 of an hour":   {dt.Fault{Status: 429, Body: `{"retry_after":3600}`}, 1, 0},
		"503":              {dt.Fault{Status: 503}, maxTries, 150 * time.Millisecond},
		"Cloudflare":       {dt.CloudflareBlock, maxTries, 150 * time.Millisecond},
		"no permission":    {dt.Fault{Status: 403, Body: `{"code":50013}`}, 1, 0},
		"400":              {dt.Fault{Status: 400, Body: `{"code":50035}`}, 1, 0},
	} {
		r := newRig(t)
		r.failGateway(c.fault)
		_, err := r.Gateway(t.Context())
		tries, pauses := r.discord.State().Requests[dt.GetGateway], r.clock.Hurried()
		if err == nil || tries != c.tries || len(pauses) != c.tries-1 || c.tries > 1 && slices.Min(pauses) < c.shortest {
			t.Errorf("%s: error %v after %d tries with pauses %v", name, err, tries, pauses)
		}
	}
}

func TestOnlyAGlobalLimitHoldsBackOtherRoutes(t *testing.T) {
	for body, global := range map[string]bool{
		`{"retry_after":600,"global":true}`: true, `error code: 1015`: true, `{"retry_after":600,"global":false}`: false,
	} {
		r := newRig(t)
		r.failGateway(dt.Fault{Status: 429, Body: body, Header: http.Header{"Retry-After": {"600"}}})
		if _, err := r.Gateway(t.Context()); err == nil {
			t.Fatal("the request went through")
		}
		if err := r.application(); (err != nil) != global {
			t.Errorf("%s: the next request got %v", body, err)
		}
		r.clock.Advance(10 * time.Minute)
		if err := r.application(); err != nil {
			t.Errorf("%s: after the pause: %v", body, err)
		}
	}
}

func TestTheBotKeepsUnderFiftyRequestsASecond(t *testing.T) {
	r := newRig(t)
	start := r.clock.Now()
	for range 101 {
		if err := r.application(); err != nil {
			t.Fatal(err)
		}
	}
	if took := r.clock.Now().Sub(start); took < 2*time.Second {
		t.Errorf("101 requests went out in %v", took)
	}
}

func TestRequestsRefusedDuringAPauseOweNothingAfterIt(t *testing.T) {
	r := newRig(t)
	r.limits.pauseAll(40 * time.Second)
	for range 5000 {
		if err := r.application(); err == nil || Failure(err).Doubt {
			t.Fatalf("during the pause: %v", err)
		}
	}
	r.clock.Advance(40 * time.Second)
	if err := r.application(); err != nil {
		t.Errorf("after it: %v", err)
	}
}

func TestARoutesHeadersAreObeyedByAllWhoShareIt(t *testing.T) {
	r := newRig(t)
	var askers sync.WaitGroup
	for range 4 {
		askers.Go(func() {
			for user := range 15 {
				if _, err := r.Member(t.Context(), "1", strconv.Itoa(user)); Failure(err).Code != CodeUnknownMember {
					t.Error(err)
				}
			}
		})
	}
	askers.Wait()
	if s := r.discord.State(); s.RateLimited > 0 || s.Requests[dt.GetMember] != 60 {
		t.Errorf("%d of %d requests drew a 429", s.RateLimited, s.Requests[dt.GetMember])
	}
}

func TestARequestThatNeverConnectedCertainlyDidNotArrive(t *testing.T) {
	r := newRig(t)
	ctx, giveUp := context.WithCancel(t.Context())
	r.http.Transport.(*http.Transport).DialContext = func(context.Context, string, string) (net.Conn, error) {
		giveUp()
		<-t.Context().Done()
		return nil, net.ErrClosed
	}
	if _, err := r.Application(ctx); err == nil || Failure(err).Doubt {
		t.Errorf("got %v", err)
	}
}

// The loopback Discord decides separately whether a post goes through.
func TestAccessAgreesWithTryingToPost(t *testing.T) {
	for name, c := range map[string]struct {
		channel, parent dt.Channel
		want            chat.Barrier
		missing         []string
	}{
		"open":                     {},
		"deleted":                  {channel: dt.Channel{Deleted: true}, want: chat.ChannelGone},
		"hidden":                   {channel: dt.Channel{BotLacks: dt.ViewChannel}, want: chat.Hidden},
		"no pictures":              {dt.Channel{BotLacks: dt.EmbedLinks | dt.AttachFiles}, dt.Channel{}, chat.Forbidden, []string{"Embed Links", "Attach Files"}},
		"a thread":                 {channel: dt.Channel{Parent: "4"}, parent: dt.Channel{BotLacks: dt.SendMessages}},
		"a thread of a closed one": {dt.Channel{Parent: "4"}, dt.Channel{BotLacks: dt.SendInThreads}, chat.Forbidden, []string{"Send Messages in Threads"}},
		"a locked thread":          {channel: dt.Channel{Parent: "4", Locked: true}, want: chat.ThreadLocked},
		"a private thread":         {channel: dt.Channel{Parent: "4", Private: true}, want: chat.Hidden},
		"invited to one":           {channel: dt.Channel{Parent: "4", Private: true, BotInvited: true}},
	} {
		r := newRig(t)
		r.discord.SetChannel("5", c.channel)
		r.discord.SetChannel("4", c.parent)
		got, err := r.Access(t.Context(), Application{ID: dt.ApplicationID}, "1", "5")
		if err != nil || got.Barrier != c.want || !slices.Equal(say.English.Words(got.Missing), c.missing) {
			t.Errorf("%s: got %+v, %v", name, got, err)
		}
		post := Body{"application/json", []byte(`{"content":"hi","allowed_mentions":{"parse":[]}}`)}
		_, err = r.Do(t.Context(), Request{Method: http.MethodPost, Path: []string{"channels", "5", "messages"}, Body: post})
		if Failure(err).NoAccess() != (c.want != chat.NoBarrier) {
			t.Errorf("%s: a post got %v", name, err)
		}
	}
}
