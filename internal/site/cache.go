package site

import (
	"sync"
	"time"

	"github.com/hashicorp/golang-lru/v2/simplelru"

	"boardsight/internal/clock"
)

const (
	maxCached      = 128
	maxCachedBytes = 64 << 10
	// A study may be edited and a player may play again, so nothing stays long.
	cacheLife = 2 * time.Minute
)

// A cache holds the latest answers.
type cache struct {
	clock clock.Clock

	mu      sync.Mutex
	entries *simplelru.LRU[resource, entry]
	current edition
}

// An edition counts the calls to forget. An answer that was asked for in an earlier edition
// is not kept, so that a request under way cannot bring a forgotten account back.
type edition uint64

type entry struct {
	answer
	expires time.Time
}

func newCache(c clock.Clock) *cache {
	entries, _ := simplelru.NewLRU[resource, entry](maxCached, nil) // fails only for a size below 1
	return &cache{clock: c, entries: entries}
}

func (c *cache) edition() edition {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.current
}

// get drops all that has expired, and not only what is asked for, since some of it holds names.
func (c *cache) get(r resource) (answer, bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	now := c.clock.Now()
	for _, key := range c.entries.Keys() {
		if e, _ := c.entries.Peek(key); !now.Before(e.expires) {
			c.entries.Remove(key)
		}
	}
	e, found := c.entries.Get(r)
	return e.answer, found
}

func (c *cache) add(r resource, a answer, askedIn edition) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if a.keep > 0 && len(a.pgn) <= maxCachedBytes && askedIn == c.current {
		c.entries.Add(r, entry{a, c.clock.Now().Add(a.keep)})
	}
}

func (c *cache) forget(r resource) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.entries.Remove(r)
	c.current++
}
