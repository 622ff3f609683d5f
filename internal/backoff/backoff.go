// Package backoff spaces out the tries at something that keeps failing.
package backoff

import (
	"math/rand/v2"
	"time"
)

// Pauses double from First up to Ceiling. Each is then stretched by a random
// part of itself, so that processes that fail together retry apart.
type Pauses struct {
	First, Ceiling time.Duration
	last           time.Duration
}

// ForOutage suits a fault that may last for hours.
func ForOutage() Pauses { return Pauses{First: time.Second, Ceiling: 2 * time.Minute} }

// Next returns the next pause.
func (p *Pauses) Next() time.Duration {
	p.last = min(max(2*p.last, p.First), p.Ceiling)
	return p.last + rand.N(p.last/2)
}

// Reset starts again from First.
func (p *Pauses) Reset() { p.last = 0 }
