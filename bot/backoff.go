package bot

import (
	"math/rand/v2"
	"time"
)

// A backoff doubles its pauses up to a ceiling. Each is then stretched by a
// random part of itself, so that processes that fail together retry apart.
type backoff struct {
	first, ceiling time.Duration
	last           time.Duration
}

func (b *backoff) next() time.Duration {
	b.last = min(max(2*b.last, b.first), b.ceiling)
	return b.last + rand.N(b.last/2)
}

func (b *backoff) reset() { b.last = 0 }

func reconnectBackoff() backoff { return backoff{first: time.Second, ceiling: 2 * time.Minute} }
