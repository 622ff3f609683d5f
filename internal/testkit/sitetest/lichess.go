package sitetest

import (
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"path"
	"strconv"
	"strings"
	"testing"
)

// exports holds what Lichess knows by ID, by path.
var exports = map[string]string{
	"/game/export/finished": `{"status":"mate","winner":"white","variant":"standard","moves":"e4 e5 Bc4 Nc6 Qh5 Nf6 Qxf7#",` +
		`"players":{"white":{"user":{"name":"Secretname"}}}}`,
	"/game/export/stillOn1": `{"status":"started","source":"pool","variant":"standard","moves":"e4 e5"}`,
	"/game/export/imported": `{"status":"started","source":"import","variant":"standard","moves":"c4 e5"}`,
	"/game/export/notBegun": `{"status":"created","variant":"standard","moves":""}`,
	"/game/export/aborted1": `{"status":"aborted","variant":"standard","moves":""}`,
	"/game/export/atomic01": `{"status":"resign","variant":"atomic","moves":"Nf3 f6"}`,
	"/game/export/endgame1": `{"status":"draw","variant":"fromPosition","initialFen":"4k3/8/8/8/8/8/4P3/4K3 b - - 0 30",` +
		`"moves":"Ke7 e4 Ke6"}`,
	"/game/export/noStatus": `{"moves":"e4 e5"}`,

	"/api/study/lessons1.pgn":          "[Event \"One\"]\n\n1. d4 d5 *\n\n\n" + secondChapter,
	"/api/study/lessons1/chapter2.pgn": secondChapter,
	"/api/study/roundOne/gameOver.pgn": "[Event \"Open\"]\n[White \"A\"]\n[Black \"B\"]\n[Result \"0-1\"]\n\n1. f3 e5 2. g4 Qh4# 0-1\n",
	"/api/study/roundOne/stillOn1.pgn": "[Event \"Open\"]\n[White \"C\"]\n[Black \"D\"]\n[Result \"*\"]\n\n1. e4 c5 *\n",

	"/api/puzzle/Ab3dE": `{"game":{"pgn":"f3 e5 g4"},"puzzle":{"id":"Ab3dE","initialPly":2,"solution":["d8h4"]}}`,
	"/api/puzzle/daily": `{"game":{},"puzzle":{"id":"Zz9zZ","fen":"6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1","solution":["a1a8"]}}`,
}

const (
	orientation   = "[Orientation \"black\"]\n"
	comment       = "{ Check from behind. } "
	secondChapter = "[Event \"Two\"]\n[Variant \"From Position\"]\n[FEN \"4k3/8/8/8/8/8/8/R3K3 w - - 0 1\"]\n" +
		orientation + "[ChapterMode \"gamebook\"]\n\n1. Ra8+ " + comment + "*\n"
)

// Closed is the player whose account on Lichess has been closed.
const Closed = "closed"

// Lichess runs a Lichess for one test. Its study private1 is private, and noExport may not be exported.
func Lichess(t testing.TB) *Server {
	return start(t, "Lichess", func(s *Server) http.Handler {
		s.SetPlayer("Lichess") // the site's own account
		return http.HandlerFunc(s.serveLichess)
	})
}

// PageForCrawlers is the 404 that Lichess gives to a program that it does not want.
func PageForCrawlers(w http.ResponseWriter, _ *http.Request) {
	notFound(w, "text/html; charset=utf-8", "<!DOCTYPE html><title>Page not found</title>")
}

// NotFound is Lichess's 404 for what does not exist. Its newer versions give it to crawlers too.
func NotFound(w http.ResponseWriter, _ *http.Request) {
	notFound(w, "application/json", `{"error":"Not found"}`)
}

func (s *Server) serveLichess(w http.ResponseWriter, r *http.Request) {
	name, isList := strings.CutPrefix(r.URL.Path, "/api/games/user/")
	switch export, known := exports[r.URL.Path]; {
	case !namesItsProgram(r):
		PageForCrawlers(w, r)
	case isList:
		s.serveLichessGames(w, r, name)
	case strings.HasPrefix(r.URL.Path, "/api/user/"):
		s.serveLichessProfile(w, r, path.Base(r.URL.Path))
	case strings.HasPrefix(r.URL.Path, "/api/study/private1"):
		w.WriteHeader(http.StatusUnauthorized)
	case strings.HasPrefix(r.URL.Path, "/api/study/noExport"):
		w.WriteHeader(http.StatusForbidden)
	case !known:
		NotFound(w, r)
	case strings.HasPrefix(r.URL.Path, "/game/") && r.Header.Get("Accept") != "application/json":
		_, _ = io.WriteString(w, "1. e4 *") // a PGN is the default, and does not say whether the game is over
	default:
		if r.FormValue("orientation") != "true" {
			export = strings.ReplaceAll(export, orientation, "")
		}
		if r.FormValue("comments") == "false" {
			export = strings.ReplaceAll(export, comment, "")
		}
		_, _ = io.WriteString(w, export)
	}
}

func (s *Server) serveLichessProfile(w http.ResponseWriter, r *http.Request, name string) {
	switch _, known := s.player(name); {
	case known:
		_, _ = fmt.Fprintf(w, `{"id":%q,"perfs":{}}`, name)
	case name == Closed:
		_, _ = fmt.Fprintf(w, `{"id":%q,"disabled":true}`, name)
	default:
		NotFound(w, r)
	}
}

// serveLichessGames sends games in progress too, since Lichess does not promise to leave them out.
func (s *Server) serveLichessGames(w http.ResponseWriter, r *http.Request, name string) {
	most, err := strconv.Atoi(r.FormValue("max"))
	if err != nil {
		s.t.Error("Lichess would send every game: the request has no max")
	}
	for _, filter := range []string{"perfType", "rated", "color", "analysed"} {
		if r.Form.Has(filter) {
			s.t.Errorf("Lichess might leave out the newest game: the request has %s", filter)
		}
	}
	switch p, known := s.player(name); {
	case !known:
		w.WriteHeader(http.StatusNotFound)
	case r.Header.Get("Accept") != "application/x-ndjson":
		_, _ = io.WriteString(w, "1. e4 *")
	default:
		for _, g := range p.games[:min(most, len(p.games))] {
			_ = json.NewEncoder(w).Encode(g.onLichess(p.name)) // the client may have gone
		}
	}
}

type lichessGame struct {
	Variant    string `json:"variant"`
	Status     string `json:"status"`
	Winner     string `json:"winner,omitempty"`
	InitialFEN string `json:"initialFen,omitempty"`
	Moves      string `json:"moves"`
	LastMoveAt int64  `json:"lastMoveAt"`
	Players    struct {
		White lichessPlayer `json:"white"`
		Black lichessPlayer `json:"black"`
	} `json:"players"`
}

type lichessPlayer struct {
	User struct {
		ID   string `json:"id"`
		Name string `json:"name"`
	} `json:"user,omitzero"`
}

func onLichess(name string) (p lichessPlayer) {
	p.User.ID, p.User.Name = strings.ToLower(name), name
	return p
}

func (g Game) onLichess(player string) lichessGame {
	game := lichessGame{Variant: cmp.Or(g.Variant, "standard"), InitialFEN: g.FEN, Moves: g.Moves, LastMoveAt: g.Ended.UnixMilli()}
	if g.FEN != "" {
		game.Variant = cmp.Or(g.Variant, "fromPosition")
	}
	switch g.Result {
	case "1-0":
		game.Status, game.Winner = "resign", "white"
	case "0-1":
		game.Status, game.Winner = "resign", "black"
	case "*":
		game.Status = "started"
	default:
		game.Status = "draw"
	}
	white, black := g.sides(player)
	game.Players.White, game.Players.Black = onLichess(white), onLichess(black)
	return game
}
