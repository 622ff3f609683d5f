// Package rest calls Discord's REST API, with bounded retries and within its
// rate limits.
//
// It uses net/http, because discordgo's own client retries without bound, leaks
// a bucket for each interaction and cannot send alt text.
package rest

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"io"
	"net/http"
	"net/http/httptrace"
	"net/url"
	"sync/atomic"
	"time"

	"github.com/bwmarrin/discordgo"

	"boardsight/internal/backoff"
	"boardsight/internal/clock"
)

const (
	userAgent = "DiscordBot (https://github.com/bwmarrin/discordgo, v" + discordgo.VERSION + ") Boardsight"

	maxTries         = 4
	defaultTimeout   = 10 * time.Second
	maxResponseBytes = 4 << 20
	// slowUploadRate is in bytes a second. A request is given extra time to send its body at this rate.
	slowUploadRate = 50_000
)

// Config says where Discord is and who the bot is.
type Config struct {
	// URL defaults to Discord's own API, version 10.
	URL, Token string
	Clock      clock.Clock
	// Revoked, if set, is called when Discord rejects the token.
	Revoked func()
}

// A Client is safe for concurrent use.
type Client struct {
	config Config
	http   *http.Client
	limits *limits
}

// New returns a client, without connecting.
func New(config Config) *Client {
	config.URL = cmp.Or(config.URL, "https://discord.com/api/v10")
	config.Clock = clock.OrSystem(config.Clock)
	// HTTP/2 would put every request on one connection. If that died silently, it
	// would swallow them all until the system noticed.
	var protocols http.Protocols
	protocols.SetHTTP1(true)
	transport := &http.Transport{
		Protocols: &protocols, Proxy: http.ProxyFromEnvironment,
		MaxIdleConnsPerHost: 32, IdleConnTimeout: 90 * time.Second, TLSHandshakeTimeout: defaultTimeout,
		// Nearly every reply fits, with its picture, and so is handed to the connection at once.
		WriteBufferSize: 64 << 10,
	}
	return &Client{config: config, http: &http.Client{Transport: transport}, limits: newLimits(config.Clock)}
}

// Close releases the connections that are not in use.
func (c *Client) Close() { c.http.CloseIdleConnections() }

// A Request is one call.
type Request struct {
	// Name stands for the route in errors, since the path may hold a token.
	Name, Method string
	// Path is the segments after the API's own URL.
	Path []string
	Body Body
	// ByToken requests are authorised by an interaction's token, and are exempt
	// from the bot's rate limits.
	ByToken bool
	// Once is for a request that would take effect twice if it arrived twice.
	Once bool
	// Timeout is for each try. FirstTimeout, if set, takes its place for the first.
	Timeout, FirstTimeout time.Duration
}

// A Body holds bytes, which unlike a reader can be sent again on a retry.
type Body struct {
	ContentType string
	Content     []byte
}

// A Response is what Discord returned for a request that succeeded.
type Response struct {
	Header  http.Header
	Content []byte
}

// Do sends a request, with a few spaced retries for faults that may pass. Its
// error is always an [*Error].
func (c *Client) Do(ctx context.Context, r Request) (Response, error) {
	pauses := backoff.Pauses{First: 150 * time.Millisecond, Ceiling: 2 * time.Second}
	doubt := false
	for try := 1; ; try++ {
		response, failed := c.tryInTurn(ctx, r)
		r.FirstTimeout = 0
		if failed == nil {
			return response, nil
		}
		if failed.Status == http.StatusUnauthorized && !r.ByToken && c.config.Revoked != nil {
			c.config.Revoked()
		}
		doubt = doubt || failed.Doubt
		failed.Doubt = doubt
		pause := pauses.Next()
		switch {
		case failed.Status == http.StatusTooManyRequests:
			pause = max(pause, c.limits.noteRefusal(failed))
		case failed.blocked() && try == maxTries:
			// Too many 403s get the host's address banned, so everything slows down.
			c.limits.pauseAll(unexplainedPause)
		}
		if !failed.MayPass() || failed.heldBack || try == maxTries || r.Once && doubt || !c.limits.wait(ctx, pause) {
			return Response{}, failed
		}
	}
}

// Get reads a resource.
func Get[T any](ctx context.Context, c *Client, name string, path ...string) (T, error) {
	response, err := c.Do(ctx, Request{Name: name, Method: http.MethodGet, Path: path})
	return decode[T](name, response, err)
}

func decode[T any](name string, response Response, err error) (resource T, _ error) {
	if err != nil {
		return resource, err
	}
	if err := json.Unmarshal(response.Content, &resource); err != nil {
		return resource, &Error{name: name, Message: "the response is not what Discord sends: " + err.Error()}
	}
	return resource, nil
}

func (c *Client) tryInTurn(ctx context.Context, r Request) (Response, *Error) {
	if r.ByToken {
		return c.try(ctx, r)
	}
	route, ok := c.limits.awaitTurn(ctx, r)
	if !ok {
		return Response{}, &Error{name: r.Name, Message: "held back by a rate limit, or stopped", heldBack: true}
	}
	response, failed := c.try(ctx, r)
	route.endTurn(response.Header, c.config.Clock.Now())
	return response, failed
}

// try returns the response's header even with an error.
func (c *Client) try(ctx context.Context, r Request) (Response, *Error) {
	uploadTime := time.Duration(len(r.Body.Content)) * time.Second / slowUploadRate
	ctx, cancel := context.WithTimeout(ctx, cmp.Or(r.FirstTimeout, r.Timeout, defaultTimeout+uploadTime))
	defer cancel()
	// Until there is a connection, nothing can have arrived.
	var connected atomic.Bool
	ctx = httptrace.WithClientTrace(ctx, &httptrace.ClientTrace{GotConn: func(httptrace.GotConnInfo) { connected.Store(true) }})
	response, content, err := c.roundTrip(ctx, r)
	if err != nil {
		// Whatever broke this connection has probably broken the idle ones too.
		c.http.CloseIdleConnections()
		return Response{}, transportError(r.Name, err, connected.Load())
	}
	if response.status >= 300 {
		return Response{Header: response.header}, responseError(r.Name, response, content)
	}
	return Response{response.header, content}, nil
}

// A head is the part of a response before its content.
type head struct {
	status int
	header http.Header
}

func (c *Client) roundTrip(ctx context.Context, r Request) (head, []byte, error) {
	address := c.config.URL
	for _, segment := range r.Path {
		address += "/" + url.PathEscape(segment)
	}
	request, err := http.NewRequestWithContext(ctx, r.Method, address, bytes.NewReader(r.Body.Content))
	if err != nil {
		return head{}, nil, err
	}
	request.Header.Set("User-Agent", userAgent)
	if r.Body.Content != nil {
		request.Header.Set("Content-Type", r.Body.ContentType)
	}
	if !r.ByToken {
		request.Header.Set("Authorization", "Bot "+c.config.Token)
	}
	response, err := c.http.Do(request)
	if err != nil {
		return head{}, nil, err
	}
	defer response.Body.Close()
	content, err := io.ReadAll(io.LimitReader(response.Body, maxResponseBytes))
	return head{response.StatusCode, response.Header}, content, err
}
