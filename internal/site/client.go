// Package site fetches finished games, public studies and puzzles. Only IDs
// are taken from a link: every request goes to the one configured address.
package site

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"time"

	lru "github.com/hashicorp/golang-lru/v2"

	"boardsight/internal/chat"
	"boardsight/internal/chess/pgn"
	"boardsight/internal/clock"
	"boardsight/internal/fair"
)

const (
	defaultURL = "https://lichess.org"
	// Off is the address that turns fetching off.
	Off = "off"

	// Lichess asks for a full minute of silence after a 429.
	pauseAfter429 = time.Minute

	// The cache holds at most 4 MiB. A study may be edited, so nothing stays long.
	maxCached      = 64
	maxCachedBytes = 64 << 10
	cacheLife      = 2 * time.Minute
)

var (
	errBusy = &chat.Error{Cause: chat.Busy, Message: "I have too many requests for Lichess just now. Try again in a minute, or paste the PGN."}
	errOff  = chat.Refuse("Whoever hosts me has turned Lichess links off. Paste the PGN or the FEN instead.")
)

// A Client makes one request at a time, as Lichess asks.
type Client struct {
	url   string
	http  *http.Client
	clock clock.Clock
	cache *lru.Cache[resource, export]
	turns fair.Queue
	// pausedUntil belongs to whoever has the turn.
	pausedUntil time.Time
}

type export struct {
	pgn     string
	fetched time.Time
}

// New takes "" for Lichess's own address.
func New(url string, c clock.Clock) *Client {
	cache, _ := lru.New[resource, export](maxCached) // fails only for a size below 1
	return &Client{
		url: cmp.Or(url, defaultURL), clock: c, cache: cache,
		http: &http.Client{
			Timeout:       10 * time.Second,
			CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
		},
	}
}

// Fetch returns what a link names, as a PGN, when it is that member's turn. Its errors are meant for people.
func (c *Client) Fetch(ctx context.Context, link Link, guild, user string) (string, error) {
	if c.url == Off {
		return "", errOff
	}
	if pgn, ok := c.cached(link.resource); ok {
		return pgn, nil
	}
	var pgn string
	err := c.turns.Do(ctx, guild, user, func(ctx context.Context) (err error) {
		pgn, err = c.fetchInTurn(ctx, link)
		return err
	})
	return pgn, err
}

func (c *Client) fetchInTurn(ctx context.Context, link Link) (string, error) {
	// A whole class may have pasted the same link.
	if pgn, ok := c.cached(link.resource); ok {
		return pgn, nil
	}
	if c.clock.Now().Before(c.pausedUntil) {
		return "", errBusy
	}
	pgn, err := c.download(ctx, link.resource)
	if err == nil && len(pgn) <= maxCachedBytes {
		c.cache.Add(link.resource, export{pgn, c.clock.Now()})
	}
	return pgn, err
}

func (c *Client) cached(r resource) (string, bool) {
	e, ok := c.cache.Get(r)
	return e.pgn, ok && c.clock.Now().Sub(e.fetched) < cacheLife
}

func (c *Client) download(ctx context.Context, r resource) (string, error) {
	path, accept := r.request()
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, c.url+path, nil)
	if err != nil {
		return "", unavailable(err)
	}
	// Without a User-Agent, some routes answer 404.
	request.Header.Set("User-Agent", "Boardsight (a Discord bot for chess clubs)")
	request.Header.Set("Accept", accept)
	response, err := c.http.Do(request)
	if err != nil {
		return "", unavailable(err)
	}
	defer response.Body.Close()
	switch status := response.StatusCode; {
	case status == http.StatusTooManyRequests:
		c.pausedUntil = c.clock.Now().Add(pauseAfter429)
		return "", errBusy
	case r.kind == studyKind && (status == http.StatusUnauthorized || status == http.StatusForbidden):
		return "", chat.Refuse("That study is not public, so Lichess will not give it to me. Make it public, or paste its PGN.")
	case status == http.StatusNotFound:
		return "", chat.Refuse("Lichess has no such %s. Check the link.", r.kind)
	case status != http.StatusOK:
		return "", unavailable(errors.New(response.Status))
	}
	body, err := io.ReadAll(io.LimitReader(response.Body, pgn.MaxPasteBytes+1))
	if err != nil {
		return "", unavailable(err)
	}
	if len(body) > pgn.MaxPasteBytes {
		return "", chat.Refuse("That %s is past the limit of 4 MiB. Link to one chapter of it.", r.kind)
	}
	return r.pgnFrom(body)
}

func unavailable(cause error) error {
	return &chat.Error{Cause: chat.Unavailable, Err: fmt.Errorf("asking Lichess: %w", cause), Message: "Lichess is not answering me just now. Try again later, or paste the PGN."}
}
