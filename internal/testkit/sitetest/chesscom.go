package sitetest

import (
	"cmp"
	"compress/gzip"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"slices"
	"strings"
	"testing"
)

// Gone is the player for whom Chess.com answers 410.
const Gone = "gone"

// ChessCom runs a Chess.com for one test.
func ChessCom(t testing.TB) *Server {
	return start(t, "Chess.com", func(s *Server) http.Handler {
		s.SetPlayer("erik", pupilsGames...) // the player in the examples of its documentation
		routes := http.NewServeMux()
		routes.HandleFunc("GET /pub/player/{name}/games/archives", s.aboutPlayer(writeMonths))
		routes.HandleFunc("GET /pub/player/{name}/games/{year}/{month}", s.aboutPlayer(writeMonth))
		routes.HandleFunc("GET /pub/player/{name}/games", func(http.ResponseWriter, *http.Request) {
			t.Error("Chess.com was asked for the games that are still being played")
		})
		return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			switch lower := strings.ToLower(r.URL.Path); {
			case !namesItsProgram(r):
				w.WriteHeader(http.StatusForbidden)
			case lower != r.URL.Path:
				http.Redirect(w, r, lower, http.StatusMovedPermanently)
			default:
				routes.ServeHTTP(w, r)
			}
		})
	})
}

// InternalError is the 404 that Chess.com can give for a player or a month that does exist.
func InternalError(w http.ResponseWriter, _ *http.Request) {
	notFound(w, "application/json", `{"code":0,"message":"An internal error has occurred."}`)
}

func (s *Server) aboutPlayer(write func(io.Writer, *http.Request, player)) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		p, known := s.player(r.PathValue("name"))
		p.games = slices.DeleteFunc(slices.Clone(p.games), func(g Game) bool { return g.Result == "*" })
		slices.Reverse(p.games)
		switch {
		case r.PathValue("name") == Gone:
			w.WriteHeader(http.StatusGone)
		case !known:
			notFound(w, "application/json", fmt.Sprintf(`{"code":0,"message":"User \"%s\" not found."}`, r.PathValue("name")))
		case strings.Contains(r.Header.Get("Accept-Encoding"), "gzip"):
			w.Header().Set("Content-Encoding", "gzip")
			packed := gzip.NewWriter(w)
			write(packed, r, p)
			_ = packed.Close() // the client may have gone
		default:
			write(w, r, p)
		}
	}
}

const monthLayout = "2006/01"

// writeMonths names an address where nothing listens, so a client that follows it fails.
func writeMonths(w io.Writer, _ *http.Request, p player) {
	months := []string{}
	for _, g := range p.games {
		months = append(months, "http://127.0.0.1:1/pub/player/"+strings.ToLower(p.name)+"/games/"+g.Ended.Format(monthLayout))
	}
	writeList(w, "archives", slices.Compact(months))
}

func writeMonth(w io.Writer, r *http.Request, p player) {
	games := []chessComGame{}
	for _, g := range p.games {
		if g.Ended.Format(monthLayout) == r.PathValue("year")+"/"+r.PathValue("month") {
			games = append(games, g.onChessCom(p.name))
		}
	}
	writeList(w, "games", games)
}

func writeList[T any](w io.Writer, key string, list []T) {
	text, _ := json.Marshal(list) // these types always can be
	_, _ = fmt.Fprintf(w, `{%q:%s}`, key, text)
}

type chessComGame struct {
	PGN     string         `json:"pgn"`
	Rules   string         `json:"rules"`
	EndTime int64          `json:"end_time"`
	White   chessComPlayer `json:"white"`
	Black   chessComPlayer `json:"black"`
}

type chessComPlayer struct {
	Username string `json:"username"`
	Result   string `json:"result"`
}

func (g Game) onChessCom(player string) chessComGame {
	white, black := g.sides(player)
	game := chessComGame{
		PGN: g.chessComPGN(white, black), Rules: cmp.Or(strings.ToLower(g.Variant), "chess"), EndTime: g.Ended.Unix(),
		White: chessComPlayer{white, "agreed"}, Black: chessComPlayer{black, "agreed"},
	}
	switch g.Result {
	case "1-0":
		game.White.Result, game.Black.Result = "win", "resigned"
	case "0-1":
		game.White.Result, game.Black.Result = "resigned", "win"
	}
	return game
}

// chessComPGN has names in several tags, a link, and a clock after each move.
func (g Game) chessComPGN(white, black string) string {
	var text strings.Builder
	fmt.Fprintf(&text, "[Event \"Live Chess\"]\n[Site \"Chess.com\"]\n[White %q]\n[Black %q]\n[Result %q]\n", white, black, g.Result)
	fmt.Fprintf(&text, "[Termination \"%s against %s\"]\n[Link \"https://www.chess.com/game/live/1\"]\n", white, black)
	ply := 0
	if g.FEN != "" {
		fmt.Fprintf(&text, "[SetUp \"1\"]\n[FEN %q]\n", g.FEN)
		ply = strings.Count(g.FEN, " b ")
	}
	text.WriteString("\n")
	for move := range strings.FieldsSeq(g.Moves) {
		fmt.Fprintf(&text, "%d%s %s {[%%clk 0:09:58.1]} ", ply/2+1, [...]string{".", "..."}[ply%2], move)
		ply++
	}
	return text.String() + g.Result + "\n"
}
