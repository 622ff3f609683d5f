package fair

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"testing"
	"testing/synctest"
)

// A crowd asks one by one, while the first job waits to be let go.
type crowd struct {
	Queue
	start   chan struct{}
	ran     []string
	refused map[string]error
}

func (c *crowd) ask(ctx context.Context, guild, user string) {
	go func() {
		err := c.Do(ctx, guild, user, func(context.Context) error {
			<-c.start
			c.ran = append(c.ran, user)
			return nil
		})
		if err != nil {
			c.refused[user] = err
		}
	}()
	synctest.Wait()
}

func (c *crowd) finish(t *testing.T) {
	for len(c.lines) > 0 {
		c.start <- struct{}{}
		synctest.Wait()
	}
	t.Log(c.ran)
}

func newCrowd() *crowd { return &crowd{start: make(chan struct{}), refused: make(map[string]error)} }

func TestAFloodDelaysOthersByOneJob(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c := newCrowd()
		for range 10 {
			c.ask(t.Context(), "noisy", "flooder")
		}
		for n := range 60 {
			c.ask(t.Context(), "noisy", fmt.Sprint("classmate ", n))
		}
		c.ask(t.Context(), "quiet", "stranger")
		c.finish(t)
		if !slices.Equal(c.ran[:3], []string{"flooder", "stranger", "classmate 0"}) || len(c.ran) != limits[ofServer].most+1 {
			t.Errorf("%d jobs ran", len(c.ran))
		}
		if !errors.Is(c.refused["flooder"], errOwnBacklog) || !errors.Is(c.refused["classmate 59"], errBacklog) || c.refused["stranger"] != nil {
			t.Errorf("refused: %v", c.refused)
		}
	})
}

func TestWhoeverStopsWaitingLeavesNoTrace(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c := newCrowd()
		ctx, cancel := context.WithCancel(t.Context())
		c.ask(t.Context(), "1", "first")
		c.ask(ctx, "2", "impatient")
		c.ask(t.Context(), "2", "last")
		cancel()
		synctest.Wait()
		c.finish(t)
		if !slices.Equal(c.ran, []string{"first", "last"}) || !errors.Is(c.refused["impatient"], context.Canceled) {
			t.Errorf("refused: %v", c.refused)
		}
	})
}

func TestAJobKeepsItsTurn(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var q Queue
		inner := errors.New("the inner job ran")
		err := q.Do(t.Context(), "1", "11", func(ctx context.Context) error {
			return q.Do(ctx, "1", "11", func(context.Context) error { return inner })
		})
		if !errors.Is(err, inner) {
			t.Errorf("got %v", err)
		}
	})
}
