package gateway

import (
	"context"
	"errors"
	"runtime"
	"sync/atomic"
	"testing"
	"time"

	"boardsight/internal/clock"
	"boardsight/internal/discord/rest"
	dt "boardsight/internal/testkit/discordtest"
	"boardsight/internal/testkit/slow"
)

func startSession(t *testing.T, accept func([]byte)) (*dt.Server, *Session) {
	t.Helper()
	discord := dt.Start(t, dt.Options{})
	found, err := rest.New(rest.Config{URL: discord.URL, Token: dt.Token}).Gateway(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	return discord, NewSession(dt.Token, found.URL, accept)
}

func TestAResumeDoesNotAskAgainForAnInteraction(t *testing.T) {
	slow.Test(t)
	t.Parallel()
	var accepted atomic.Int32
	discord, s := startSession(t, func([]byte) { accepted.Add(1) })
	ctx, cancel := context.WithTimeout(t.Context(), 30*time.Second)
	defer cancel()
	sendOneAndDrop := func() {
		const command = 2
		_, sendErr := discord.Send(dt.Member{ID: "1"}, command, nil, nil)
		link, linkErr := discord.Link()
		if err := errors.Join(sendErr, linkErr); err != nil {
			t.Fatal(err)
		}
		link.Drop()
	}
	const links = 3
	for range links {
		s.Connect(ctx, clock.OrSystem(nil), sendOneAndDrop)
	}
	if resumes := discord.State().Resumes; accepted.Load() != links || resumes != links-1 {
		t.Errorf("%d interactions were sent, and %d arrived over %d resumes", links, accepted.Load(), resumes)
	}
}

func TestALinkThatDiscordgoClosesCanBeResumed(t *testing.T) {
	slow.Test(t)
	t.Parallel()
	discord, s := startSession(t, nil)
	ctx, cancel := context.WithTimeout(t.Context(), 30*time.Second)
	defer cancel()
	closeAfterAHeartbeat := func() {
		for beaten := false; !beaten && ctx.Err() == nil; runtime.Gosched() {
			s.discord.RLock()
			beaten = s.discord.DataReady
			s.discord.RUnlock()
		}
		_ = s.discord.Close()
	}
	for range 2 {
		end := s.Connect(ctx, clock.OrSystem(nil), closeAfterAHeartbeat)
		if ctx.Err() != nil || end.VoidsSession() {
			t.Fatalf("the link ended with %+v", end)
		}
	}
	if got := discord.State(); got.Identifies != 1 || got.Resumes != 1 || len(got.Goodbyes) > 0 {
		t.Errorf("got %d identifies, %d resumes and goodbyes %v", got.Identifies, got.Resumes, got.Goodbyes)
	}
}

func TestALogInCountsEvenIfTheEndIsSeenFirst(t *testing.T) {
	ctx, stop := context.WithCancel(t.Context())
	stop()
	for range 100 { // select chooses at random
		l := newLink(nil)
		l.ready <- "there"
		l.end(Ending{})
		if resumeAt, ok := l.awaitReady(ctx, nil); !ok || resumeAt != "there" {
			t.Fatalf("got %q, %v", resumeAt, ok)
		}
	}
}
