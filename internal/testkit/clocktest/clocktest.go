// Package clocktest is a clock that moves only when a test moves it.
package clocktest

import (
	"slices"
	"sync"
	"testing"
	"time"
)

// A Clock implements clock.Clock.
type Clock struct {
	mu      sync.Mutex
	now     time.Time
	timers  []timer
	changed chan struct{}
	hurry   func(time.Duration) bool
	hurried []time.Duration
}

type timer struct {
	length time.Duration
	due    time.Time
	fire   chan time.Time
}

// New returns a clock that stands at now.
func New(now time.Time) *Clock { return &Clock{now: now, changed: make(chan struct{})} }

// Now returns the time that the clock stands at.
func (c *Clock) Now() time.Time {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.now
}

// After returns a channel that fires once the clock has moved on by d.
func (c *Clock) After(d time.Duration) <-chan time.Time {
	c.mu.Lock()
	defer c.mu.Unlock()
	t := timer{d, c.now.Add(d), make(chan time.Time, 1)}
	if c.hurry != nil && c.hurry(d) {
		c.now, c.hurried = t.due, append(c.hurried, d)
		t.fire <- c.now
		return t.fire
	}
	c.timers = append(c.timers, t)
	close(c.changed)
	c.changed = make(chan struct{})
	return t.fire
}

// Set moves the clock, and fires the timers that are due by then.
func (c *Clock) Set(now time.Time) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.now = now
	c.timers = slices.DeleteFunc(c.timers, func(t timer) bool {
		if t.due.After(now) {
			return false
		}
		t.fire <- now
		return true
	})
}

// Advance moves the clock on by d.
func (c *Clock) Advance(d time.Duration) { c.Set(c.Now().Add(d)) }

// Hurry makes the chosen waits pass at once, moving the clock on by their
// length. They set off no other timer.
func (c *Clock) Hurry(chosen func(time.Duration) bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.hurry = chosen
}

// Hurried lists the waits that passed at once.
func (c *Clock) Hurried() []time.Duration {
	c.mu.Lock()
	defer c.mu.Unlock()
	return slices.Clone(c.hurried)
}

// Await returns once so many timers of the given length are running.
func (c *Clock) Await(t testing.TB, length time.Duration, count int) {
	t.Helper()
	for patience := time.After(time.Minute); ; {
		c.mu.Lock()
		running, changed := 0, c.changed
		for _, t := range c.timers {
			if t.length == length {
				running++
			}
		}
		c.mu.Unlock()
		if running >= count {
			return
		}
		select {
		case <-changed:
		case <-patience:
			t.Fatalf("%d timers of %v are running, not %d", running, length, count)
		}
	}
}
