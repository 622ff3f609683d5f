// Package sitetest is a Lichess and a Chess.com on the loopback interface. Each answers
// as its site is documented to, and fails the test if one of that site's rules is broken.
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

// A Server is one site. It knows the players [Pupil] and [Newcomer] from the start.
type Server struct {
	// URL is the value for LICHESS_URL or CHESSCOM_URL.
	URL string

	t         testing.TB
	mu        sync.Mutex
	paths     []string
	agents    []string
	intercept http.HandlerFunc
	// failures holds the handlers of single routes, by a part of their path.
	failures map[string]http.HandlerFunc
	players  []player
}

type player struct {
	name  string
	games []Game
}

func start(t testing.TB, site string, routesOf func(*Server) http.Handler) *Server {
	s := &Server{t: t, failures: make(map[string]http.HandlerFunc)}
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
	s.paths, s.agents = append(s.paths, r.URL.Path), append(s.agents, r.UserAgent())
	for part, handler := range s.failures {
		if strings.Contains(r.URL.Path, part) {
			return handler
		}
	}
	return s.intercept
}

// Intercept lets handler answer every request from now on; nil ends that.
func (s *Server) Intercept(handler http.HandlerFunc) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.intercept = handler
}

// Fail lets handler answer every request whose path has the given part.
func (s *Server) Fail(part string, handler http.HandlerFunc) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.failures[part] = handler
}

// UserAgents lists the User-Agent of each request.
func (s *Server) UserAgents() []string {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Clone(s.agents)
}

// Paths lists what has been asked for.
func (s *Server) Paths() []string {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Clone(s.paths)
}

// SetPlayer adds a player, or replaces their games. The one that began last comes first.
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
	return agent != "" && !slices.ContainsFunc([]string{"discordbot", "whatsapp", "curl", "wget", "axios", "go-http-client"}, func(tool string) bool {
		return strings.Contains(agent, tool)
	})
}

func notFound(w http.ResponseWriter, contentType, body string) {
	w.Header().Set("Content-Type", contentType)
	w.WriteHeader(http.StatusNotFound)
	_, _ = io.WriteString(w, body)
}
