package site

import (
	"cmp"
	"context"
	"log/slog"
	"slices"
	"time"

	"boardsight/internal/chat"
	"boardsight/internal/clock"
)

const (
	lichessURL  = "https://lichess.org"
	chessComURL = "https://api.chess.com"
	// Off is the address that turns a site off.
	Off = "off"
)

// Config says where the sites are. An empty address means the site's own, but
// with Lichess off, Chess.com is off too unless it has an address.
type Config struct {
	LichessURL, ChessComURL string
	// Clock defaults to the real one.
	Clock clock.Clock
	// Contact, if set, says how a site can reach whoever runs the bot. It is asked at each request, and may return "".
	Contact func() string
	// Log, if set, is told of faults that cost only some of a player's games, since no error reports those.
	Log *slog.Logger
}

// A Client is safe to share, and a program should have only one. Its errors are meant for people.
type Client struct {
	lichess, chessCom *host
	cache             *cache
	log               *slog.Logger
	// linkTime and gamesTime limit how long a turn lasts. A player's games may take several requests, and Lichess sends them slowly.
	linkTime, gamesTime time.Duration
}

// New returns a client, without making any request.
func New(config Config) *Client {
	if config.LichessURL == Off {
		config.ChessComURL = cmp.Or(config.ChessComURL, Off)
	}
	if config.Contact == nil {
		config.Contact = func() string { return "" }
	}
	c := clock.OrSystem(config.Clock)
	return &Client{
		lichess:  &host{site: Lichess, url: cmp.Or(config.LichessURL, lichessURL), clock: c, contact: config.Contact},
		chessCom: &host{site: ChessCom, url: cmp.Or(config.ChessComURL, chessComURL), clock: c, contact: config.Contact},
		cache:    newCache(c),
		log:      cmp.Or(config.Log, slog.New(slog.DiscardHandler)),
		linkTime: 10 * time.Second, gamesTime: 30 * time.Second,
	}
}

// Fetch returns what a link names, as a PGN, when it is that member's turn. For a
// profile, that is the games of [Client.Games], in their order.
func (c *Client) Fetch(ctx context.Context, link Link, guild, user string) (string, error) {
	got := c.fetch(ctx, link.resource, guild, user)
	return got.pgn, got.err
}

// A History is a player's latest 25 finished games of standard chess. The one that ended last is first.
type History struct {
	Games []Game
	// Incomplete is set if the site failed for some of them, so that games may be missing.
	Incomplete bool
}

// Games returns a player's history when it is that member's turn. Having no games is an error.
func (c *Client) Games(ctx context.Context, account Account, guild, user string) (History, error) {
	got := c.fetch(ctx, profileOf(account), guild, user)
	return History{slices.Clone(got.games), got.gap != nil}, got.err
}

// Forget takes an account and its games out of memory.
func (c *Client) Forget(account Account) { c.cache.forget(profileOf(account)) }

// IsOff reports whether the host has turned a site off.
func (c *Client) IsOff(s Site) bool { return c.hostOf(s).url == Off }

func (c *Client) hostOf(s Site) *host {
	if s == ChessCom {
		return c.chessCom
	}
	return c.lichess
}

// An answer is what came of asking for a resource.
type answer struct {
	pgn   string
	games []Game
	err   error
	// gap is the fault that may have kept some games out of the list.
	gap error
	// keep is how long the cache may hold the answer. It is 0 if the answer must not be cached.
	keep time.Duration
}

func (c *Client) fetch(ctx context.Context, r resource, guild, user string) answer {
	got, found := c.cache.get(r)
	if found {
		return got
	}
	h, limit, download := c.hostOf(r.account.site), c.linkTime, downloadExport
	if r.kind == profileKind {
		limit, download = c.gamesTime, downloadGames
	}
	edition := c.cache.edition()
	err := h.inTurn(ctx, guild, user, limit, func(ctx context.Context) error {
		// A whole class may have pasted the same link.
		if got, found = c.cache.get(r); !found {
			got = download(ctx, h, r)
			c.cache.add(r, got, edition)
			if got.gap != nil {
				c.log.Warn("some of a player's games could not be fetched", "error", cmp.Or(chat.Explain(got.gap).Err, got.gap))
			}
		}
		return nil
	})
	got.err = cmp.Or(err, got.err)
	return got
}
