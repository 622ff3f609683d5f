package bot

import (
	"bytes"
	"cmp"
	"context"
	"crypto/tls"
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
	readyTimeout = 30 * time.Second
	// discordgo sleeps for a second whenever it closes a connection.
	closeTimeout = 3 * time.Second
)

// discordgo takes the gateway's version from a global, and starts it at 9.
var useVersion10 = sync.OnceFunc(func() { discordgo.APIVersion = "10" })

// A session is one log-in, which may be resumed over several links.
type session struct {
	discord *discordgo.Session
	// address is where the next link goes; dialled, where the last one went.
	address, dialled string
	disconnected     chan struct{}
}

func newSession(token, address string, accept func([]byte) <-chan struct{}) *session {
	useVersion10()
	s := &session{address: address, disconnected: make(chan struct{}, 1)}
	d, _ := discordgo.New("Bot " + token) // it has no way to fail
	d.Identify.Intents = discordgo.IntentsNone
	d.StateEnabled, d.ShouldReconnectOnError = false, false
	d.Compress = false                  // the link reads the frames
	d.LogLevel = discordgo.LogError - 1 // its messages can hold tokens
	d.SyncEvents = true                 // safe, since neither handler blocks or touches the session
	d.AddHandler(func(_ *discordgo.Session, e *discordgo.Event) {
		if e.Type == "INTERACTION_CREATE" {
			accept(e.RawData)
		}
	})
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
	answer := encode(struct {
		URL string `json:"url"`
	}{strings.TrimSuffix(string(a), "/")}, nil)
	return &http.Response{StatusCode: http.StatusOK, Header: http.Header{}, Body: io.NopCloser(bytes.NewReader(answer.Content))}, nil
}

// connect opens a link and returns when it has ended. It calls ready if the
// log-in or the resume succeeds.
func (s *session) connect(ctx context.Context, c clock.Clock, ready func()) ending {
	l := newLink()
	opened := make(chan error, 1)
	go func() {
		err := s.open(ctx, l)
		if err != nil {
			l.end(ending{reason: err.Error()})
		}
		opened <- err
	}()

	resumeAt, isReady := l.awaitReady(ctx, c.After(readyTimeout))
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
		return l.end(ending{reason: "stopping"})
	}
	end := l.end(ending{})
	if !end.voidsSession() && !s.letGo(ctx, opened) {
		end.void = true
	}
	return end
}

func (s *session) open(ctx context.Context, l *link) (err error) {
	defer chat.Recover(&err)
	address := s.address
	if s.dialled != "" && s.dialled != address {
		// discordgo keeps its first address until a dial fails, and has no other
		// way to be told of the one for resuming.
		s.discord.Dialer = &websocket.Dialer{NetDial: func(string, string) (net.Conn, error) { return nil, errors.ErrUnsupported }}
		_ = s.discord.Open()
	}
	s.dialled = address
	plain := &net.Dialer{Timeout: readyTimeout}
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
func (s *session) letGo(ctx context.Context, opened <-chan error) bool {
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
func (s *session) sayGoodbye(l *link) {
	l.leaving.Store(true)
	go s.discord.Close() //nolint:errcheck // the link is cut next in any case
	select {
	case <-l.ended:
	case <-time.After(200 * time.Millisecond):
	}
}
