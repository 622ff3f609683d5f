package discordtest

import (
	"encoding/json"
	"errors"
	"net/http"
	"slices"
	"strings"
	"time"

	"github.com/gorilla/websocket"
)

const (
	dailyIdentifies = 1000
	// Events are kept this far back for a resume.
	replayLength = 1024
)

// A Moment is a point in the opening of a link.
type Moment int

// The moments.
const (
	BeforeHello Moment = iota
	AfterLogin         // Identify or Resume has arrived
	AfterReady
)

type gatewayState struct {
	remaining int
	script    func(*Link, Moment) bool
	// link is the one that is logged in to the one session.
	link      *Link
	sessionID string
	sequence  int
	replay    []event
}

type event struct {
	Op       int    `json:"op"`
	Data     any    `json:"d"`
	Sequence int    `json:"s,omitempty"`
	Type     string `json:"t,omitempty"`
}

// A Link is one gateway connection.
type Link struct {
	// Number is 1 for the first connection.
	Number int

	server *Server
	conn   *websocket.Conn
	// out is closed by nobody: the writer ends with the link.
	out   chan func() error
	ended chan struct{}
	mute  bool
}

// Script calls step at each stage of each new link. If it returns false, the
// server does not go on with the opening.
func (s *Server) Script(step func(*Link, Moment) bool) { s.update(func() { s.gateway.script = step }) }

// SetIdentifiesLeft changes the day's allowance.
func (s *Server) SetIdentifiesLeft(n int) { s.update(func() { s.gateway.remaining = n }) }

// Link returns the link that is logged in, once there is one.
func (s *Server) Link() (link *Link, err error) {
	err = s.await(func() bool {
		link = s.gateway.link
		return link != nil
	})
	return link, err
}

func (l *Link) queue(write func() error) {
	select {
	case l.out <- write:
	case <-l.ended:
	}
}

func (l *Link) send(e event) { l.queue(func() error { return l.conn.WriteJSON(e) }) }

// Send writes a gateway event, such as op 7 or op 9. Those two log the link out.
func (l *Link) Send(op int, data any) {
	if op == 7 || op == 9 {
		l.logOut(op == 9 && data != true)
	}
	l.send(event{Op: op, Data: data})
}

// Close sends a close frame.
func (l *Link) Close(code int) {
	l.logOut(slices.Contains([]int{4003, 4007, 4009}, code))
	l.queue(func() error {
		return l.conn.WriteMessage(websocket.CloseMessage, websocket.FormatCloseMessage(code, ""))
	})
}

// Drop cuts the connection without a word.
func (l *Link) Drop() {
	l.logOut(false)
	l.queue(l.conn.Close)
}

// Mute makes the link fall silent while it stays open.
func (l *Link) Mute() {
	l.logOut(false)
	l.server.update(func() { l.mute = true })
}

func (l *Link) logOut(void bool) {
	l.server.update(func() {
		g := &l.server.gateway
		if g.link == l {
			g.link, l.server.state.Live = nil, false
		}
		if void && g.link == nil {
			g.sessionID = ""
		}
	})
}

func (s *Server) address(path string) string {
	return "ws" + strings.TrimPrefix(s.http.URL, "http") + path
}

func (s *Server) getGateway(Request) (any, error) {
	return object{"url": s.address("/gateway"), "shards": 1, "session_start_limit": object{
		"total": dailyIdentifies, "remaining": s.gateway.remaining, "reset_after": (4 * time.Hour).Milliseconds(), "max_concurrency": 1,
	}}, nil
}

func (s *Server) dispatch(name string, data json.RawMessage) {
	s.update(func() { s.dispatchLocked(name, data) })
}

func (s *Server) dispatchLocked(name string, data any) {
	g := &s.gateway
	g.sequence++
	e := event{Data: data, Sequence: g.sequence, Type: name}
	g.replay = append(g.replay[max(len(g.replay)-replayLength, 0):], e)
	if g.link != nil {
		g.link.send(e)
	}
}

func (s *Server) serveGateway(w http.ResponseWriter, r *http.Request) {
	// The small buffer splits most events into several frames.
	conn, err := (&websocket.Upgrader{WriteBufferSize: 512}).Upgrade(w, r, nil)
	if err != nil {
		return
	}
	l := &Link{server: s, conn: conn, out: make(chan func() error, 4*replayLength), ended: make(chan struct{})}
	step := func(*Link, Moment) bool { return true }
	s.update(func() {
		s.state.Connections++
		l.Number = s.state.Connections
		if s.gateway.script != nil {
			step = s.gateway.script
		}
		if r.URL.Query().Get("v") != "10" {
			s.violate("the gateway was opened with %s", r.URL.RawQuery)
		}
	})
	go l.write()
	defer l.logOut(false)
	defer close(l.ended)

	if step(l, BeforeHello) {
		l.Send(10, object{"heartbeat_interval": s.options.Heartbeat.Milliseconds()})
	}
	for {
		var m struct {
			Op int
			D  json.RawMessage
		}
		if err := conn.ReadJSON(&m); err != nil {
			if goodbye, ok := errors.AsType[*websocket.CloseError](err); ok && goodbye.Code != websocket.CloseAbnormalClosure {
				l.logOut(goodbye.Code <= websocket.CloseGoingAway)
				s.update(func() { s.state.Goodbyes = append(s.state.Goodbyes, goodbye.Code) })
			}
			return
		}
		if m.Op == 2 || m.Op == 6 {
			s.logIn(l, r, m.Op == 6, m.D, step)
			continue
		}
		s.update(func() {
			if !l.mute {
				l.send(event{Op: 11})
			}
		})
	}
}

func (l *Link) write() {
	defer l.conn.Close() //nolint:errcheck // it may be closed already
	for {
		select {
		case write := <-l.out:
			if write() != nil {
				return
			}
		case <-l.ended:
			return
		case <-l.server.closed:
			return
		}
	}
}

func (s *Server) logIn(l *Link, r *http.Request, resume bool, data []byte, step func(*Link, Moment) bool) {
	var login struct {
		Token     string
		Intents   int
		SessionID string `json:"session_id"`
		Seq       int
	}
	err, g := json.Unmarshal(data, &login), &s.gateway
	s.update(func() {
		if err != nil || login.Intents != 0 || resume != (r.URL.Path == "/resume/") {
			s.violate("a log-in at %s was malformed, asked for intents (%d) or used the wrong address", r.URL.Path, login.Intents)
		}
		if resume {
			s.state.Resumes++
		} else {
			s.state.Identifies++
			g.remaining--
		}
	})
	if strings.TrimPrefix(login.Token, "Bot ") != Token {
		l.Close(4004)
		return
	}
	if !step(l, AfterLogin) {
		return
	}
	s.update(func() {
		if resume && (g.sessionID == "" || login.SessionID != g.sessionID) {
			l.send(event{Op: 9, Data: false})
			return
		}
		g.link, s.state.Live = l, true
		if !resume {
			g.sessionID, g.sequence, g.replay = s.newID(), 0, nil
			s.dispatchLocked(
				"READY",
				object{"v": 10, "session_id": g.sessionID, "resume_gateway_url": s.address("/resume"), "user": object{"id": ApplicationID}},
			)
			return
		}
		for _, e := range g.replay {
			if e.Sequence > login.Seq {
				l.send(e)
			}
		}
		s.dispatchLocked("RESUMED", object{})
	})
	step(l, AfterReady)
}
