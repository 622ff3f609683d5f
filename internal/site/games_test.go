package site

import (
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"runtime"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"boardsight/internal/testkit/slow"

	"boardsight/internal/chat"
	"boardsight/internal/testkit/outsidedata"
	"boardsight/internal/testkit/sitetest"
	"boardsight/solver"
)

var evening = time.Date(2027, 1, 3, 19, 30, 0, 0, time.UTC)

func TestAPlayersGames(t *testing.T) {
	const head, black = "[Event \"Game\"]\n[Result %q]\n", "[Orientation \"black\"]\n"
	want := []Game{
		{
			fmt.Sprintf(head, "1-0") + black + "\n1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7# 1-0\n",
			solver.Black, Lost, evening, player{username: "Secret_Rival"},
		},
		{
			fmt.Sprintf(head, "1-0") + "\n1. e4 e5 2. Nf3 Qg5 3. Nxg5 Nc6 4. Bc4 h6 5. Nxf7 1-0\n",
			solver.White, Won, evening.AddDate(0, 0, -2), player{username: "Secret-Friend"},
		},
		{
			fmt.Sprintf(head, "1/2-1/2") + black + "\n1. d4 d5 2. c4 e6 3. Nc3 Nf6 1/2-1/2\n",
			solver.Black, Drawn, evening.AddDate(0, 0, -13), player{username: "Secret_Cousin"},
		},
	}
	eachSite(t, func(t *testing.T, r rig) {
		if got, err := r.games(sitetest.Pupil); err != nil || !slices.Equal(got, want) {
			t.Errorf("got %v, %v", got, err)
		}
		link, err := ParseLink(r.account(sitetest.Pupil).Link())
		if err != nil {
			t.Fatal(err)
		}
		text, err := r.export(link)
		paste, games := readAll(t, text)
		if err != nil || len(games) != len(want) {
			t.Fatalf("got %q, %v", text, err)
		}
		for i, g := range games {
			if !strings.Contains(want[i].PGN, g.String()) || paste.FacesBlack(g) != (want[i].Color == solver.Black) {
				t.Errorf("game %d of the text is %s", i+1, g)
			}
		}
	})
}

func TestAGameFromAPositionKeepsItsFEN(t *testing.T) {
	const fen = "4k3/8/8/8/8/8/4P3/4K3 b - - 0 1"
	eachSite(t, func(t *testing.T, r rig) {
		r.server.SetPlayer("Ada", sitetest.Game{AsBlack: true, FEN: fen, Moves: "Ke7 e4", Result: "0-1", Ended: evening})
		got, err := r.games("Ada")
		const want = fen + "\"]\n[Orientation \"black\"]\n\n1... Ke7 2. e4 0-1\n"
		if err != nil || got[0].Outcome != Won || !strings.HasSuffix(got[0].PGN, want) {
			t.Errorf("got %v, %v", got, err)
		}
	})
}

// history has games so far apart, newest first. Each opponent's name is the game's place.
func history(count int, apart time.Duration, variantIf func(int) bool) (games []sitetest.Game) {
	for i := range count {
		g := sitetest.Game{Opponent: fmt.Sprint("rival", i), Moves: "e4 e5", Result: "1-0", Ended: evening.Add(-time.Duration(i) * apart)}
		if variantIf != nil && variantIf(i) {
			g.Variant = "atomic"
		}
		games = append(games, g)
	}
	return games
}

func TestOnlyAsMuchIsAskedForAsTheLatestGamesNeed(t *testing.T) {
	const day = 24 * time.Hour
	for name, c := range map[string]struct {
		site            Site
		history         []sitetest.Game
		games, requests int
		oldest          string
	}{
		"one list":       {Lichess, history(200, day, nil), 25, 1, "rival24"},
		"many variants":  {Lichess, history(200, day, func(i int) bool { return i%2 == 1 }), 25, 2, "rival48"},
		"the longest":    {Lichess, history(200, day, func(i int) bool { return i%10 > 0 }), 10, 2, "rival90"},
		"one month":      {ChessCom, history(200, time.Hour, nil), 25, 2, "rival24"},
		"a month of 960": {ChessCom, history(200, time.Minute, func(i int) bool { return i < 100 }), 25, 2, "rival124"},
		"two months":     {ChessCom, history(200, day, nil), 25, 3, "rival24"},
		"the most":       {ChessCom, history(30, 31*day, nil), maxMonths, 1 + maxMonths, "rival11"},
	} {
		r := newRig(t, c.site)
		r.server.SetPlayer("Ada", c.history...)
		got, err := r.games("Ada")
		paths := r.server.Paths()
		if err != nil || len(got) != c.games || len(paths) != c.requests || got[len(got)-1].Opponent().English() != c.oldest {
			t.Errorf("%s: got %v, %v after %q", name, got, err, paths)
		}
		if !slices.IsSortedFunc(got, func(a, b Game) int { return b.Ended.Compare(a.Ended) }) {
			t.Errorf("%s: the newest is not first in %v", name, got)
		}
	}
}

func TestLichessOpponentsWithNoAccount(t *testing.T) {
	r := newRig(t, Lichess)
	const line = `{"status":%q,"variant":"standard","moves":"e4","players":{"white":{"user":{"name":%q}},"black":%s}}` + "\n"
	r.server.Intercept(saying(fmt.Sprintf(strings.Repeat(line, 4),
		"outoftime", "Ada", `{"aiLevel":3}`, "aborted", "Ada", "{}", "draw", "Other", "{}", "unknownFinish", "Ada", "{}")))
	games, err := r.games("Ada")
	var got []string
	for _, g := range games {
		got = append(got, g.Opponent().English()+", "+string(g.Outcome))
	}
	if err != nil || !slices.Equal(got, []string{"Stockfish level 3, drawn", "a guest, no result"}) {
		t.Errorf("got %q, %v", got, err)
	}
}

func TestEachFaultHasItsOwnMessageAndNoName(t *testing.T) {
	const list = `{"archives":["/2027/01"],"games":[`
	huge := `{"pgn":"` + strings.Repeat("e", 2*maxValueBytes) + `"}`
	for _, s := range []Site{Lichess, ChessCom} {
		elsewhere := newRig(t, s).server
		for fault, c := range map[string]struct {
			name    string
			handler http.HandlerFunc
			want    string
			cause   chat.Cause
		}{
			"unknown":     {"secret", nil, "has no such player", chat.BadInput},
			"no games":    {sitetest.Newcomer, nil, "has no games", chat.BadInput},
			"a 429":       {"secret", failing(http.StatusTooManyRequests), "too many requests", chat.Busy},
			"a 503":       {"secret", failing(http.StatusServiceUnavailable), "not answering", chat.Unavailable},
			"silence":     {"secret", silent, "not answering", chat.Unavailable},
			"a web page":  {"secret", saying("<html>secret"), "not answering", chat.Unavailable},
			"broken off":  {"secret", saying(list + "{}"), "not answering", chat.Unavailable},
			"a huge game": {"secret", saying(list + huge + "]}"), "not answering", chat.Unavailable},
			"a redirect": {"some_pupil", func(w http.ResponseWriter, r *http.Request) {
				http.Redirect(w, r, elsewhere.URL+r.RequestURI, http.StatusMovedPermanently)
			}, "not answering", chat.Unavailable},
		} {
			r := newRig(t, s)
			if fault == "silence" {
				r.gamesTime = time.Millisecond
			}
			r.server.Intercept(c.handler)
			_, err := r.games(c.name)
			if causeOf(err) != c.cause {
				t.Fatalf("%s, %s: got %v", s, fault, err)
			}
			all := fmt.Sprint(err, chat.Explain(err).Err)
			named := strings.Contains(strings.ToLower(all), r.account(c.name).name)
			if !strings.Contains(all, c.want) || !strings.Contains(all, string(s)) || named {
				t.Errorf("%s, %s: got %s", s, fault, all)
			}
		}
		if paths := elsewhere.Paths(); len(paths) > 0 {
			t.Errorf("a redirect was followed to %q", paths)
		}
	}
}

// monthly has a player with one game in each month from September 2026 to January 2027.
func monthly(t *testing.T) rig {
	r := newRig(t, ChessCom)
	r.server.SetPlayer("Ada", history(5, 31*24*time.Hour, nil)...)
	return r
}

func opponents(games []Game) (names []string) {
	for _, g := range games {
		names = append(names, g.Opponent().English())
	}
	return names
}

func TestAFailingMonthCostsOnlyItsOwnGames(t *testing.T) {
	for fault, handler := range map[string]http.HandlerFunc{
		"an internal error": sitetest.InternalError, "a 410": failing(http.StatusGone),
		"a 502": failing(http.StatusBadGateway), "broken off": saying(`{"games":[{}`),
	} {
		for month, want := range map[string]string{"2027/01": "[rival1 rival2 rival3 rival4]", "2026/12": "[rival0 rival2 rival3 rival4]"} {
			r := monthly(t)
			r.server.Fail(month, handler)
			if got, err := r.games("Ada"); err != nil || fmt.Sprint(opponents(got)) != want {
				t.Errorf("%s for %s: got %q, %v", fault, month, opponents(got), err)
			}
			if log := r.log.String(); !strings.Contains(log, "level=WARN") || strings.Contains(strings.ToLower(log), "ada") {
				t.Errorf("%s for %s: the log is %q", fault, month, log)
			}
		}
	}
}

func TestAHistorySaysWhetherGamesMayBeMissing(t *testing.T) {
	for failed, want := range map[string]bool{"2026/12": true, "1999/01": false} {
		r := monthly(t)
		r.server.Fail(failed, sitetest.InternalError)
		for _, from := range []string{"the site", "the cache"} {
			if got, err := r.Games(t.Context(), r.account("Ada"), "1", "11"); err != nil || got.Incomplete != want {
				t.Errorf("without %s, from %s: got %+v, %v", failed, from, got, err)
			}
		}
	}
}

func TestASilentMonthLeavesTimeForTheOthers(t *testing.T) {
	r := monthly(t)
	// The silent handler may still be running at the next request, which the loopback site would object to.
	front := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, request *http.Request) {
		if strings.HasSuffix(request.URL.Path, "2027/01") {
			r.clock.Advance(monthTime)
			silent(w, request)
			return
		}
		httputil.NewSingleHostReverseProxy(&url.URL{Scheme: "http", Host: strings.TrimPrefix(r.server.URL, "http://")}).ServeHTTP(w, request)
	}))
	defer front.Close()
	r.chessCom.url = front.URL
	if got, err := r.games("Ada"); err != nil || len(got) != 4 {
		t.Errorf("got %q, %v", opponents(got), err)
	}
}

func TestASiteWhoseMonthsAllFailIsSoonLeftAlone(t *testing.T) {
	r := monthly(t)
	r.server.Fail("/games/20", sitetest.InternalError)
	if _, err := r.games("Ada"); causeOf(err) != chat.Unavailable || len(r.server.Paths()) != 1+maxFailedMonths {
		t.Errorf("got %v after %q", err, r.server.Paths())
	}
}

func TestA404IsBlamedOnTheNameOnlyIfTheSiteSaysSo(t *testing.T) {
	const list = "/games/"
	for fault, c := range map[string]struct {
		site    Site
		name    string
		handler http.HandlerFunc
		want    chat.Cause
	}{
		"unknown to Lichess":    {Lichess, "nobody", nil, chat.BadInput},
		"unknown, in JSON":      {Lichess, "nobody", sitetest.NotFound, chat.BadInput},
		"closed":                {Lichess, sitetest.Closed, nil, chat.BadInput},
		"the page for crawlers": {Lichess, sitetest.Pupil, sitetest.PageForCrawlers, chat.Unavailable},
		"JSON for crawlers":     {Lichess, sitetest.Pupil, sitetest.NotFound, chat.Unavailable},
		"unknown to Chess.com":  {ChessCom, "nobody", nil, chat.BadInput},
		"an internal error":     {ChessCom, sitetest.Pupil, sitetest.InternalError, chat.Unavailable},
		"a proxy's 404":         {ChessCom, sitetest.Pupil, http.NotFound, chat.Unavailable},
	} {
		r := newRig(t, c.site)
		if c.handler != nil {
			r.server.Fail(list, c.handler)
		}
		_, err := r.games(c.name)
		// The bot logs the fault behind an error, and the next try may go better.
		sitesFault := c.want == chat.Unavailable
		if causeOf(err) != c.want || strings.Contains(fmt.Sprint(chat.Explain(err).Err), "HTTP 404") != sitesFault || r.asks(c.name) != sitesFault {
			t.Errorf("%s: got %v, for %v", fault, err, chat.Explain(err).Err)
		}
	}
}

func TestGamesAreInTheOrderOfTheirEnd(t *testing.T) {
	eachSite(t, func(t *testing.T, r rig) {
		// A correspondence game began before the others, and has only just ended.
		games := history(29, time.Minute, nil)
		games = append(games, sitetest.Game{Opponent: "slowcoach", Moves: "d4 d5", Result: "1-0", Ended: evening.Add(time.Minute)})
		r.server.SetPlayer("Ada", games...)
		got, err := r.games("Ada")
		if names := opponents(got); err != nil || len(names) != maxGames || names[0] != "slowcoach" || names[1] != "rival0" || names[24] != "rival23" {
			t.Errorf("got %q, %v", names, err)
		}
	})
}

// asks reports whether the site heard of a look-up.
func (r rig) asks(name string) bool {
	before := len(r.server.Paths())
	_, _ = r.games(name)
	return len(r.server.Paths()) > before
}

func TestGamesAreCachedUntilTheyExpireOrAreForgotten(t *testing.T) {
	eachSite(t, func(t *testing.T, r rig) {
		if !r.asks(sitetest.Pupil) || r.asks(sitetest.Pupil) {
			t.Error("the second look-up did not come from the cache")
		}
		if r.Forget(r.account(sitetest.Pupil)); !r.asks(sitetest.Pupil) || r.asks(sitetest.Pupil) {
			t.Error("a forgotten account was not fetched once more")
		}
		if r.clock.Advance(cacheLife); !r.asks(sitetest.Pupil) {
			t.Error("the games did not expire")
		}
	})
}

func TestAnAccountThatIsForgottenDuringItsRequestIsNotKept(t *testing.T) {
	r := newRig(t, Lichess)
	r.server.Intercept(func(w http.ResponseWriter, request *http.Request) {
		r.Forget(r.account("Ada"))
		saying(`{"status":"draw","moves":"e4","players":{"white":{"user":{"name":"Ada"}}}}`)(w, request)
	})
	if games, err := r.games("Ada"); len(games) != 1 || r.cache.entries.Len() > 0 {
		t.Errorf("got %v, %v, and %d in the cache", games, err, r.cache.entries.Len())
	}
}

func TestAPlayerWhoIsGoneIsNotAskedForAgain(t *testing.T) {
	r := newRig(t, ChessCom)
	_, err := r.games(sitetest.Gone)
	if r.clock.Advance(time.Hour); err == nil || !strings.Contains(err.Error(), "no such player") || r.asks(sitetest.Gone) {
		t.Errorf("got %v after %q", err, r.server.Paths())
	}
}

func TestGamesAsLichessSendsThem(t *testing.T) {
	r := newRig(t, Lichess)
	r.server.Intercept(saying(outsidedata.Read(t, "analysed-games.ndjson")))
	got, err := r.games("first_player")
	if err != nil || len(got) != maxGames || len(r.server.Paths()) != 1 {
		t.Fatalf("got %d games, %v", len(got), err)
	}
	for _, g := range got {
		if g.Opponent().English() != "second_player" || g.Outcome == NoResult || g.Ended.Year() < 2010 || strings.Contains(g.PGN, "player") {
			t.Errorf("got %v", g)
		}
	}
}

// readBusyMonth fetches a month of 3,000 games of 4 KB each, and returns the most that the heap
// grew by meanwhile. The server looks at it after every hundred games, and after before.
func readBusyMonth(t testing.TB, before func()) (growth uint64) {
	var moves strings.Builder
	for n := 1; n < 60; n += 2 {
		const clock = " {[%clk 0:02:59.9]} "
		fmt.Fprintf(&moves, "%d. Nf3%s%[1]d... Nf6%[2]s%[3]d. Ng1%[2]s%[3]d... Ng8%[2]s", n, clock, n+1)
	}
	game := fmt.Appendf(nil, `{"rules":"chess","white":{"username":"Ada"},"tcn":%q,"pgn":"[Event \"Live\"]\n\n%s*"}`,
		strings.Repeat("x", 600), &moves)
	heap := func() uint64 {
		var stats runtime.MemStats
		before()
		runtime.ReadMemStats(&stats)
		return stats.HeapAlloc
	}
	var peak atomic.Uint64
	r := newRig(t, ChessCom)
	r.server.Intercept(func(w http.ResponseWriter, request *http.Request) {
		if strings.HasSuffix(request.URL.Path, "archives") {
			saying(`{"archives":["/2027/01"]}`)(w, request)
			return
		}
		for i, lead := 0, `{"games":[`; i < 3000; i, lead = i+1, "," {
			_, _ = io.WriteString(w, lead)
			_, _ = w.Write(game)
			if i%100 == 99 {
				peak.Store(max(peak.Load(), heap()))
			}
		}
		_, _ = io.WriteString(w, "]}")
	})
	runtime.GC()
	start := heap()
	if games, err := r.games("Ada"); err != nil || len(games) != maxGames || len(game) < 4000 {
		t.Fatalf("got %d games of %d bytes, %v", len(games), len(game), err)
	}
	return max(peak.Load(), heap(), start) - start
}

func TestABusyMonthIsNeverHeldWhole(t *testing.T) {
	slow.Test(t)
	if held := readBusyMonth(t, runtime.GC); held > 4<<20 {
		t.Errorf("%d KiB were held at once, of a month of 12 MB", held>>10)
	}
}

// BenchmarkABusyMonth counts garbage too.
func BenchmarkABusyMonth(b *testing.B) {
	var peak uint64
	for b.Loop() {
		peak = max(peak, readBusyMonth(b, func() {}))
	}
	b.ReportMetric(float64(peak)/(1<<20), "peak-MiB")
}

func TestATagKeepsTheOutcomeAndTheOpponent(t *testing.T) {
	for _, c := range []struct {
		game Game
		want string
	}{
		{Game{Outcome: Won, against: player{username: "Some-Rival_9"}}, "Some-Rival_9"},
		{Game{Outcome: Lost, against: player{username: "a b:c"}}, "a_b_c"},
		{Game{Outcome: Drawn, against: player{computerLevel: 8}}, Game{against: player{computerLevel: 8}}.Opponent().English()},
		{Game{Outcome: NoResult}, Game{}.Opponent().English()},
	} {
		if read, ok := ReadTag(c.game.Tag()); !ok || read.Outcome != c.game.Outcome || read.Opponent().English() != c.want {
			t.Errorf("%q is read as %+v", c.game.Tag(), read)
		}
	}
}
