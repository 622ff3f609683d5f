// Package sitetest is a Lichess and a Chess.com on the loopback interface. Each answers
// as its site is documented to, and fails the test if one of that site's rules is broken.
package sitetest

import (
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
)

// A Server is one site. It knows the players [Pupil] and [Newcomer] from the start.
type Server struct {
	// URL is the value for LICHESS_URL or CHESSCOM_URL.
	URL string

	t         testing.TB
	mu        sync.Mutex
	paths     []string
	intercept http.HandlerFunc
	players   []player
}

type player struct {
	name  string
	games []Game
}

func start(t testing.TB, site string, routesOf func(*Server) http.Handler) *Server {
	s := &Server{t: t}
	s.SetPlayer(Pupil, pupilsGames...)
	s.SetPlayer(Newcomer)
	routes := routesOf(s)
	var running atomic.Int32
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if running.Add(1) > 1 {
			t.Errorf("%s would object: two requests at once", site)
		}
		defer running.Add(-1)
		if intercept := s.note(r); intercept != nil {
			intercept(w, r)
		} else {
			routes.ServeHTTP(w, r)
		}
	}))
	t.Cleanup(server.Close)
	s.URL = server.URL
	return s
}

func (s *Server) note(r *http.Request) (intercept http.HandlerFunc) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.paths = append(s.paths, r.URL.Path)
	return s.intercept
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

// SetPlayer adds a player, or replaces their games. The newest comes first.
func (s *Server) SetPlayer(name string, games ...Game) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.players = slices.Insert(s.players, 0, player{name, games})
}

func (s *Server) player(name string) (player, bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, p := range s.players {
		if strings.EqualFold(p.name, name) {
			return p, true
		}
	}
	return player{}, false
}

// namesItsProgram is false for a User-Agent that is missing, or is that of a tool or a crawler.
func namesItsProgram(r *http.Request) bool {
	agent := strings.ToLower(r.UserAgent())
	return agent != "" && !slices.ContainsFunc([]string{"discordbot", "curl", "go-http-client"}, func(tool string) bool {
		return strings.Contains(agent, tool)
	})
}
