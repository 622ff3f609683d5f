package bot

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/http/httptrace"
	"net/url"
	"strconv"
	"sync"
	"sync/atomic"
	"time"

	"github.com/bwmarrin/discordgo"
	"golang.org/x/time/rate"

	"boardsight/internal/clock"
)

const (
	maxTries       = 4
	defaultTimeout = 10 * time.Second
	// A request is dropped sooner than wait longer than this for a rate limit.
	maxRateLimitWait = 30 * time.Second
	// A 429 that names no pause is how a ban looks, so it earns a long one.
	unexplainedPause = 5 * time.Second
	// Discord allows a bot 50 requests a second, interactions aside.
	requestsPerSecond = 40
	maxResponseBytes  = 4 << 20
	// Bytes a second, for the time that a large file is given.
	slowUploadRate = 50_000
)

const codeAlreadyAcknowledged = 40060

// api is Discord's REST API.
type api struct {
	base, token string
	client      *http.Client
	clock       clock.Clock
	pace        *rate.Limiter
	// revoked is called when Discord rejects the bot's token.
	revoked func()

	mu          sync.Mutex
	pausedUntil time.Time
}

func newAPI(config Config, revoked func()) *api {
	transport := http.DefaultTransport.(*http.Transport).Clone()
	transport.MaxIdleConnsPerHost = 32
	return &api{
		base: config.APIURL, token: config.Token, clock: config.Clock, revoked: revoked,
		client: &http.Client{Transport: transport},
		pace:   rate.NewLimiter(requestsPerSecond, 50-requestsPerSecond),
	}
}

type request struct {
	// name stands for the path in errors, since the path may hold a token.
	name, method, path string
	body               body
	// byToken requests are authorised by an interaction's token, and are exempt
	// from the bot's global rate limit.
	byToken bool
	// once is for a request that would take effect twice if it arrived twice.
	once bool
	// timeout is for each try.
	timeout time.Duration
}

type body struct {
	contentType string
	content     []byte
}

// An apiError is a failed request. Status is 0 if there was no response.
type apiError struct {
	name       string
	status     int
	Code       int     `json:"code"`
	Message    string  `json:"message"`
	RetryAfter float64 `json:"retry_after"`
	Global     bool    `json:"global"`
	// doubt is set if this try or an earlier one may have taken effect.
	doubt bool
}

func (e *apiError) Error() string {
	if e.status == 0 {
		return e.name + ": " + e.Message
	}
	return fmt.Sprintf("%s: HTTP %d, code %d: %s", e.name, e.status, e.Code, e.Message)
}

// pause is how long Discord asked to be left alone, if it did.
func (e *apiError) pause() time.Duration {
	return time.Duration(min(e.RetryAfter, 3600) * float64(time.Second))
}

func (e *apiError) mayPass() bool {
	return e.status == 0 || e.status == http.StatusTooManyRequests || e.status >= 500
}

// failure returns the details of an error from do, or zeros for any other.
func failure(err error) apiError {
	if e, ok := errors.AsType[*apiError](err); ok {
		return *e
	}
	return apiError{}
}

// do sends a request, with a few spaced retries for faults that may pass.
func (a *api) do(ctx context.Context, r request) ([]byte, error) {
	pauses := backoff{first: 150 * time.Millisecond, ceiling: 2 * time.Second}
	doubt := false
	for try := 1; ; try++ {
		if !r.byToken && !a.awaitTurn(ctx) {
			return nil, &apiError{name: r.name, Message: "held back by a rate limit, or stopped", doubt: doubt}
		}
		response, failed := a.try(ctx, r)
		if failed == nil {
			return response, nil
		}
		if failed.status == http.StatusUnauthorized && !r.byToken {
			a.revoked()
		}
		doubt = doubt || failed.doubt
		failed.doubt = doubt
		pause := pauses.next()
		if failed.status == http.StatusTooManyRequests {
			pause = max(pause, a.noteRateLimit(failed))
		}
		if !failed.mayPass() || try == maxTries || r.once && doubt || !a.wait(ctx, pause) {
			return nil, failed
		}
	}
}

// wait reports false, at once if it can tell, if the request cannot wait so long.
func (a *api) wait(ctx context.Context, d time.Duration) bool {
	if deadline, ok := ctx.Deadline(); d > maxRateLimitWait || ok && d > time.Until(deadline) {
		return false
	}
	return clock.Wait(ctx, a.clock, d) == nil
}

// awaitTurn waits out any global limit, then keeps to the pace. A request that
// cannot wait takes nothing from the ones after it.
func (a *api) awaitTurn(ctx context.Context) bool {
	a.mu.Lock()
	pause := a.pausedUntil.Sub(a.clock.Now())
	a.mu.Unlock()
	if !a.wait(ctx, pause) {
		return false
	}
	now := a.clock.Now()
	turn := a.pace.ReserveN(now, 1)
	if !a.wait(ctx, turn.DelayFrom(now)) {
		turn.CancelAt(now)
		return false
	}
	return true
}

// noteRateLimit returns how long to wait, and holds every other request back
// too if the limit is not one route's.
func (a *api) noteRateLimit(e *apiError) time.Duration {
	pause := e.pause()
	if pause <= 0 {
		pause, e.Global = unexplainedPause, true
	}
	if e.Global {
		a.mu.Lock()
		defer a.mu.Unlock()
		if until := a.clock.Now().Add(pause); until.After(a.pausedUntil) {
			a.pausedUntil = until
		}
	}
	return pause
}

func (a *api) try(ctx context.Context, r request) ([]byte, *apiError) {
	uploadTime := time.Duration(len(r.body.content)) * time.Second / slowUploadRate
	ctx, cancel := context.WithTimeout(ctx, cmp.Or(r.timeout, defaultTimeout+uploadTime))
	defer cancel()
	// Until there is a connection, nothing can have arrived.
	var connected atomic.Bool
	ctx = httptrace.WithClientTrace(ctx, &httptrace.ClientTrace{GotConn: func(httptrace.GotConnInfo) { connected.Store(true) }})
	req, err := http.NewRequestWithContext(ctx, r.method, a.base+r.path, bytes.NewReader(r.body.content))
	if err != nil {
		return nil, transportError(r, err, connected.Load())
	}
	req.Header.Set("User-Agent", "DiscordBot (https://github.com/bwmarrin/discordgo, v"+discordgo.VERSION+") Boardsight")
	if r.body.content != nil {
		req.Header.Set("Content-Type", r.body.contentType)
	}
	if !r.byToken {
		req.Header.Set("Authorization", "Bot "+a.token)
	}
	response, err := a.client.Do(req)
	if err != nil {
		return nil, transportError(r, err, connected.Load())
	}
	defer response.Body.Close()
	content, err := io.ReadAll(io.LimitReader(response.Body, maxResponseBytes))
	if err != nil {
		return nil, transportError(r, err, connected.Load())
	}
	if response.StatusCode < 300 {
		return content, nil
	}

	failed := &apiError{name: r.name, status: response.StatusCode, doubt: response.StatusCode >= 500}
	if json.Unmarshal(content, failed) != nil {
		// It comes from a proxy in front of Discord, so it is not about this route.
		failed.Message, failed.Global = http.StatusText(response.StatusCode), true
	}
	if seconds, err := strconv.ParseFloat(response.Header.Get("Retry-After"), 64); err == nil && failed.RetryAfter == 0 {
		failed.RetryAfter = seconds
	}
	failed.Global = failed.Global || response.Header.Get("X-RateLimit-Global") != ""
	return nil, failed
}

func transportError(r request, err error, connected bool) *apiError {
	if withURL, ok := errors.AsType[*url.Error](err); ok {
		err = withURL.Err
	}
	return &apiError{name: r.name, Message: err.Error(), doubt: connected}
}

func (a *api) get(ctx context.Context, name, path string, into any) error {
	content, err := a.do(ctx, request{name: name, method: http.MethodGet, path: path})
	if err != nil {
		return err
	}
	if err := json.Unmarshal(content, into); err != nil {
		return &apiError{name: name, Message: "the response is not what Discord sends: " + err.Error()}
	}
	return nil
}
