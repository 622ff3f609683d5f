// Package sitetest is a Lichess on the loopback interface.
package sitetest

import (
	"io"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
)

// exports holds what the server knows, by path.
var exports = map[string]string{
	"/game/export/finished":            `{"id":"finished","status":"mate","variant":"standard","moves":"e4 e5 Bc4 Nc6 Qh5 Nf6 Qxf7#","players":{"white":{"user":{"name":"Secretname"}}}}`,
	"/game/export/stillOn1":            `{"id":"stillOn1","status":"started","variant":"standard","moves":"e4 e5"}`,
	"/game/export/notBegun":            `{"id":"notBegun","status":"created","variant":"standard","moves":""}`,
	"/game/export/aborted1":            `{"id":"aborted1","status":"aborted","variant":"standard","moves":""}`,
	"/game/export/atomic01":            `{"id":"atomic01","status":"resign","variant":"atomic","moves":"Nf3 f6"}`,
	"/game/export/endgame1":            `{"id":"endgame1","status":"draw","variant":"fromPosition","initialFen":"4k3/8/8/8/8/8/4P3/4K3 b - - 0 30","moves":"Ke7 e4 Ke6"}`,
	"/game/export/noStatus":            `{"id":"noStatus","moves":"e4 e5"}`,
	"/api/study/lessons1.pgn":          "[Event \"One\"]\n\n1. d4 d5 *\n\n\n" + secondChapter,
	"/api/study/lessons1/chapter2.pgn": secondChapter,
	"/api/puzzle/Ab3dE":                `{"game":{"pgn":"f3 e5 g4"},"puzzle":{"id":"Ab3dE","initialPly":2,"solution":["d8h4"]}}`,
	"/api/puzzle/daily":                `{"game":{},"puzzle":{"id":"Zz9zZ","fen":"6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1","solution":["a1a8"]}}`,
}

const secondChapter = "[Event \"Two\"]\n[Variant \"From Position\"]\n[FEN \"4k3/8/8/8/8/8/8/R3K3 w - - 0 1\"]\n[Orientation \"black\"]\n\n1. Ra8+ *\n"

// A Server fails its test if it is asked two things at once.
type Server struct {
	// URL is the value for LICHESS_URL.
	URL string

	mu        sync.Mutex
	paths     []string
	intercept http.HandlerFunc
}

// Start runs a server for one test.
func Start(t testing.TB) *Server {
	s := new(Server)
	var running atomic.Int32
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if running.Add(1) > 1 {
			t.Error("Lichess would object: two requests at once")
		}
		defer running.Add(-1)
		s.serve(w, r)
	}))
	t.Cleanup(server.Close)
	s.URL = server.URL
	return s
}

// Intercept lets handler answer every request from now on; nil ends that.
func (s *Server) Intercept(handler http.HandlerFunc) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.intercept = handler
}

// Paths lists what has been asked for.
func (s *Server) Paths() []string {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Clone(s.paths)
}

func (s *Server) serve(w http.ResponseWriter, r *http.Request) {
	s.mu.Lock()
	s.paths = append(s.paths, r.URL.Path)
	intercept := s.intercept
	s.mu.Unlock()

	switch export, known := exports[r.URL.Path]; {
	case intercept != nil:
		intercept(w, r)
	case strings.HasPrefix(r.URL.Path, "/api/study/private1"):
		w.WriteHeader(http.StatusForbidden)
	case !known || !strings.HasPrefix(r.UserAgent(), "Boardsight"):
		http.NotFound(w, r)
	case strings.HasPrefix(r.URL.Path, "/game/") && r.Header.Get("Accept") != "application/json":
		_, _ = io.WriteString(w, "1. e4 *") // a PGN is the default, and does not say whether the game is over
	default:
		_, _ = io.WriteString(w, export)
	}
}
