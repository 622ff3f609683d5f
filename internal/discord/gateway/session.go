// Package gateway makes one discordgo session safe to keep open. It sits under
// the library's socket and keeps back what the library mishandles. When to
// connect again is the caller's business.
package gateway

import (
	"bytes"
	"cmp"
	"context"
	"crypto/tls"
	"encoding/json"
	"errors"
	"io"
	"net"
	"net/http"
	"strings"
	"sync"
	"time"

	"github.com/bwmarrin/discordgo"
	"github.com/gorilla/websocket"

	"boardsight/internal/chat"
	"boardsight/internal/clock"
)

const (
	// ReadyTimeout is how long a log-in or a resume may take.
	ReadyTimeout = 30 * time.Second
	// discordgo sleeps for a second whenever it closes a connection.
	closeTimeout = 3 * time.Second
)

// discordgo takes the gateway's version from a global, and starts it at 9.
var useVersion10 = sync.OnceFunc(func() { discordgo.APIVersion = "10" })

// A Session is one log-in, which may be resumed over several links.
type Session struct {
	discord *discordgo.Session
	accept  func([]byte)
	// address is where the next link goes, and dialled is where the last one went.
	address, dialled string
	disconnected     chan struct{}
}

// NewSession returns a session that calls accept, which must not block, with each
// interaction.
func NewSession(token, address string, accept func([]byte)) *Session {
	useVersion10()
	s := &Session{accept: accept, address: address, disconnected: make(chan struct{}, 1)}
	d, _ := discordgo.New("Bot " + token) // it has no way to fail
	d.Identify.Intents = discordgo.IntentsNone
	d.StateEnabled, d.ShouldReconnectOnError = false, false
	d.Compress = false                  // the link reads the frames
	d.LogLevel = discordgo.LogError - 1 // its messages can hold tokens
	d.SyncEvents = true                 // safe, since the handler does not block or touch the session
	d.AddHandler(func(*discordgo.Session, *discordgo.Disconnect) {
		select {
		case s.disconnected <- struct{}{}:
		default:
		}
	})
	s.discord = d
	return s
}

// fixedAddress answers discordgo's one REST call, for the gateway's address,
// so that it never dials a host of its own choosing.
type fixedAddress string

func (a fixedAddress) RoundTrip(*http.Request) (*http.Response, error) {
	answer, err := json.Marshal(struct {
		URL string `json:"url"`
	}{strings.TrimSuffix(string(a), "/")})
	return &http.Response{StatusCode: http.StatusOK, Header: http.Header{}, Body: io.NopCloser(bytes.NewReader(answer))}, err
}

// Connect opens a link and returns when it has ended. It calls ready if the
// log-in or the resume succeeds.
func (s *Session) Connect(ctx context.Context, c clock.Clock, ready func()) Ending {
	l := newLink(s.accept)
	opened := make(chan error, 1)
	go func() {
		err := s.open(ctx, l)
		if err != nil {
			l.end(Ending{Reason: err.Error()})
		}
		opened <- err
	}()

	resumeAt, isReady := l.awaitReady(ctx, c.After(ReadyTimeout))
	if isReady {
		s.address = cmp.Or(resumeAt, s.address)
		ready()
	}
	select {
	case <-l.ended:
	case <-ctx.Done():
		if isReady {
			s.sayGoodbye(l)
		}
		return l.end(Ending{Reason: "stopping"})
	}
	end := l.end(Ending{})
	if !end.VoidsSession() && !s.letGo(ctx, opened) {
		end.void = true
	}
	return end
}

func (s *Session) open(ctx context.Context, l *link) (err error) {
	defer chat.Recover(&err)
	address := s.address
	if s.dialled != "" && s.dialled != address {
		// discordgo keeps its first address until a dial fails, and has no other
		// way to be told of the one for resuming.
		s.discord.Dialer = &websocket.Dialer{NetDial: func(string, string) (net.Conn, error) { return nil, errors.ErrUnsupported }}
		_ = s.discord.Open()
	}
	s.dialled = address
	plain := &net.Dialer{Timeout: ReadyTimeout}
	s.discord.Client = &http.Client{Transport: fixedAddress(address)}
	s.discord.Dialer = &websocket.Dialer{
		NetDial: func(network, addr string) (net.Conn, error) { return l.attach(plain.DialContext(ctx, network, addr)) },
		NetDialTLSContext: func(_ context.Context, network, addr string) (net.Conn, error) {
			return l.attach((&tls.Dialer{NetDialer: plain}).DialContext(ctx, network, addr))
		},
	}
	select {
	case <-s.disconnected:
	default:
	}
	return s.discord.Open()
}

// letGo waits for discordgo to notice that the link has ended, and reports
// whether the session is fit to use again.
func (s *Session) letGo(ctx context.Context, opened <-chan error) bool {
	ctx, cancel := context.WithTimeout(ctx, closeTimeout)
	defer cancel()
	select {
	case err := <-opened:
		if err != nil {
			return true
		}
	case <-ctx.Done():
		return false
	}
	select {
	case <-s.disconnected:
		return true
	case <-ctx.Done():
		return false
	}
}

// sayGoodbye closes with 1000, which shows the bot as offline at once.
func (s *Session) sayGoodbye(l *link) {
	l.leaving.Store(true)
	go s.discord.Close() //nolint:errcheck // the link is cut next in any case
	select {
	case <-l.ended:
	case <-time.After(200 * time.Millisecond):
	}
}
