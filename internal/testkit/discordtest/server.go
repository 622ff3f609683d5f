// Package discordtest is a Discord on the loopback interface, REST and gateway.
// It speaks raw JSON and shares no code with the bot, so that it can refuse what
// Discord would refuse.
package discordtest

import (
	"cmp"
	"crypto/ed25519"
	"encoding/hex"
	"errors"
	"fmt"
	"maps"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"sync"
	"testing"
	"time"

	"boardsight/internal/testkit/outsidedata"
)

// The application that the server knows.
const (
	Token         = "loopback.secret-bot-token"
	ApplicationID = "900000000000000001"
)

// Options shape a server. The zero value is a healthy Discord.
type Options struct {
	// Now is the clock for deadlines, nonces and signatures.
	Now func() time.Time
	// OpenAPI is the path of Discord's API description, to check requests against.
	OpenAPI string
	// Lean keeps no files, so that a long run fits in memory.
	Lean bool
	// Heartbeat defaults to Discord's usual interval.
	Heartbeat time.Duration

	// TLS serves https, with HTTP/2 on offer, and wss.
	TLS bool

	// These change what the application says about itself.
	NoUserInstall     bool
	NoGuildInstall    bool
	AddAppWithoutBot  bool
	RequiresCodeGrant bool
	PrivateBot        bool
	PrivacyPolicy     string
	EndpointURL       string
	PublicKey         string
}

// A Server is a running loopback Discord.
type Server struct {
	// URL is the value for DISCORD_API_URL.
	URL string
	// CertificateFile is the value for SSL_CERT_FILE, with the TLS option.
	CertificateFile string

	options Options
	http    *httptest.Server
	network network
	spec    *spec
	key     ed25519.PrivateKey
	closed  chan struct{}

	mu         sync.Mutex
	changed    chan struct{}
	lastID     int
	violations []string
	intercept  func(Request) *Fault
	state      State
	exchanges  map[string]*Exchange
	messages   map[string]*Message
	uploads    map[string][]byte
	nonces     map[string]time.Time
	guilds     guildState
	gateway    gatewayState
}

// State is what the bot has done so far.
type State struct {
	// Requests counts REST calls by "METHOD /route".
	Requests map[string]int
	// RateLimited counts those that drew a 429 from a route's own limit.
	RateLimited int
	// Downloads counts the fetches of members' files.
	Downloads int
	// Commands is the last registration; CommandsGuild its server, if it had one.
	Commands      []Command
	CommandsGuild string
	// Posts are the messages sent to channels.
	Posts []*Message

	Connections, Identifies, Resumes int
	// Live is set while a link is logged in.
	Live bool
	// Goodbyes are the close codes that the bot sent.
	Goodbyes []int
}

// New starts a server.
func New(options Options) (*Server, error) {
	public, private, err := ed25519.GenerateKey(nil)
	if err != nil {
		return nil, err
	}
	if options.Now == nil {
		options.Now = time.Now
	}
	options.PublicKey = cmp.Or(options.PublicKey, hex.EncodeToString(public))
	options.Heartbeat = cmp.Or(options.Heartbeat, 41250*time.Millisecond)
	s := &Server{
		options: options, key: private, closed: make(chan struct{}), changed: make(chan struct{}),
		state:     State{Requests: make(map[string]int)},
		exchanges: make(map[string]*Exchange), messages: make(map[string]*Message),
		uploads: make(map[string][]byte), nonces: make(map[string]time.Time), guilds: newGuildState(),
		gateway: gatewayState{remaining: dailyIdentifies},
	}
	if options.OpenAPI != "" {
		s.spec, err = loadSpec(options.OpenAPI)
		if err != nil {
			return nil, err
		}
	}
	routes := http.NewServeMux()
	s.routeREST(routes)
	routes.HandleFunc("GET /gateway/{$}", s.serveGateway)
	routes.HandleFunc("GET /attachments/{id}", s.serveUpload)
	routes.HandleFunc("GET /resume/{$}", s.serveGateway)
	err = s.listen(routes)
	s.URL = s.http.URL + apiPrefix
	return s, err
}

// Start runs a server for one test, which fails if the bot breaks any rule.
func Start(t testing.TB, options Options) *Server {
	t.Helper()
	options.OpenAPI = outsidedata.Path("discord-openapi.json")
	if options.OpenAPI == "" {
		t.Log("BOARDSIGHT_TEST_DATA is not set: requests are checked against Discord's limits, but not its OpenAPI description")
	}
	s, err := New(options)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		s.Close()
		for _, v := range s.TakeViolations() {
			t.Error("Discord would object: " + v)
		}
	})
	return s
}

// Close stops the server.
func (s *Server) Close() {
	close(s.closed)
	s.http.CloseClientConnections()
	s.http.Close()
	if s.CertificateFile != "" {
		_ = os.RemoveAll(filepath.Dir(s.CertificateFile)) // it is a temporary folder
	}
}

// TakeViolations returns the rules broken since it was last called.
func (s *Server) TakeViolations() (violations []string) {
	s.update(func() { violations, s.violations = s.violations, nil })
	return violations
}

// State returns a copy of what the bot has done so far.
func (s *Server) State() State {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.snapshot()
}

func (s *Server) snapshot() State {
	state := s.state
	state.Requests, state.Posts = maps.Clone(state.Requests), slices.Clone(state.Posts)
	for i, post := range state.Posts {
		state.Posts[i] = s.messages[post.ID]
	}
	return state
}

// patience bounds every wait, so that a test fails instead of hanging.
const patience = time.Minute

// Await returns the state once it satisfies done, or an error if it never does.
func (s *Server) Await(done func(State) bool) (state State, err error) {
	err = s.await(func() bool {
		state = s.snapshot()
		return done(state)
	})
	return state, err
}

// await calls done with the lock held.
func (s *Server) await(done func() bool) error {
	for timeout := time.After(patience); ; {
		s.mu.Lock()
		finished, changed := done(), s.changed
		s.mu.Unlock()
		if finished {
			return nil
		}
		select {
		case <-changed:
		case <-timeout:
			return errors.New("discordtest: waited in vain")
		}
	}
}

// update makes a change with the lock held, and wakes those who wait.
func (s *Server) update(change func()) {
	s.mu.Lock()
	defer s.mu.Unlock()
	change()
	close(s.changed)
	s.changed = make(chan struct{})
}

func (s *Server) violate(format string, args ...any) {
	s.violations = append(s.violations, fmt.Sprintf(format, args...))
}

// newID is a snowflake: milliseconds since 2015, above 22 bits that tell IDs apart.
func (s *Server) newID() string {
	const epoch, lowBits = 1_420_070_400_000, 22
	s.lastID++
	return strconv.FormatInt((s.options.Now().UnixMilli()-epoch)<<lowBits+int64(s.lastID%(1<<lowBits)), 10)
}

// An object is JSON of any shape, as it goes over the wire.
type object = map[string]any
