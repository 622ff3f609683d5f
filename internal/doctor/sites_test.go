package doctor

import (
	"io"
	"net/http"
	"regexp"
	"strings"
	"testing"

	"boardsight/internal/testkit/slow"

	"boardsight/internal/site"
	dt "boardsight/internal/testkit/discordtest"
	"boardsight/internal/testkit/sitetest"
)

func lichessWithout(t *testing.T, route string) (url string) {
	lichess := sitetest.Lichess(t)
	lichess.Fail(route, sitetest.PageForCrawlers)
	return lichess.URL
}

func TestASiteThatDoesNotWorkIsNamedButFailsNothing(t *testing.T) {
	slow.Test(t)
	for want, spoil := range map[string]func(*patient){
		"skip  Lichess: .*LICHESS_URL.*\nskip  Chess.com: .*CHESSCOM_URL": func(p *patient) {
			p.Settings.LichessURL, p.Settings.ChessComURL = site.Off, ""
		},
		"warn  Lichess: .*HTTP 404.*LICHESS_URL.*\nok    Chess.com": func(p *patient) {
			p.Settings.LichessURL = lichessWithout(t, "/secret") + "/secret"
		},
		"ok    Lichess.*\nwarn  Chess.com: .*invalid character.*CHESSCOM_URL": func(p *patient) {
			p.chessCom.Intercept(func(w http.ResponseWriter, _ *http.Request) { _, _ = io.WriteString(w, "<html>") })
		},
		"warn  Lichess: .*HTTP 404.*CONTACT.*\nok    Chess.com": func(p *patient) {
			p.Settings.LichessURL = lichessWithout(t, "/api/games/user/")
		},
		"warn  Lichess: .*HTTP 404.*\nok    Chess.com": func(p *patient) { p.Settings.LichessURL = lichessWithout(t, "/game/export/") },
		"ok    Lichess.*\nwarn  Chess.com: .*HTTP 404": func(p *patient) { p.chessCom.Fail("/archives", sitetest.InternalError) },
		"ok    Lichess.*\nwarn  Chess.com: .*HTTP 403": func(p *patient) {
			p.chessCom.Fail("/games/20", func(w http.ResponseWriter, _ *http.Request) { w.WriteHeader(http.StatusForbidden) })
		},
		"warn  Chess.com: .*too many requests": func(p *patient) {
			p.chessCom.Intercept(func(w http.ResponseWriter, _ *http.Request) { w.WriteHeader(http.StatusTooManyRequests) })
		},
	} {
		p := newPatient(t, dt.Options{})
		spoil(p)
		if out, healthy := p.examine(t); !healthy || !regexp.MustCompile(want).MatchString(out) {
			t.Errorf("want %q in:\n%s", want, out)
		}
	}
}

func TestTheSitesAreTriedWithTheContact(t *testing.T) {
	p := newPatient(t, dt.Options{})
	checkSites(t.Context(), &report{out: io.Discard}, p.Setup, "coach@club.example")
	if agents := p.chessCom.UserAgents(); len(agents) == 0 || !strings.Contains(agents[0], "coach@club.example") {
		t.Errorf("Chess.com saw %q", agents)
	}
}
