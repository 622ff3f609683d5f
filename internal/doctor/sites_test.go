package doctor

import (
	"io"
	"net/http"
	"regexp"
	"testing"

	"boardsight/internal/site"
	dt "boardsight/internal/testkit/discordtest"
)

func TestASiteThatDoesNotWorkIsNamedButFailsNothing(t *testing.T) {
	for want, spoil := range map[string]func(*patient){
		"skip  Lichess: .*LICHESS_URL.*\nskip  Chess.com: .*CHESSCOM_URL": func(p *patient) {
			p.Settings.LichessURL, p.Settings.ChessComURL = site.Off, ""
		},
		"warn  Lichess: .*HTTP 404.*LICHESS_URL.*\nok    Chess.com": func(p *patient) {
			p.Settings.LichessURL = p.chessCom.URL + "/secret"
		},
		"ok    Lichess.*\nwarn  Chess.com: .*not JSON.*CHESSCOM_URL": func(p *patient) {
			p.chessCom.Intercept(func(w http.ResponseWriter, _ *http.Request) { _, _ = io.WriteString(w, "<html>") })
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
