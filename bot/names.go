package bot

import (
	"time"

	lru "github.com/hashicorp/golang-lru/v2"

	"boardsight/internal/clock"
)

const (
	maxNames = 20_000
	// The bot does not hear of new nicknames, so a name is asked for again after this.
	nameLife = 24 * time.Hour
)

// A nameCache holds what members are called. It is in memory only: no name is stored.
type nameCache struct {
	clock clock.Clock
	names *lru.Cache[memberKey, notedName]
}

type memberKey struct{ guild, user string }

type notedName struct {
	// name is empty for somebody who has left the server.
	name string
	at   time.Time
}

func newNameCache(c clock.Clock) *nameCache {
	names, _ := lru.New[memberKey, notedName](maxNames) // fails only for a size below 1
	return &nameCache{clock: c, names: names}
}

func (c *nameCache) note(guild, user, name string) {
	c.names.Add(memberKey{guild, user}, notedName{name, c.clock.Now()})
}

func (c *nameCache) lookUp(guild, user string) (name string, known bool) {
	noted, ok := c.names.Get(memberKey{guild, user})
	if !ok || c.clock.Now().Sub(noted.at) >= nameLife {
		return "", false
	}
	return noted.name, true
}
