package site

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"strconv"
	"strings"
	"time"

	"boardsight/internal/chat"
	"boardsight/internal/clock"
	"boardsight/internal/fair"
)

const (
	// Lichess asks for a full minute of silence after a 429. A site may ask for more.
	shortestPause, longestPause = time.Minute, time.Hour

	jsonType = "application/json"

	// maxValueBytes bounds one JSON value, such as a game in a list.
	maxValueBytes = 1 << 20
	// maxReasonBytes is as much as is read of an answer other than 200.
	maxReasonBytes = 1 << 10
)

var (
	httpClient = &http.Client{CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }}
	errTooLong = errors.New("the answer is too long")
)

// A host is one site's address. It gets one request at a time, as both sites ask.
type host struct {
	site    Site
	url     string
	clock   clock.Clock
	contact func() string
	turns   fair.Queue
	// pausedUntil belongs to whoever has the turn.
	pausedUntil time.Time
}

type request struct {
	path, accept string
	maxBytes     int64
}

// A rejection is an answer other than 200.
type rejection struct {
	status int
	// isPage is set for a web page. A site's API answers with one only when it turns a program away.
	isPage bool
	// message is the one in a JSON answer. It may hold a player's name, so it is never printed.
	message string
}

func (r rejection) Error() string {
	if r.isPage {
		return fmt.Sprintf("HTTP %d, with a web page", r.status)
	}
	return fmt.Sprintf("HTTP %d", r.status)
}

// saysNotFound reports whether the API itself has found no such thing.
func (r rejection) saysNotFound() bool { return r.status == http.StatusNotFound && !r.isPage }

// rejectionOf returns zeros if no rejection is behind the error.
func rejectionOf(err error) rejection {
	r, _ := errors.AsType[rejection](err)
	return r
}

// inTurn runs a job that makes requests. Its time starts with its turn.
func (h *host) inTurn(ctx context.Context, guild, user string, limit time.Duration, job func(context.Context) error) error {
	if h.url == Off {
		return h.site.off()
	}
	return h.turns.Do(ctx, guild, user, func(ctx context.Context) error {
		ctx, cancel := context.WithTimeout(ctx, limit)
		defer cancel()
		return job(ctx)
	})
}

// get hands the body of a 200 to read, and must be called in a turn. A fault that is
// not yet worded for people is put down to the site, and stays in the error's chain.
func (h *host) get(ctx context.Context, r request, read func(io.Reader) error) error {
	if h.clock.Now().Before(h.pausedUntil) {
		return h.site.busy()
	}
	err := h.send(ctx, r, read)
	if _, worded := errors.AsType[*chat.Error](err); worded || err == nil {
		return err
	}
	// The address may hold a player's name.
	if withAddress, ok := errors.AsType[*url.Error](err); ok {
		err = withAddress.Err
	}
	return h.site.down(err)
}

func (h *host) send(ctx context.Context, r request, read func(io.Reader) error) error {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, h.url+r.path, nil)
	if err != nil {
		return err
	}
	request.Header.Set("User-Agent", userAgent(h.contact()))
	request.Header.Set("Accept", r.accept)
	response, err := httpClient.Do(request)
	if err != nil {
		return err
	}
	defer response.Body.Close()
	switch response.StatusCode {
	case http.StatusOK:
		return read(&cappedReader{response.Body, r.maxBytes})
	case http.StatusTooManyRequests:
		seconds, _ := strconv.ParseInt(response.Header.Get("Retry-After"), 10, 32) // without one, the shortest will do
		h.pausedUntil = h.clock.Now().Add(min(max(time.Duration(seconds)*time.Second, shortestPause), longestPause))
		return h.site.busy()
	}
	var reason struct {
		Message string `json:"message"`
	}
	_ = json.NewDecoder(io.LimitReader(response.Body, maxReasonBytes)).Decode(&reason) // most such answers give none
	isPage := strings.HasPrefix(response.Header.Get("Content-Type"), "text/html")
	return rejection{response.StatusCode, isPage, reason.Message}
}

// A cappedReader fails past its limit, where an [io.LimitedReader] would seem to end.
type cappedReader struct {
	from io.Reader
	left int64
}

func (r *cappedReader) Read(p []byte) (int, error) {
	if r.left < 0 {
		return 0, errTooLong
	}
	n, err := r.from.Read(p[:min(int64(len(p)), r.left+1)])
	if r.left -= int64(n); r.left < 0 {
		return 0, errTooLong
	}
	return n, err
}
