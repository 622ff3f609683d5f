package site

import (
	"fmt"
	"io"
	"net/http"
	"strings"
	"sync"
	"testing"
	"time"

	"boardsight/internal/chat"
	"boardsight/internal/chess/pgn"
	"boardsight/internal/testkit/clocktest"
	"boardsight/internal/testkit/sitetest"
)

func TestLinks(t *testing.T) {
	for typed, want := range map[string]string{
		"https://lichess.org/abcdEFGH": "game abcdEFGH", "lichess.org/abcdEFGH/black#21": "game abcdEFGH black 21", "https://de.lichess.org/abcdEFGH/white/analysis#last": "game abcdEFGH",
		"https://lichess.org/abcdEFGHsEcR?x=1#0": "game abcdEFGH 0", "https://lichess.org/embed/game/abcdEFGH/": "game abcdEFGH",
		"https://lichess.org/study/abcdEFGH": "study abcdEFGH", "https://lichess.org/study/abcdEFGH/ijklMNOP#4": "study abcdEFGHijklMNOP 4",
		"https://lichess.org/training/Ab3dE": "puzzle Ab3dE", "https://lichess.org/training/short/Ab3dE#3": "puzzle Ab3dE",

		"https://lichess.org/analysis": "not to a game", "https://lichess.org/training/short": "not to a game", "https://lichess.org/study/../../api/account": "not to a game",
		"https://lichess.org/abcdEFGHsEcR/more": "not to a game", "https://lichess.org.example/abcdEFGH": "only site", "https://lichess.org@example.org/abcdEFGH": "only site",
		"https://www.chess.com/game/live/123": "choose Share, then PGN",
	} {
		link, err := ParseLink(typed)
		got := string(link.kind) + " " + link.id + link.chapter + map[bool]string{true: " black"}[link.FromBlack]
		if link.Ply != nil {
			got += fmt.Sprint(" ", *link.Ply)
		}
		if err == nil && got != want || err != nil && (!strings.Contains(err.Error(), want) || strings.Contains(err.Error(), "sEcR")) {
			t.Errorf("%s: got %q, %v; want %q", typed, got, err, want)
		}
	}
}

type rig struct {
	*Client
	t      *testing.T
	server *sitetest.Server
	clock  *clocktest.Clock
}

func newRig(t *testing.T) rig {
	server, c := sitetest.Start(t), clocktest.New(time.Date(2027, 1, 4, 12, 0, 0, 0, time.UTC))
	return rig{New(server.URL, c), t, server, c}
}

func (r rig) fetch(id string) error {
	_, err := r.Fetch(r.t.Context(), Link{resource: resource{kind: gameKind, id: id}}, "1", "11")
	return err
}

func (r rig) expect(id string, cause chat.Cause, requests int) {
	r.t.Helper()
	var got chat.Cause
	if err := r.fetch(id); err != nil {
		got = chat.Explain(err).Cause
	}
	if paths := r.server.Paths(); got != cause || len(paths) != requests {
		r.t.Errorf("%s: got %q after %q, want %q after %d requests", id, got, paths, cause, requests)
	}
}

func TestAFinishedGameIsCachedForAWhileAndALiveOneNever(t *testing.T) {
	r := newRig(t)
	r.expect("finished", "", 1)
	r.expect("finished", "", 1)
	r.clock.Advance(cacheLife)
	r.expect("finished", "", 2)
	r.expect("stillOn1", chat.BadInput, 3)
	r.expect("stillOn1", chat.BadInput, 4)
	r.expect("noStatus", chat.Unavailable, 5)
}

func TestA429BringsAMinuteOfSilence(t *testing.T) {
	r := newRig(t)
	r.server.Intercept(func(w http.ResponseWriter, _ *http.Request) { w.WriteHeader(http.StatusTooManyRequests) })
	r.expect("finished", chat.Busy, 1)
	r.server.Intercept(nil)
	r.clock.Advance(59 * time.Second)
	r.expect("aborted1", chat.Busy, 1)
	r.clock.Advance(time.Second)
	r.expect("finished", "", 2)
}

func TestRequestsTakeTurnsInABoundedQueue(t *testing.T) {
	r, release := newRig(t), make(chan struct{})
	r.server.Intercept(func(w http.ResponseWriter, _ *http.Request) {
		<-release
		_, _ = io.WriteString(w, `{"status":"mate"}`)
	})
	const maxWaiting = 3 // of one member
	results := make(chan error)
	var askers sync.WaitGroup
	for i := range maxWaiting + 1 {
		askers.Go(func() { results <- r.fetch(fmt.Sprint("game", i%2)) })
	}
	if err := <-results; chat.Explain(err).Cause != chat.Busy {
		t.Errorf("the one too many got %v", err)
	}
	close(release)
	for range maxWaiting {
		if err := <-results; err != nil {
			t.Error(err)
		}
	}
	askers.Wait()
	if paths := r.server.Paths(); len(paths) != 2 {
		t.Errorf("two games took the requests %q", paths)
	}
}

func TestALichessThatMisbehavesIsNotFollowed(t *testing.T) {
	elsewhere := sitetest.Start(t)
	for name, c := range map[string]struct {
		handler http.HandlerFunc
		want    chat.Cause
	}{
		"a redirect": {http.RedirectHandler(elsewhere.URL+"/game/export/finished", http.StatusFound).ServeHTTP, chat.Unavailable},
		"too much":   {func(w http.ResponseWriter, _ *http.Request) { _, _ = w.Write(make([]byte, pgn.MaxPasteBytes+1)) }, chat.BadInput},
		"silence":    {func(_ http.ResponseWriter, r *http.Request) { <-r.Context().Done() }, chat.Unavailable},
		"a web page": {func(w http.ResponseWriter, _ *http.Request) { _, _ = io.WriteString(w, "<html>") }, chat.Unavailable},
	} {
		r := newRig(t)
		if name == "silence" {
			r.http.Timeout = time.Millisecond
		}
		r.server.Intercept(c.handler)
		if err := r.fetch("finished"); err == nil || chat.Explain(err).Cause != c.want || len(elsewhere.Paths()) > 0 {
			t.Errorf("%s: got %v", name, err)
		}
	}
}
