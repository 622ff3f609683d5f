package gateway

import (
	"bufio"
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net"
	"sync"
	"sync/atomic"
	"time"

	"github.com/gorilla/websocket"
)

// The gateway opcodes that a link watches for.
const (
	opDispatch       = 0
	opReconnect      = 7
	opInvalidSession = 9
	opHello          = 10
	opHeartbeatACK   = 11
)

const (
	// discordgo reads this many events while it opens, and then starts its heartbeat.
	openingEvents      = 2
	firstHeartbeatTime = time.Second
)

// An Ending is why a link ended.
type Ending struct {
	Reason string
	// Code is Discord's close code, if it sent one.
	Code int
	// void is set if the session is known to be past resuming.
	void bool
	// Greeted is set if Hello arrived, and so a log-in or a resume went out.
	Greeted bool
}

// VoidsSession reports whether the next link needs a new log-in.
func (e Ending) VoidsSession() bool {
	return e.void || e.Code == 4003 || e.Code == 4007 || e.Code == 4009
}

// A link is the socket under discordgo. It reads each message first, and keeps
// back those that discordgo mishandles: op 7 and op 11 deadlock it while it
// opens, op 9 makes it identify again without a pause, and it hides close codes.
// It also keeps back discordgo's close frame, which would void the session, and
// it hands interactions straight to the bot.
type link struct {
	net.Conn
	// accept is given each interaction.
	accept func([]byte)
	// ready receives the address for resuming, or "" after a resume.
	ready chan string
	ended chan struct{}
	// wrote is signalled by each write. It is emptied after the opening events, so
	// that the next signal means that the first heartbeat has gone out.
	wrote chan struct{}
	// leaving lets a close frame through.
	leaving atomic.Bool

	// Only Read uses these.
	frames   *bufio.Reader
	pending  bytes.Buffer
	upgraded bool
	passed   int
	// patience is the longest silence that is not a dead link; 0 before Hello.
	patience time.Duration

	mu     sync.Mutex
	over   bool
	ending Ending
}

func newLink(accept func([]byte)) *link {
	return &link{accept: accept, ready: make(chan string, 1), ended: make(chan struct{}), wrote: make(chan struct{}, 1)}
}

// attach takes the result of a dial.
func (l *link) attach(conn net.Conn, err error) (net.Conn, error) {
	if err != nil {
		return nil, err
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.over {
		return nil, errors.Join(net.ErrClosed, conn.Close())
	}
	l.Conn, l.frames = conn, bufio.NewReader(conn)
	return l, nil
}

// end cuts the link, if nothing has yet, and returns the first reason given.
func (l *link) end(why Ending) Ending {
	l.mu.Lock()
	defer l.mu.Unlock()
	if !l.over {
		why.Greeted = l.ending.Greeted
		l.over, l.ending = true, why
		if l.Conn != nil {
			_ = l.Close() // it is of no more use either way
		}
		close(l.ended)
	}
	return l.ending
}

// awaitReady reports whether the log-in or the resume succeeded, even if the
// link or ctx has ended since.
func (l *link) awaitReady(ctx context.Context, late <-chan time.Time) (resumeAt string, ok bool) {
	select {
	case resumeAt = <-l.ready:
		return resumeAt, true
	case <-late:
		l.end(Ending{Reason: "the gateway did not answer in time"})
	case <-l.ended:
	case <-ctx.Done():
	}
	select {
	case resumeAt = <-l.ready:
		return resumeAt, true
	default:
		return "", false
	}
}

// Write ends the link where it would fail, and leaves Read to report that.
// Otherwise discordgo closes twice, and the second time may hit the next link.
func (l *link) Write(frame []byte) (int, error) {
	if isCloseFrame(frame) && !l.leaving.Load() {
		l.end(Ending{Reason: "discordgo closed the link"})
	} else if _, err := l.Conn.Write(frame); err != nil {
		l.end(Ending{Reason: err.Error()})
	}
	select {
	case l.wrote <- struct{}{}:
	default:
	}
	return len(frame), nil
}

// awaitFirstHeartbeat keeps discordgo from closing before it has written its first heartbeat.
// That write would otherwise fail, and discordgo would close whichever link is open by then.
func (l *link) awaitFirstHeartbeat() {
	if l.passed >= openingEvents {
		select {
		case <-l.wrote:
		case <-time.After(firstHeartbeatTime):
		}
	}
}

func (l *link) Read(p []byte) (int, error) {
	for l.pending.Len() == 0 {
		if err := l.fill(); err != nil {
			l.pending.Reset()
			l.end(Ending{Reason: err.Error()})
			l.awaitFirstHeartbeat()
			return 0, err
		}
	}
	return l.pending.Read(p)
}

// fill puts the next thing for discordgo in pending, or nothing.
func (l *link) fill() error {
	if !l.upgraded {
		l.upgraded = true
		return copyUpgrade(&l.pending, l.frames)
	}
	if l.patience > 0 {
		if err := l.SetReadDeadline(time.Now().Add(l.patience)); err != nil {
			return err
		}
	}
	kind, payload, err := copyMessage(&l.pending, l.frames)
	if err != nil {
		return err
	}
	switch kind {
	case websocket.CloseMessage:
		code := closeCode(payload)
		l.end(Ending{Reason: fmt.Sprintf("closed with code %d", code), Code: code})
		return net.ErrClosed
	case websocket.TextMessage:
		return l.inspect(payload)
	}
	return nil
}

func (l *link) inspect(payload []byte) error {
	var event struct {
		Op       *int            `json:"op"`
		Type     string          `json:"t"`
		Sequence int64           `json:"s"`
		Data     json.RawMessage `json:"d"`
	}
	if json.Unmarshal(payload, &event) != nil || event.Op == nil {
		return errors.New("the gateway sent something that is not an event")
	}
	var data struct {
		Interval float64 `json:"heartbeat_interval"`
		ResumeAt string  `json:"resume_gateway_url"`
	}
	switch op := *event.Op; {
	case op == opReconnect:
		return errors.New("asked to reconnect")
	case op == opInvalidSession:
		l.end(Ending{Reason: "the session is invalid", void: string(event.Data) != "true"})
		return net.ErrClosed
	case op == opHeartbeatACK && l.passed < openingEvents:
		l.pending.Reset()
		return nil
	case op == opHello:
		if json.Unmarshal(event.Data, &data) != nil || data.Interval < 1 {
			return errors.New("the gateway gave no heartbeat interval")
		}
		l.patience = time.Duration(1.5 * data.Interval * float64(time.Millisecond))
		l.mu.Lock()
		l.ending.Greeted = true
		l.mu.Unlock()
	case op == opDispatch && event.Type == "INTERACTION_CREATE":
		l.accept(event.Data)
		// discordgo needs only the sequence number, for heartbeats and resumes. Given the whole event, it would spend
		// longer decoding it than the bot does, into types that nobody reads.
		l.pending.Reset()
		writeShortText(&l.pending, fmt.Sprintf(`{"op":%d,"s":%d}`, opDispatch, event.Sequence))
	case op == opDispatch && (event.Type == "READY" || event.Type == "RESUMED"):
		_ = json.Unmarshal(event.Data, &data) // without an address, the present one serves
		select {
		case l.ready <- data.ResumeAt:
		default:
		}
	}
	l.passed++
	if l.passed == openingEvents {
		select {
		case <-l.wrote: // that was the log-in
		default:
		}
	}
	return nil
}
