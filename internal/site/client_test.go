package site

import (
	"fmt"
	"io"
	"log/slog"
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

// A rig is a client with both sites on the loopback. Its server is the one under test.
type rig struct {
	*Client
	t      testing.TB
	site   Site
	server *sitetest.Server
	clock  *clocktest.Clock
	log    *strings.Builder
}

func newRig(t testing.TB, s Site) rig {
	servers := map[Site]*sitetest.Server{Lichess: sitetest.Lichess(t), ChessCom: sitetest.ChessCom(t)}
	c := clocktest.New(time.Date(2027, 1, 4, 12, 0, 0, 0, time.UTC))
	log := new(strings.Builder)
	config := Config{LichessURL: servers[Lichess].URL, ChessComURL: servers[ChessCom].URL, Clock: c, Log: slog.New(slog.NewTextHandler(log, nil))}
	return rig{New(config), t, s, servers[s], c, log}
}

func eachSite(t *testing.T, test func(*testing.T, rig)) {
	for _, s := range []Site{Lichess, ChessCom} {
		t.Run(string(s), func(t *testing.T) { test(t, newRig(t, s)) })
	}
}

func (r rig) link(path string) Link {
	r.t.Helper()
	link, err := ParseLink("lichess.org/" + path)
	if err != nil {
		r.t.Fatal(err)
	}
	return link
}

func (r rig) export(link Link) (string, error) { return r.Fetch(r.t.Context(), link, "1", "11") }

func (r rig) account(name string) Account { return Account{r.site, strings.ToLower(name)} }

func (r rig) games(name string) ([]Game, error) {
	history, err := r.Games(r.t.Context(), r.account(name), "1", "11")
	return history.Games, err
}

// expect fetches a game from Lichess, and counts all the requests so far.
func (r rig) expect(id string, cause chat.Cause, requests int) {
	r.t.Helper()
	_, err := r.export(r.link(id))
	if paths := r.server.Paths(); causeOf(err) != cause || len(paths) != requests {
		r.t.Errorf("%s: got %v after %q, want %q after %d requests", id, err, paths, cause, requests)
	}
}

func causeOf(err error) chat.Cause {
	if err == nil {
		return ""
	}
	return chat.Explain(err).Cause
}

func saying(text string) http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) { _, _ = io.WriteString(w, text) }
}

func failing(status int) http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) { w.WriteHeader(status) }
}

func silent(_ http.ResponseWriter, r *http.Request) { <-r.Context().Done() }

func TestAFinishedGameIsCachedForAWhileAndALiveOneNever(t *testing.T) {
	r := newRig(t, Lichess)
	r.expect("finished", "", 1)
	r.expect("finished", "", 1)
	r.clock.Advance(cacheLife)
	r.expect("finished", "", 2)
	r.expect("stillOn1", chat.BadInput, 3)
	r.expect("stillOn1", chat.BadInput, 4)
	r.expect("noStatus", chat.Unavailable, 5)
}

func TestA429SilencesThatSiteForAMinuteOrAsLongAsItAsks(t *testing.T) {
	pauses := map[string]time.Duration{"": time.Minute, "5": time.Minute, "300": 5 * time.Minute, "999999": time.Hour}
	for retryAfter, pause := range pauses {
		r := newRig(t, Lichess)
		r.server.Intercept(func(w http.ResponseWriter, _ *http.Request) {
			w.Header().Set("Retry-After", retryAfter)
			w.WriteHeader(http.StatusTooManyRequests)
		})
		r.expect("finished", chat.Busy, 1)
		r.server.Intercept(nil)
		r.clock.Advance(pause - time.Second)
		r.expect("aborted1", chat.Busy, 1)
		r.expect("@/"+sitetest.Pupil, chat.Busy, 1)
		if _, err := r.Games(t.Context(), Account{ChessCom, "some_pupil"}, "1", "11"); err != nil {
			t.Errorf("the other site is paused too: %v", err)
		}
		r.clock.Advance(time.Second)
		r.expect("finished", "", 2)
	}
}

func TestRequestsTakeTurnsInABoundedQueue(t *testing.T) {
	r, release := newRig(t, Lichess), make(chan struct{})
	r.server.Intercept(func(w http.ResponseWriter, _ *http.Request) {
		<-release
		_, _ = io.WriteString(w, `{"status":"mate"}`)
	})
	const maxWaiting = 3 // of one member
	results := make(chan error)
	var askers sync.WaitGroup
	for i := range maxWaiting + 1 {
		link := r.link(fmt.Sprint("game000", i%2))
		askers.Go(func() {
			_, err := r.export(link)
			results <- err
		})
	}
	if err := <-results; causeOf(err) != chat.Busy {
		t.Errorf("the one too many got %v", err)
	}
	if _, err := r.Games(t.Context(), Account{ChessCom, "some_pupil"}, "1", "11"); err != nil {
		t.Errorf("the other site has to wait too: %v", err)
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
	elsewhere := sitetest.Lichess(t)
	for name, c := range map[string]struct {
		handler http.HandlerFunc
		want    chat.Cause
	}{
		"a redirect": {http.RedirectHandler(elsewhere.URL+"/game/export/finished", http.StatusFound).ServeHTTP, chat.Unavailable},
		"too much":   {saying(strings.Repeat(" ", pgn.MaxPasteBytes+1)), chat.BadInput},
		"silence":    {silent, chat.Unavailable},
		"a web page": {saying("<html>"), chat.Unavailable},
		"a 404 page": {sitetest.PageForCrawlers, chat.Unavailable},
	} {
		r := newRig(t, Lichess)
		if name == "silence" {
			r.linkTime = time.Millisecond
		}
		r.server.Intercept(c.handler)
		if _, err := r.export(r.link("finished")); causeOf(err) != c.want || len(elsewhere.Paths()) > 0 {
			t.Errorf("%s: got %v", name, err)
		}
	}
}

func TestWhichSitesAreOff(t *testing.T) {
	const on = "http://127.0.0.1:1"
	for urls, want := range map[[2]string][2]bool{
		{}:        {false, false},
		{Off, ""}: {true, true},
		{Off, on}: {true, false},
		{on, Off}: {false, true},
	} {
		if c := New(Config{LichessURL: urls[0], ChessComURL: urls[1]}); [2]bool{c.IsOff(Lichess), c.IsOff(ChessCom)} != want {
			t.Errorf("%q: want Lichess and Chess.com off as in %v", urls, want)
		}
	}
	for _, s := range []Site{Lichess, ChessCom} {
		_, err := New(Config{LichessURL: Off, ChessComURL: Off}).Games(t.Context(), Account{s, "ada"}, "1", "11")
		if err == nil || !strings.Contains(err.Error(), "turned "+string(s)+" links off") {
			t.Errorf("%s: got %v", s, err)
		}
	}
}
