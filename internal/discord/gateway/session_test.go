package gateway

import (
	"context"
	"runtime"
	"testing"
	"time"

	"boardsight/internal/clock"
	"boardsight/internal/discord/rest"
	dt "boardsight/internal/testkit/discordtest"
	"boardsight/internal/testkit/slow"
)

func TestALinkThatDiscordgoClosesCanBeResumed(t *testing.T) {
	slow.Test(t)
	t.Parallel()
	discord := dt.Start(t, dt.Options{})
	found, err := rest.New(rest.Config{URL: discord.URL, Token: dt.Token}).Gateway(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	s := NewSession(dt.Token, found.URL, nil)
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
		l := newLink()
		l.ready <- "there"
		l.end(Ending{})
		if resumeAt, ok := l.awaitReady(ctx, nil); !ok || resumeAt != "there" {
			t.Fatalf("got %q, %v", resumeAt, ok)
		}
	}
}
