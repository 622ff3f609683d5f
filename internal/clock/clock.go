// Package clock lets tests decide what time it is.
package clock

import (
	"context"
	"time"
)

// A Clock tells the time and lets it pass.
type Clock interface {
	Now() time.Time
	After(d time.Duration) <-chan time.Time
}

type system struct{}

func (system) Now() time.Time                         { return time.Now() }
func (system) After(d time.Duration) <-chan time.Time { return time.After(d) }

// OrSystem returns c, or the real clock if c is nil.
func OrSystem(c Clock) Clock {
	if c == nil {
		return system{}
	}
	return c
}

// Wait returns after d, or sooner with the context's error.
func Wait(ctx context.Context, c Clock, d time.Duration) error {
	if d <= 0 {
		return ctx.Err()
	}
	select {
	case <-c.After(d):
		return nil
	case <-ctx.Done():
		return ctx.Err()
	}
}
